"""Textual's OptionList, worked by the game's own keys."""

from typing import ClassVar

from textual import getters
from textual.binding import BindingType
from textual.widgets import OptionList

from ...language import marked
from .. import keys
from ..base_app import BaseApp


class MenuList(OptionList, inherit_bindings=False):
    DEFAULT_CSS = """
    MenuList, MenuList:focus {
        height: 1fr;
        margin-top: 1;
        padding: 0;
        border: none;
        background: $backdrop;
        background-tint: $backdrop 0%;
        color: $text;
        scrollbar-size-vertical: 0;
        & > .option-list--option { padding: 0 2; }
        & > .option-list--option-hover { background: $bar; }
        & > .option-list--option-highlighted {
            color: $on-gold;
            background: $gold;
            text-style: none;
        }
    }
    MenuList.-no-colour:focus > .option-list--option-highlighted { text-style: underline; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.CONFIRM, "select", marked("Choose"))),
        keys.reused(keys.UP, "cursor_up", keys.UP.description),
        keys.reused(keys.DOWN, "cursor_down", keys.DOWN.description),
    ]
    app = getters.app(BaseApp)

    def on_mount(self) -> None:
        self.set_class(self.app.look.colours == "none", "-no-colour")
