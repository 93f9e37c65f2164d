"""Lines of a form that are only read or clicked."""

from collections.abc import Sequence

from textual.reactive import reactive

from ..art.canvas import Canvas, Spans
from .painted import Painted

Piece = tuple[Spans, str]
"""Some words, and the screen's action that a click on them runs, if any."""


class Caption(Painted):
    pieces: reactive[Sequence[Piece]] = reactive(())

    def __init__(self, *pieces: Piece, classes: str = "line") -> None:
        super().__init__(classes=classes)
        self.pieces = pieces

    def paint(self, canvas: Canvas) -> None:
        x = 0
        for spans, action in self.pieces:
            x = canvas.button(x, 0, spans, action)
