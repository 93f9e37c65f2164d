"""The buttons beside the target, with which the mouse can reach any number."""

from dataclasses import dataclass

from textual.reactive import var

from ...engine.rules import LOVE_TARGET
from ..art.canvas import Canvas
from ..art.look import BUTTON, MUTED
from ..widgets.painted import Gesture, Painted


class Nudges(Painted):
    usual: var[list[int]] = var(list)
    watch_usual = Painted.redraw

    @dataclass
    class Clicked(Gesture):
        """Go to `target`, or else move it `by` so much."""

        target: int | None = None
        by: int = 0

    def paint(self, canvas: Canvas) -> None:
        x = 0
        steps = (1,) if max(self.usual) <= LOVE_TARGET else (1, 10, 100)
        for by in sorted(sign * step for step in steps for sign in (-1, 1)):
            x = self.button(canvas, x, 0, [(f"{by:+} ", MUTED)], self.Clicked(by=by))
        for target in self.usual:
            x = self.button(canvas, x + 1, 0, [(f" {target} ", BUTTON)], self.Clicked(target))
