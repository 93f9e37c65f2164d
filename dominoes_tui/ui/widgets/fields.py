"""A form's buttons and text fields."""

import unicodedata

from textual import on
from textual.binding import Binding
from textual.geometry import Size
from textual.widgets import Input

from ...language import tr
from ..art.canvas import Canvas, Span, width_of
from ..art.look import BUTTON, Ink
from ..input.ordering import KeyTyped
from .bars import KeyClicked
from .painted import Painted


class KeyButton(Painted):
    """A key's label to click, and the key. It never takes the focus from a field."""

    DEFAULT_CSS = "KeyButton { width: auto; height: 1; margin-right: 2; }"

    def __init__(self, binding: Binding, ink: Ink = BUTTON, id: str | None = None) -> None:
        super().__init__(id=id)
        self._binding, self._ink = binding, ink

    @property
    def _spans(self) -> list[Span]:
        key = self.app.get_key_display(self._binding)
        label = f" {tr(self._binding.description)}  "
        return [(label, self._ink), (f"{key} ", self._ink._replace(bold=False))]

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return width_of(self._spans)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.size.region, self._ink)
        canvas.centre(canvas.height // 2, self._spans)
        self.offer(self.size.region, KeyClicked(self._binding))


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
