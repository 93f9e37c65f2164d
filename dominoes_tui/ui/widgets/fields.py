"""A form's text fields."""

import unicodedata

from textual import on
from textual.binding import Binding
from textual.widgets import Input

from ..input.ordering import KeyTyped

_EDITS = {
    binding.key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    if binding.key not in ("enter", "ctrl+c")  # These go on, and quit.
}


class Field(Input):
    has_choices = False
    """Whether its owner has values to step through, with Left and Right."""
    _offered = False

    def offer(self, value: str) -> None:
        """Show a value that typing will replace, wherever in it the click was."""
        if value != self.value:
            self.value, self._offered = value, True
            self.select_all()

    @property
    def picking(self) -> bool:
        return self.has_choices and (self._offered or not self.value)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        picks = self.picking and key in ("left", "right")
        return (key in _EDITS and not picks) or is_text(character)

    def on_click(self) -> None:
        if self._offered:
            self.select_all()

    def on_paste(self) -> None:
        self.on_click()
        self._offered = False

    @on(KeyTyped)
    async def _typed(self, typed: KeyTyped) -> None:
        if self._offered:
            self.select_all()
            self._offered = False
            self.refresh_bindings()
        if typed.character and is_text(typed.character):
            self.replace(typed.character, *self.selection)
        else:
            await self.run_action(_EDITS[typed.key])


def is_text(character: str | None) -> bool:
    """Python calls joiners, wide spaces and the newest emoji unprintable, but names have them."""
    return bool(character) and all(
        each.isprintable() or unicodedata.category(each) in ("Cf", "Zs", "Cn")
        for each in character or ""
    )


def text_field(value: str, id: str, placeholder: str = "") -> Field:
    field = Field(value, placeholder, id=id, compact=True)
    field.cursor_blink = False  # A blinking cursor would keep an idle game busy.
    return field
