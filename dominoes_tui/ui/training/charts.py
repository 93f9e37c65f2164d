"""The charts of progress."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from textual.geometry import Region

from ...training.rating import Rating
from ..art.canvas import Canvas
from ..art.look import MUTED, Ink, Look

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_BAND = "felt"
_FAINT = Ink("faint")
_LEVELS_ROOM, _AXIS = 15, 5
_WIDEST_COLUMN = 4


def draw_column(canvas: Canvas, area: Region, share: float, colour: str, look: Look) -> None:
    """Fill this share of an area, from its foot. Even nothing leaves a mark."""
    eighths = max(round(share * area.height * 8), 1)
    for row, y in enumerate(reversed(area.line_range)):
        filled = min(eighths - 8 * row, 8)
        if filled > 0:
            char = ("#" if filled > 4 else "_") if look.ascii else _EIGHTHS[filled]
            canvas.text(area.x, y, char * area.width, Ink(colour))


def draw_ratings(
    canvas: Canvas, area: Region, ratings: Sequence[Rating], levels: Mapping[str, float], look: Look
) -> None:
    """The rating inside the band of its margin, across a line for each of the computer's levels."""
    last = ratings[-1]
    values = [each.value for each in ratings]
    nearest = sorted(levels.values(), key=lambda level: abs(level - last.value))[:2]
    spread = [*values, *nearest, last.value - last.margin, last.value + last.margin]
    low, high = min(spread) - 30, max(spread) + 30
    width, halves = area.width - _LEVELS_ROOM, 2 * area.height

    def half_of(value: float) -> int:
        return round((high - value) / (high - low) * (halves - 1))

    named: dict[int, str] = {}
    for level, value in sorted(levels.items(), key=lambda each: -abs(each[1] - last.value)):
        if low <= value <= high:
            named[half_of(value) // 2] = f"{value:4.0f} {level}"
    for row, label in named.items():
        canvas.text(area.x, area.y + row, "╌" * width, _FAINT)
        canvas.text(area.x + width + 1, area.y + row, label, MUTED)
    before = None
    for column in range(width):
        rating = _between(ratings, column / (width - 1))
        value = rating.value
        band = range(half_of(value + rating.margin), half_of(value - rating.margin) + 1)
        here = half_of(value)
        line = range(min(here, before or here), max(here, before or here) + 1)
        for row in range(area.height):
            upper, lower = (
                "side0" if half in line else _BAND if half in band else None
                for half in (2 * row, 2 * row + 1)
            )
            _draw_halves(canvas, area.x + column, area.y + row, upper, lower, look)
        before = here


def _between(ratings: Sequence[Rating], along: float) -> Rating:
    place, part = divmod(along * (len(ratings) - 1), 1)
    one, other = ratings[int(place)], ratings[min(int(place) + 1, len(ratings) - 1)]
    return Rating(*(a + (b - a) * part for a, b in zip(one, other, strict=True)))


def _draw_halves(
    canvas: Canvas, x: int, y: int, upper: str | None, lower: str | None, look: Look
) -> None:
    ground, there = canvas.ground, canvas.char_at(x, y)
    if look.outlined:
        if upper or lower:
            on_line = "side0" in (upper, lower)
            canvas.dot(x, y, "●" if on_line else "·", "side0" if on_line else "muted")
    elif upper == lower == _BAND:
        canvas.text(x, y, there, Ink("on_felt", _BAND))
    elif upper or lower:
        canvas.text(x, y, "▀", Ink(upper or ground, lower or ground))


def draw_accuracy(canvas: Canvas, area: Region, marks: Sequence[float], look: Look) -> None:
    """A column a match, or for each run of matches when there are too many."""
    width = area.width - _AXIS
    floor = min(int(min(marks)) // 25 * 25 - 25, 50) if min(marks) >= 50 else 0
    for label, y in ((100, area.y), (floor, area.bottom - 1)):
        canvas.text(area.x, y, f"{label:3}%", MUTED)
    canvas.text(area.x + _AXIS, area.y, "╌" * width, _FAINT)
    columns = min(len(marks), width // 2)
    step = min(width // columns, _WIDEST_COLUMN)
    for column in range(columns):
        mark = fmean(marks[column * len(marks) // columns : (column + 1) * len(marks) // columns])
        place = Region(area.x + _AXIS + column * step, area.y, step - 1, area.height)
        colour = (
            "side0"
            if mark >= 90
            else "side2"
            if mark >= 80
            else "accent"
            if mark >= 70
            else "warning"
        )
        draw_column(canvas, place, (mark - floor) / (100 - floor), colour, look)
