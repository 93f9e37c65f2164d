"""One line of a form: a label and its choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from rich.cells import cell_len
from textual import on
from textual.binding import BindingType
from textual.message import Message
from textual.reactive import var

from ...language import marked, tr
from .. import keys
from ..art.canvas import Canvas, Span, padded, width_of
from ..art.look import ACCENT, BOLD, BUTTON, GOLD, MUTED, PLAIN
from .painted import Gesture, Painted

Options = Sequence[tuple[Any, str]]


class Chooser(Painted, can_focus=True):
    """Shows every choice if they fit, else the current one between arrows."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.LEFT, "step(-1)", marked("change"), marked("change the value")),
        keys.reused(keys.RIGHT, "step(1)", marked("change")),
        keys.reused(keys.GO_ON, "step(1)", "", show=False),
    ]
    value: var[Any] = var(None)
    options: var[Options] = var((), bindings=True)
    unusual = var(False)
    watch_value = watch_options = watch_unusual = on_focus = on_blur = Painted.redraw

    @dataclass
    class Chose(Message):
        key: str
        value: Any

    @dataclass
    class Clicked(Gesture, bubble=False):
        place: int | None = None
        step: int = 0

    def __init__(
        self, key: str, label: str, options: Options, value: Any, indent: int | None = None
    ) -> None:
        """The choices begin at `indent`, or else straight after the label."""
        super().__init__(id=key)
        self.key, self.label, self._indent = key, label, indent
        self.options, self.value = options, value

    def paint(self, canvas: Canvas) -> None:
        focused = self.has_focus
        x = cell_len(self.label) + 3 if self._indent is None else self._indent
        label = padded(f"{'▶' if focused and self.label else ' '} {self.label}", x)
        canvas.text(0, 0, label, ACCENT if focused else PLAIN)
        if self.unusual:
            canvas.text(x - 2, 0, "•", ACCENT)
        chosen = GOLD if focused or not self.can_focus else BUTTON
        choices: list[Span] = [
            (f"[{words}]", chosen) if value == self.value else (f" {words} ", MUTED)
            for value, words in self.options
        ]
        if x + width_of(choices) + len(choices) - 1 <= canvas.width:
            for place, choice in enumerate(choices):
                x = self.button(canvas, x, 0, [choice], self.Clicked(place)) + 1
            return
        current = (words for value, words in self.options if value == self.value)
        # As wide as the widest, so that the arrows stay under the pointer.
        width = min(max(width_of([choice]) for choice in choices) - 2, canvas.width - x - 8)
        words = padded(next(current, str(self.value or tr("choose"))), width)
        x = self.button(canvas, x, 0, [(" ◀ ", ACCENT)], self.Clicked(step=-1))
        x = self.button(
            canvas, x, 0, [(f" {words} ", GOLD if focused else BOLD)], self.Clicked(step=1)
        )
        self.button(canvas, x, 0, [(" ▶ ", ACCENT)], self.Clicked(step=1))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.options)  # They may still be on their way.

    def action_step(self, by: int) -> None:
        values = [value for value, _ in self.options]
        place = values.index(self.value) + by if self.value in values else 0
        self._choose(place % len(values))

    @on(Clicked)
    def _clicked(self, click: Clicked) -> None:
        if click.place is None:
            self.action_step(click.step)
        else:
            self._choose(click.place)

    def _choose(self, place: int) -> None:
        self.value = self.options[place][0]
        self.post_message(self.Chose(self.key, self.value))
