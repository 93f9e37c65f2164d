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


class _Field(Input):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key in _EDITS or is_text(character)

    @on(KeyTyped)
    async def _typed(self, typed: KeyTyped) -> None:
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


def text_field(value: str, id: str, placeholder: str = "") -> Input:
    # Input would add these classes itself, and work out its styles again for each.
    field = _Field(value, placeholder, id=id, classes="-valid -textual-compact", compact=True)
    field.cursor_blink = False  # A blinking cursor would keep an idle game busy.
    return field
