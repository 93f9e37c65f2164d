"""A screen of fields, moved between with the arrow keys."""

import asyncio
from typing import ClassVar

from textual.binding import BindingType
from textual.widgets import Input

from ..widgets.chooser import Chooser
from .base import BaseScreen, keys


class FormScreen(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = keys(
        **{"app.focus_next": "down tab", "app.focus_previous": "up shift+tab"}
    )

    def on_mount(self) -> None:
        first = next(chooser for chooser in self.query(Chooser) if chooser.display)
        self.set_focus(first, scroll_visible=False)

    async def catch_up(self) -> None:
        # A field takes its letters from its own queue, so a quick Enter could overtake them.
        for node in (self.focused, self):
            reached = asyncio.Event()
            if node and node.call_later(reached.set):
                await reached.wait()


def text_field(value: str, id: str, placeholder: str = "") -> Input:
    field = Input(value, placeholder, id=id, compact=True)
    field.cursor_blink = False  # A blinking cursor would keep an idle game busy.
    return field
