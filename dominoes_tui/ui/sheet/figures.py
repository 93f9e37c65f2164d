"""What both kinds of paper write for a side: a row of figures a hand, and the game's marks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from ...engine import Rules
from ...language import tr, trc
from ...records.ledger import Ledger, Row
from ...words import sheet as words
from ...words.grammar import series
from ...words.house_rules import BONUSES
from ...words.results import love_call
from ..art.canvas import Canvas
from ..art.look import Ink, Look
from .marks import PEN, PENCIL, RED_PEN, SideScores, draw_houses, draw_tallies, draw_track
from .pegboard import NARROWEST, draw_pegboard

_HAND, _FIGURE = 5, 6


class Marks(NamedTuple):
    """How a game's score is marked by hand."""

    draw: Callable[[Canvas, Region, SideScores], None]
    key: str
    narrowest: int


def marks_for(rules: Rules) -> Marks:
    if rules.game.exact_finish:
        return Marks(draw_pegboard, tr("● now  ○ before  ◆ must be hit exactly"), NARROWEST)
    if rules.game.points_for:
        return Marks(draw_houses, tr("a stroke is 5, a house 50"), 28)
    if rules.hand_scores == "one":
        return Marks(draw_tallies, tr("a stroke for each point"), 26)
    return Marks(draw_track, tr("a tile for each hand won"), 30)


def draw_marks(canvas: Canvas, area: Region, sheet: Ledger, side: int, winner: int | None) -> None:
    """Draw a side's score in its game's marks. Their labels go on the row below `area`."""
    if words_stamped := stamp(sheet, side, winner):
        text = f" {' '.join(words_stamped.upper())} "
        x, y = area.x + max((area.width - len(text) - 2) // 2, 0), area.y + (area.height - 3) // 2
        for row, line in enumerate((f"╔{'═' * len(text)}╗", f"║{text}║", f"╚{'═' * len(text)}╝")):
            canvas.text(x, y + row, line, RED_PEN)
    else:
        totals = [0, *(row.totals[side] for row in sheet.rows)]
        run = SideScores(totals, sheet.rules.target, max(sheet.rows[-1].totals))
        marks_for(sheet.rules).draw(canvas, area, run)


def write_pen_key(canvas: Canvas, x: int, y: int, look: Look) -> None:
    if look.colours != "none":
        yellow = look.theme == "contrast" and look.colours != "16"
        key = tr("yellow: this hand") if yellow else tr("red: this hand")
        canvas.text(x, y, f" {key} ", Ink("red_pen"))


def width_of_figures(rules: Rules) -> int:
    """The width of a hand's row, less its words on how the points came."""
    return _HAND + _FIGURE * (1 + rules.game.scores_leftovers) + 2


def write_headings(canvas: Canvas, row: Region, rules: Rules) -> None:
    hand, _, end, total = words.headings()
    middle = trc("column of the points scored as tiles are laid", "in play")
    figures = [end, total] if rules.game.scores_leftovers else [total]
    _write_row(canvas, row, hand, middle if rules.game.points_for else "", figures, PENCIL, PENCIL)


def write_hands(canvas: Canvas, area: Region, sheet: Ledger, side: int, apart: int = 1) -> None:
    """Write a row for each of the latest hands, as many as the area holds."""
    rules, room = sheet.rules, area.width + 1 - width_of_figures(sheet.rules)
    first = max(len(sheet.rows) - area.height, 0)
    for place, row in enumerate(sheet.rows[first:]):
        ink = RED_PEN._replace(bold=False) if row is sheet.rows[-1] else PEN
        end = [str(row.at_end[side] or "–")] if rules.game.scores_leftovers else []
        _write_row(
            canvas,
            area.translate((0, place * apart)),
            str(first + place + 1),
            how(row, side, rules, room),
            [*end, str(row.totals[side])],
            ink,
            ink._replace(bold=True),
        )


def _write_row(
    canvas: Canvas,
    row: Region,
    hand: str,
    middle: str,
    figures: Sequence[str],
    ink: Ink,
    total_ink: Ink,
) -> None:
    x = canvas.text(row.x, row.y, f"{hand:>{_HAND - 1}}", PENCIL)
    canvas.text(x + 2, row.y, middle, ink)
    for place, figure in enumerate(reversed(figures)):
        right = row.right - 1 - place * _FIGURE
        canvas.text(right - cell_len(figure), row.y, figure, ink if place else total_ink)


def how(row: Row, side: int, rules: Rules, room: int) -> str:
    """How a side came by a hand's points, in the fullest words that fit."""
    scores = [str(each.points) for each in row.scored if rules.side_of(each.seat) == side]
    if rules.game.points_for:
        ways = [" ".join(f"{score:>2}" for score in scores), " ".join(scores)]
        return next(
            (way for way in ways if len(way) <= room),
            tr("{points} in all", points=row.in_play[side]),
        )
    own = (each for each in row.scored if rules.side_of(each.seat) == side)
    notes = [f"{tr(BONUSES[each.bonus].name)} {each.points}" for each in own if each.bonus]
    if row.result and row.result.winner == side:
        bonuses = [tr(BONUSES[part.kind].name) for part in row.result.parts if part.kind in BONUSES]
        notes += bonuses or [
            trc("how a hand was won", "block")
            if row.result.went_out is None
            else trc("how a hand was won", "went out")
        ]
    wiped = [tr("back to 0")] if row.wiped else []  # It explains the total, so it gives way last.
    ways = [series(notes[:most] + wiped) for most in range(len(notes), -1, -1)]
    return next((way for way in ways if len(way) <= room), "")


def standing(sheet: Ledger, side: int, winner: int | None) -> str:
    """What stands under a side's score: `needs 35`."""
    totals, rules = sheet.rows[-1].totals, sheet.rules
    if winner is not None:
        return trc("under a score", "won") if side == winner else ""
    if rules.love and any(totals) and not totals[side]:
        return trc("under a score", "on love")
    if totals[side] < rules.target:
        return trc("under a score", "needs {points}", points=rules.target - totals[side])
    return trc("under a score", "plays on")


def stamp(sheet: Ledger, side: int, winner: int | None) -> str:
    """What is stamped across a side that has been beaten to love."""
    beaten = sheet.rules.love and winner is not None and not sheet.rows[-1].totals[side]
    return love_call(sheet.rules) if beaten else ""
