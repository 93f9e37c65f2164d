"""One line of a form: a label and its choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.reactive import reactive

from ..art.canvas import Canvas, Span, padded, shortened, width_of
from ..art.look import ACCENT, BUTTON, GOLD, MUTED, PLAIN
from .painted import Painted

Options = Sequence[tuple[Any, str]]
YES_NO: Options = ((False, "no"), (True, "yes"))


class Chooser(Painted, can_focus=True):
    """Shows every choice if they fit, else the current one between arrows. A note goes below."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", priority=True),
        Binding("right,space", "step(1)", priority=True),
    ]
    value: reactive[Any] = reactive(None)
    options: reactive[Options] = reactive(())
    note = reactive("")

    @dataclass
    class Chose(Message):
        key: str
        value: Any

    def __init__(
        self, key: str, label: str, options: Options, value: Any, note: str = "", indent: int = 21
    ) -> None:
        super().__init__(id=key)
        self.key, self._label, self._indent = key, label, indent
        self.options, self.value, self.note = options, value, note

    def paint(self, canvas: Canvas) -> None:
        focused, x = self.has_focus, self._indent
        label = padded(("▶ " if focused else "  ") + self._label, x)
        canvas.text(0, 0, label, ACCENT if focused else PLAIN)
        canvas.write(4, 1, [(self.note, MUTED)])
        chosen = GOLD if focused else BUTTON
        choices: list[Span] = [
            (f"[{words}]", chosen) if value == self.value else (f" {words} ", MUTED)
            for value, words in self.options
        ]
        if x + width_of(choices) + len(choices) - 1 <= canvas.width:
            for place, choice in enumerate(choices):
                x = canvas.button(x, 0, [choice], f"focused.choose({place})") + 1
            return
        current = (words for value, words in self.options if value == self.value)
        words = shortened(next(current, str(self.value or "choose")), canvas.width - x - 8)
        x = canvas.button(x, 0, [(" ◀ ", ACCENT)], "focused.step(-1)")
        x = canvas.button(x, 0, [(f" {words} ", chosen)], "focused.step(1)")
        canvas.button(x, 0, [(" ▶ ", ACCENT)], "focused.step(1)")

    def action_step(self, by: int) -> None:
        values = [value for value, _ in self.options]
        place = values.index(self.value) + by if self.value in values else 0
        self.action_choose(place % len(values))

    def action_choose(self, place: int) -> None:
        self.value = self.options[place][0]
        self.screen.post_message(self.Chose(self.key, self.value))

    def on_focus(self, _: events.Focus) -> None:
        self.refresh()

    def on_blur(self, _: events.Blur) -> None:
        self.refresh()
