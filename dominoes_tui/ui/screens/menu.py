"""The keys of the screen below as a list, for the mouse or a keyboard with no Latin letters."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.screen import Screen

from ...language import tr
from .. import keys
from ..input.keymap import Offer, key_name
from ..widgets.bars import TitleBar
from ..widgets.menu_list import MenuList
from .base import BaseScreen


class MenuScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [keys.BACK]

    def __init__(self, about: Screen[object]) -> None:
        super().__init__()
        offers = filter(_is_listed, self.app.keymap.offers(about))
        self._offers = [*{offer.binding.action: offer for offer in offers}.values()]
        self._offers.sort(key=lambda offer: offer.binding is keys.QUIT)

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Menu"))
        yield MenuList(*map(_row, self._offers))

    def on_option_list_option_selected(self, selected: MenuList.OptionSelected) -> None:
        if self.is_active:
            node, binding, _ = self._offers[selected.option_index]
            self.app.pop_screen()
            self.app.call_later(self.app.run_action, binding.action, node)


def _is_listed(offer: Offer) -> bool:
    """The letters, what the bar may have no room for, and whatever has lost its key."""
    key = offer.binding
    if not (key.tooltip or key.description) or key.id == keys.MENU.id:
        return False
    in_the_bar = key.show and not key.group and key.id != keys.HELP.id
    return in_the_bar or not offer.keys or (len(key.key) == 1 and key.key.isalpha())


def _row(offer: Offer) -> Content:
    key, does = key_name(offer.keys[0]) if offer.keys else "", offer.binding.tooltip
    return Content.assemble((f"{key:8}", "bold"), tr(does or offer.binding.description))
