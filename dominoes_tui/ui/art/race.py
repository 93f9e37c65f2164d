"""A chart of the race to the target."""

from collections.abc import Sequence
from math import ceil

from .canvas import shortened
from .look import MUTED, Ink
from .writer import Writer

# Each side has its own kind of line, so colour is not needed to tell them apart.
_STROKES = [tuple(strokes) for strokes in ("━┃┛┏", "─│╯╭", "┄┆··", "═║╝╔")]
_ASCII_STROKES = [tuple(strokes) for strokes in ("====", "----", "....", "xxxx")]
_AXIS, _LEGEND = 6, 22


def draw_race(
    page: Writer, race: Sequence[Sequence[int]], names: Sequence[str], target: int, height: int
) -> None:
    canvas, top = page.canvas, page.rows(height)
    left, width = page.left + _AXIS, page.width - _AXIS - _LEGEND
    points = [[0] * len(names), *race]

    def row_of(score: int) -> int:
        # Only a winning score reaches the top row, and only 0 stays on the lowest.
        return top if score >= target else top + height - 1 - ceil(score * (height - 2) / target)

    for y in range(top, top + height):
        canvas.text(left - 1, y, "│", Ink("faint"))
    canvas.text(left, top, "╌" * width, Ink("faint"))
    for score in (0, target):
        canvas.text(page.left, row_of(score), f"{score:>4}", MUTED)
    ranked = sorted(range(len(names)), key=lambda side: points[-1][side])
    for side in ranked:
        flat, rising, foot, crest = (_ASCII_STROKES if page.look.ascii else _STROKES)[side]
        ink, before = Ink(f"side{side}"), row_of(0)
        for column in range(width):
            y = row_of(points[((column + 1) * len(points) - 1) // width][side])
            for row in range(y, before + 1):
                stroke = flat if y == before else crest if row == y else rising
                canvas.text(left + column, row, foot if y < row == before else stroke, ink)
            before = y
    below = top + height
    for place, side in enumerate(ranked):
        score = points[-1][side]
        below = max(min(row_of(score), below - 1), top + len(ranked) - 1 - place)
        flat = (_ASCII_STROKES if page.look.ascii else _STROKES)[side][0]
        label = f"{flat * 2} {shortened(names[side], _LEGEND - 9)} {score}"
        canvas.text(left + width + 1, below, label, Ink(f"side{side}", bold=True))
