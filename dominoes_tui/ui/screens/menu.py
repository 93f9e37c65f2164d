"""The keys of the screen below as a list, for the mouse or a keyboard with no Latin letters."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen

from ...language import tr
from .. import keys
from ..input.keymap import key_name
from ..widgets.bars import TitleBar
from ..widgets.menu_list import MenuList
from .base import BaseScreen


class MenuScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [keys.BACK]

    def __init__(self, about: Screen[object]) -> None:
        super().__init__()
        self._keys = [
            active.binding
            for key, active in about.active_bindings.items()
            if active.enabled and ((len(key) == 1 and key.isalpha()) or _in_the_bar(active.binding))
        ]

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Menu"))
        yield MenuList(*map(_row, self._keys))

    def on_option_list_option_selected(self, selected: MenuList.OptionSelected) -> None:
        if self.is_active:
            self.app.pop_screen()
            self.app.post_message(events.Key(self._keys[selected.option_index].key, None))


def _in_the_bar(key: Binding) -> bool:
    """Whether the bar may have had no room for it. Buttons and arrows always have their place."""
    return key.show and not key.group and key.id not in (keys.MENU.id, keys.HELP.id)


def _row(key: Binding) -> Content:
    return Content.assemble((f"{key_name(key.key):8}", "bold"), tr(key.tooltip or key.description))
