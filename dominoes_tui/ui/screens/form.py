"""A screen of fields, moved between with the arrow keys."""

from typing import ClassVar

from textual.binding import BindingType
from textual.widgets import Input

from .base import BaseScreen, keys


class FormScreen(BaseScreen):
    AUTO_FOCUS = "Chooser"
    BINDINGS: ClassVar[list[BindingType]] = keys(
        **{"app.focus_next": "down tab", "app.focus_previous": "up shift+tab"}
    )


def text_field(value: str, id: str, placeholder: str = "") -> Input:
    field = Input(value, placeholder, id=id, compact=True)
    field.cursor_blink = False  # A blinking cursor would keep an idle game busy.
    return field
