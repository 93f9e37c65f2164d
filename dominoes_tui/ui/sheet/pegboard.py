"""One side's half of a cribbage board: streets of holes in fives, and two pegs."""

from textual.geometry import Region

from ..art.canvas import Canvas
from ..art.look import Ink
from .marks import SideScores

NARROWEST = 43
_HOLE = Ink("hole", "wood", bold=True)


def draw_pegboard(canvas: Canvas, area: Region, run: SideScores) -> None:
    """The front peg is the score, and the back peg what it was before this hand."""
    street = 60 if area.width >= NARROWEST + 36 and run.target > 61 else 30
    if area.width < NARROWEST:
        street = 20
    step = 2 if area.width >= 2 * NARROWEST - 13 and street == 30 else 1
    # As on a real board, a single hole past the last street stands at that street's end.
    holes = SideScores([max(total - 1, 0) for total in run.totals], max(run.target - 1, 1))
    streets = holes.groups(street)
    shown = holes.in_view(street, area.height)
    apart = 2 if 2 * len(shown) < area.height else 1
    top = area.y + (area.height - (len(shown) - 1) * apart - 1) // 2

    def column(place: int) -> int:
        return place * step + place // 5

    length = column(street) + 6 + (run.target > 99)
    left = area.x + (area.width - length) // 2 + 1
    canvas.fill(Region(left - 1, area.y, length, area.height), _HOLE)
    for row, number in enumerate(shown):
        y, first = top + row * apart, number * street + 1
        last = run.target if number == streets - 1 else first + street - 1
        for score in range(first, last + 1):
            canvas.text(left + column(score - first), y, *_hole(run, score))
        canvas.text(left + length - 2 - len(str(last)), y, str(last), _HOLE)


def _hole(run: SideScores, score: int) -> tuple[str, Ink]:
    if score == run.now:
        return "●", Ink("red_pen", "peg", bold=True)
    if score == run.totals[-2]:
        return "○", Ink("pen", "peg", bold=True)
    if score == run.target:
        return "◆", Ink("on_gold", "gold", bold=True)
    return "∙", _HOLE
