"""The parts of a form that Textual provides, as this game dresses them."""

import unicodedata

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input

from ..art.look import ACCENT, BUTTON, Ink
from ..theme import content
from .bars import KeyClicked


class KeyButton(Widget):
    """A key's label to click, beside the key. It never takes the focus from a field."""

    def __init__(self, binding: Binding, ink: Ink = BUTTON, id: str | None = None) -> None:
        super().__init__(id=id)
        self._binding, self._ink = binding, ink

    def render(self) -> Content:
        key = self.app.get_key_display(self._binding)
        return content([(f"  {self._binding.description}  ", self._ink), (f" {key}", ACCENT)])

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1:
            self.post_message(KeyClicked(self._binding))


class _Field(Input):
    def on_key(self, event: events.Key) -> None:
        # Input drops all that Python calls unprintable: joiners, wide spaces, the newest emoji.
        typed = event.character
        if typed and not event.is_printable and unicodedata.category(typed) in ("Cf", "Zs", "Cn"):
            self.replace(typed, *self.selection)


def text_field(value: str, id: str, placeholder: str = "") -> Input:
    field = _Field(value, placeholder, id=id, compact=True)
    field.cursor_blink = False  # A blinking cursor would keep an idle game busy.
    return field
