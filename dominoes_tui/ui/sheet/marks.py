"""A score as a hand would mark it: houses of fives, tallies of hands, or tiles along a track."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from ..art.canvas import Canvas
from ..art.look import Ink

PEN, RED_PEN = Ink("pen"), Ink("red_pen", bold=True)
PENCIL, RULED = Ink("pencil"), Ink("ruled")
STROKE, HOUSE, GATE = 5, 50, 5
_HOUSE_PITCH = {2: 8, 1: 7}
"""The columns that a house needs, by the rows of each X."""
_FEWEST_IN_VIEW = 4


class SideScores(NamedTuple):
    """One side's way to the target."""

    totals: list[int]
    """From 0, after each hand. The last is the hand just played, which is marked in red."""
    target: int
    furthest: int = 0
    """The best score of any side, so that all are drawn to one scale."""

    @property
    def now(self) -> int:
        return self.totals[-1]

    def ink(self, score: int) -> Ink:
        """The ink of the mark which brought the side to this score."""
        return RED_PEN if score > self.totals[-2] else PEN

    def groups(self, worth: int) -> int:
        return ceil(max(self.target, self.now) / worth)

    def in_view(self, worth: int, room: int) -> range:
        """The groups to draw, of those worth so much each: all, or those round the one in use."""
        last = min(max(self.now // worth + 2, room), self.groups(worth))
        return range(max(last - room, 0), last)


def draw_houses(canvas: Canvas, area: Region, run: SideScores) -> None:
    """A cross of two strokes and an X in each corner make a house. Labels go below `area`."""
    sizes = [size for size in _HOUSE_PITCH if 2 * size + 1 <= area.height]
    wanted = min(run.groups(HOUSE), _FEWEST_IN_VIEW)
    fitting = [size for size in sizes if area.width // _HOUSE_PITCH[size] >= run.groups(HOUSE)]
    fitting += [size for size in sizes if area.width // _HOUSE_PITCH[size] >= wanted]
    size = fitting[0] if fitting else 1
    for x, house in _places(canvas, area, run, HOUSE, _HOUSE_PITCH[size]):
        middle, y = x + size + 1, area.y + (area.height - 1) // 2
        _label(canvas, area, middle, (house + 1) * HOUSE)
        canvas.text(x, y, "╌" * (2 * size + 3), RULED)
        for row in range(y - size, y + size + 1):
            canvas.text(middle, row, "╎", RULED)
        for number, stroke in enumerate(_strokes(size), 1):
            score = house * HOUSE + number * STROKE
            for across, down, char in stroke if score <= run.now else ():
                there = canvas.char_at(middle + across, y + down)
                crossed = {"━┃": "╋", "╱╲": "╳"}.get(there + char, char)
                canvas.text(middle + across, y + down, crossed, run.ink(score))


def _strokes(size: int) -> Iterator[list[tuple[int, int, str]]]:
    """The ten strokes of a house in order, as cells from its middle."""
    yield [(x, 0, "━") for x in range(-size - 1, size + 2)]
    yield [(0, y, "┃") for y in range(-size, size + 1)]
    for top in (-size, 1):
        for left in (-size - 1, 2):
            yield [(left + size - 1 - step, top + step, "╱") for step in range(size)]
            yield [(left + step, top + step, "╲") for step in range(size)]


def draw_tallies(canvas: Canvas, area: Region, run: SideScores) -> None:
    """Four strokes, and a fifth across them."""
    height = 5 if area.height > 5 else 3
    top = area.y + (area.height - height) // 2
    for x, gate in _places(canvas, area, run, GATE, 11):
        scores = range(gate * GATE + 1, min((gate + 1) * GATE, max(run.target, run.now)) + 1)
        _label(canvas, area, x + 1 + min(len(scores), GATE - 1), scores[-1])
        for place, score in enumerate(scores):
            made = score <= run.now
            ink = run.ink(score) if made else RULED
            if place < GATE - 1:
                for y in range(top, top + height):
                    canvas.text(x + 2 + 2 * place, y, "┃" if made else "╎", ink)
            elif made:
                canvas.text(x + 1, top + height // 2, "━╋━╋━╋━╋━", ink)
            else:
                for step in range(1, 10, 2):
                    canvas.text(x + step, top + height // 2, "╌", ink)


def _places(
    canvas: Canvas, area: Region, run: SideScores, worth: int, pitch: int
) -> Iterator[tuple[int, int]]:
    """The left edge and number of each group in view."""
    shown = run.in_view(worth, max(area.width // pitch, 1))
    spread = min(area.width // len(shown), pitch + 6)
    if shown.start:
        canvas.text(area.x, area.y + (area.height - 1) // 2, "…", PENCIL)
    for place, group in enumerate(shown):
        x = area.x + place * spread + (spread - pitch) // 2 + 1
        yield x, group


def _label(canvas: Canvas, area: Region, x: int, score: int) -> None:
    """Write a score on the line below the marks."""
    label = f" {score} "
    canvas.text(x - len(label) // 2, area.bottom, label, PENCIL)


def draw_track(canvas: Canvas, area: Region, run: SideScores) -> None:
    """Each hand that scored is a tile as long as its points, laid towards a finishing post."""
    width, y = area.width - 5, area.y + (area.height - 1) // 2

    def column(score: int) -> int:
        return area.x + 1 + round(score * width / max(run.target, run.furthest))

    canvas.text(column(0), y, "╌" * width, RULED)
    for row, post in enumerate("╥║╨", y - 1):
        canvas.text(column(run.target), row, post, PENCIL)
    for score in (run.target // 2, run.target):
        _label(canvas, area, column(score), score)
    for before, after in pairwise(run.totals):
        if after > before:
            left, ink = column(before), run.ink(after)
            inside = max(column(after) - left - 1, 0)
            points = str(after - before)
            first, last = ("┬", "┴") if before else ("╭", "╰")
            canvas.text(left, y - 1, f"{first}{'─' * inside}╮", ink)
            canvas.text(left, y, f"│{(points if len(points) <= inside else ''):^{inside}}│", ink)
            canvas.text(left, y + 1, f"{last}{'─' * inside}╯", ink)
