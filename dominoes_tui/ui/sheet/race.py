"""A chart of the race to the target."""

from collections.abc import Sequence
from math import ceil

from ..art.canvas import Canvas, short_name
from ..art.look import MUTED, Ink, Look

# Each side has its own kind of line, so colour is not needed to tell them apart.
_STROKES = [tuple(strokes) for strokes in ("━┃┛┏┓┗", "─│╯╭╮╰", "┄┆····", "═║╝╔╗╚")]
_ASCII_STROKES = [(stroke,) * 6 for stroke in "=-.x"]
_AXIS, _LEGEND = 6, 22


def draw_race(
    canvas: Canvas, race: Sequence[Sequence[int]], names: Sequence[str], target: int, look: Look
) -> None:
    left, width, height = _AXIS, canvas.width - _AXIS - _LEGEND, canvas.height
    points = [[0] * len(names), *race]

    def row_of(score: int) -> int:
        # Only a winning score reaches the top row, and only 0 stays on the lowest.
        return 0 if score >= target else height - 1 - ceil(score * (height - 2) / target)

    for y in range(height):
        canvas.text(left - 1, y, "│", Ink("faint"))
    canvas.text(left, 0, "╌" * width, Ink("faint"))
    for score in (0, target):
        canvas.text(0, row_of(score), f"{score:>4}", MUTED)
    ranked = sorted(range(len(names)), key=lambda side: points[-1][side])
    for side in ranked:
        flat, upright, *corners = (_ASCII_STROKES if look.ascii else _STROKES)[side]
        ink, before = Ink(f"side{side}"), row_of(0)
        for column in range(width):
            y = row_of(points[((column + 1) * len(points) - 1) // width][side])
            leaving, arriving = corners[:2] if y < before else corners[2:]  # Love sends it down.
            for row in range(min(y, before), max(y, before)):
                canvas.text(left + column, row, upright, ink)
            canvas.text(left + column, before, leaving, ink)
            canvas.text(left + column, y, flat if y == before else arriving, ink)
            before = y
    below = height
    for place, side in enumerate(ranked):
        score = points[-1][side]
        below = max(min(row_of(score), below - 1), len(ranked) - 1 - place)
        flat = (_ASCII_STROKES if look.ascii else _STROKES)[side][0]
        label = f"{flat * 2} {short_name(names[side], _LEGEND - 9)} {score}"
        canvas.text(left + width + 1, below, label, Ink(f"side{side}", bold=True))
