"""The band across the top of the score sheet."""

from textual.reactive import var

from ..art.canvas import Canvas, Span, shortened
from ..art.cheers import draw_confetti
from ..art.look import GOLD, Ink
from .painted import Painted


class Headline(Painted):
    """The scores, under the winner's name once there is one."""

    GROUND = "felt"
    celebrating = var(1.0)
    watch_celebrating = Painted.redraw

    def __init__(self, standing: list[tuple[str, int]], result: str) -> None:
        super().__init__(classes="-won" if result else None)
        self._standing, self._result = standing, result

    def paint(self, canvas: Canvas) -> None:
        if self._result:
            canvas.centre(1, [(f" ★ {self._result} ★ ", GOLD)])
        room = canvas.width // len(self._standing) - 9
        spans: list[Span] = []
        for name, score in self._standing:
            spans += [(f"  {shortened(name, room)} ", Ink("on_felt", bold=True))]
            spans += [(f" {score} ", Ink("on_gold", "face", bold=True))]
        canvas.centre(canvas.height - 2, spans)
        if self.celebrating < 1:
            draw_confetti(canvas, self.celebrating)
