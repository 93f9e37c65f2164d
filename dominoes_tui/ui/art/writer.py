"""Flows headings, paragraphs and pictures down a canvas that grows to hold them."""

from collections.abc import Iterable
from functools import lru_cache

from textual.content import Content

from .canvas import Canvas, Spans, width_of
from .look import ACCENT, PLAIN, Ink, Look


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    return tuple(line.plain.rstrip() for line in Content(text).wrap(max(width, 2)))


class Writer:
    def __init__(self, width: int, look: Look, margin: int = 0) -> None:
        self.canvas = Canvas(width, 0)
        self.look = look
        self.left = margin
        self.width = width - 2 * margin

    def rows(self, count: int) -> int:
        """Add blank rows and return the first."""
        top = self.canvas.height
        self.canvas.grow(top + count)
        return top

    def line(self, spans: Spans = (), indent: int = 0) -> None:
        self.canvas.write(self.left + indent, self.rows(1), spans, self.width - indent)

    def heading(self, text: str) -> None:
        if self.canvas.height:
            self.line()
        self.line([(text.upper(), ACCENT)])

    def paragraph(self, text: str, ink: Ink = PLAIN, label: Spans = ()) -> None:
        """Wrapped text, hanging from a label if there is one."""
        indent = width_of(label)
        for number, line in enumerate(wrapped(text, self.width - indent)):
            self.line([*(() if number else label), (line, ink)], indent if number else 0)

    def flow(self, label: Spans, pieces: Iterable[Spans]) -> None:
        """Pieces side by side, going on to a new line between two of them when full."""
        indent, y = width_of(label), self.rows(1)
        x = self.canvas.write(self.left, y, label)
        for piece in pieces:
            if x + width_of(piece) > self.left + self.width:
                x, y = self.left + indent, self.rows(1)
            x = self.canvas.write(x, y, piece) + 1
