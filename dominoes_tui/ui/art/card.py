"""A card of words laid on the felt, where it hides the least."""

from collections.abc import Sequence
from functools import lru_cache

from textual.content import Content
from textual.geometry import Region

from ...words.grammar import Note
from .canvas import Canvas
from .look import ACCENT, MUTED, PLAIN, Ink

_TIE = "\N{BRAILLE PATTERN BLANK}"
"""Stands in for a no-break space, at which Textual's wrapping does break."""


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    lines = Content(text.replace("\N{NO-BREAK SPACE}", _TIE)).wrap(max(width, 2))
    return tuple(line.plain.rstrip().replace(_TIE, " ") for line in lines)


def draw_card(canvas: Canvas, note: Note, keep_clear: Sequence[Region]) -> None:
    """Tries a few shapes along the top and bottom of the felt."""
    spots = []
    for width in (min(canvas.width - 6, 78), 56, 40, 30):
        lines = [
            (line, ink)
            for text, ink in zip(note, (ACCENT, PLAIN, MUTED), strict=True)
            if text
            for line in wrapped(text, width - 4)
        ]
        height = len(lines) + (2 if canvas.height > 20 else 0)
        spots += [(area, lines) for area in _spots(canvas, width, height)]
    area, lines = min(spots, key=lambda spot: _hidden(canvas, spot[0], keep_clear))
    canvas.fill(area, Ink(on="bar"))
    canvas.fill(Region(area.x, area.y, 1, area.height), Ink("accent"), "┃")
    for y, (line, ink) in enumerate(lines, area.y + (area.height - len(lines)) // 2):
        canvas.text(area.x + 2, y, line, ink)


def draw_plaque(
    canvas: Canvas, rows: Sequence[str], ink: Ink, keep_clear: Sequence[Region]
) -> None:
    """Rows of large letters, if there are any."""
    if rows:
        spots = _spots(canvas, len(rows[0]) + 4, len(rows) + 2)
        area = min(spots, key=lambda spot: _hidden(canvas, spot, keep_clear))
        canvas.fill(area, Ink(on="room"))
        for y, row in enumerate(rows, area.y + 1):
            canvas.text(area.x + 2, y, row, ink)


def _spots(canvas: Canvas, width: int, height: int) -> list[Region]:
    return [
        Region(x, y, width, height)
        for y in (1, canvas.height - height - 1, 0, canvas.height - height)
        for x in ((canvas.width - width) // 2, 3, canvas.width - width - 3)
    ]


def _hidden(canvas: Canvas, area: Region, keep_clear: Sequence[Region]) -> int:
    spills = 10_000 if area.y < 0 or area.bottom > canvas.height else 0
    return spills + sum(area.intersection(other).area for other in keep_clear)
