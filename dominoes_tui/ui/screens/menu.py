"""The keys of the screen below as a list, for the mouse or a keyboard with no Latin letters."""

from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.keys import format_key
from textual.screen import Screen

from ...language import marked, tr
from .. import keys
from ..art.canvas import Spans
from ..art.look import ACCENT, PLAIN
from ..widgets.bars import TitleBar
from ..widgets.row_list import RowList
from .base import BaseScreen


class MenuScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.CONFIRM, "choose", marked("do it")),
        keys.BACK,
    ]

    def __init__(self, about: Screen[object]) -> None:
        super().__init__()
        self._letters = [
            active.binding
            for key, active in about.active_bindings.items()
            if active.enabled and ((len(key) == 1 and key.isalpha()) or _in_the_bar(active.binding))
        ]
        self._rows = RowList(_describe)

    def content(self) -> ComposeResult:
        yield TitleBar("Menu")
        yield self._rows

    def on_mount(self) -> None:
        self._rows.show(self._letters)

    @on(RowList.Opened)
    def action_choose(self) -> None:
        if self.is_active and (chosen := self._rows.selected):
            self.app.pop_screen()
            self.app.post_message(events.Key(chosen.key, None))


def _in_the_bar(key: Binding) -> bool:
    """Whether the bar may have had no room for it. Buttons and arrows always have their place."""
    return key.show and not key.group and key.id not in (keys.MENU.id, keys.HELP.id)


def _describe(binding: Binding, width: int) -> Spans:
    return [
        (f"{format_key(binding.key):7}", ACCENT),
        (tr(binding.tooltip or binding.description), PLAIN),
    ]
