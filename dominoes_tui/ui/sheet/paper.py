"""The paper: a band for each side with its name, its latest hands in figures, and its marks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from ...engine import Rules
from ...records.ledger import Ledger
from ...words import sheet as words
from ..art.canvas import Canvas, shortened
from ..art.look import Ink, Look
from .marks import PEN, PENCIL, RED_PEN, RULED, Run, draw_houses, draw_tallies, draw_track
from .pegboard import NARROWEST, draw_pegboard

_BAND_HEIGHTS = (7, 5, 3)
_HAND, _FIGURE, _LEAST_IN_PLAY = 5, 6, 8


class _Marks(NamedTuple):
    draw: Callable[[Canvas, Region, Run], None]
    key: str
    narrowest: int


def _marks_for(rules: Rules) -> _Marks:
    if rules.game.exact_finish:
        return _Marks(draw_pegboard, words.PEG_KEY, NARROWEST)
    if rules.game.points_for:
        return _Marks(draw_houses, words.HOUSE_KEY, 28)
    if rules.hand_scores == "one":
        return _Marks(draw_tallies, words.TALLY_KEY, 26)
    return _Marks(draw_track, words.TRACK_KEY, 30)


class Paper:
    """As tall as `room` allows, and never too short to show every side."""

    def __init__(
        self, sheet: Ledger, names: Sequence[str], winner: int | None, width: int, room: int
    ) -> None:
        self._sheet, self._names, self._winner = sheet, names, winner
        rules = sheet.rules
        self._marks = _marks_for(rules)
        self._band = next((h for h in _BAND_HEIGHTS if 3 + rules.sides * (h + 1) <= room), 3)
        self._ruled_head = 2 + rules.sides * (self._band + 1) <= room
        self.cramped = self._band == 3 and (rules.sides == 2 or not self._ruled_head)
        self._top = 2 if self._ruled_head else 1
        self.width, self.height = width, self._top + rules.sides * (self._band + 1)
        self._figures = ["end", "total"] if rules.game.scores_leftovers else ["total"]
        fixed = _HAND + _FIGURE * len(self._figures) + 2
        spare = width - fixed - _LEAST_IN_PLAY - self._marks.narrowest - 3
        lines = (line for side in range(rules.sides) for line in self._name_lines(side))
        self._margin = min(max(10, *map(cell_len, lines)), spare) + 2
        rest = width - self._margin - fixed - 1
        in_play = max(min(rest * 3 // 10, rest - self._marks.narrowest), _LEAST_IN_PLAY)
        self._fold = self._margin + fixed + in_play
        """The column of the line between the figures and the marks."""

    def drawn(self, look: Look) -> Canvas:
        canvas = Canvas(self.width, self.height, "paper")
        sides = range(self._sheet.rules.sides)
        tops = [self._top + side * (self._band + 1) for side in sides]
        for x in (self._margin, self._fold):
            canvas.fill(Region(x, 0, 1, self.height), RULED, "│")
        for y in [top + self._band for top in tops] + ([1] if self._ruled_head else []):
            canvas.text(1, y, "─" * (self.width - 2), RULED)
            for x in (self._margin, self._fold):
                canvas.text(x, y, "┴" if y == self.height - 1 else "┼", RULED)
        self._write_head(canvas)
        if look.colours != "none":
            pen = "yellow" if look.theme == "contrast" and look.colours != "16" else "red"
            key = f" {pen}: {words.THIS_HAND} "
            canvas.text(self._margin + 1, self.height - 1, key, Ink("red_pen"))
        furthest = max(self._sheet.rows[-1].totals)
        for side, top in enumerate(tops):
            self._write_margin(canvas, side, top)
            self._write_figures(canvas, side, top)
            area = Region(self._fold + 1, top, self.width - self._fold - 1, self._band)
            totals = [0, *(row.totals[side] for row in self._sheet.rows)]
            if stamp := words.stamp(self._sheet, side, self._winner):
                _draw_stamp(canvas, area, stamp)
            else:
                self._marks.draw(canvas, area, Run(totals, self._sheet.rules.target, furthest))
        return canvas

    def _name_lines(self, side: int) -> list[str]:
        first, *partner = (self._names[seat] for seat in self._sheet.rules.seats_of(side))
        lines = [first, *(f"& {name}" for name in partner)]
        return lines if self._band > 3 and cell_len(" ".join(lines)) > 12 else [" ".join(lines)]

    def _write_head(self, canvas: Canvas) -> None:
        middle = words.IN_PLAY if self._sheet.rules.game.points_for else ""
        self._write_row(canvas, 0, "hand", middle, self._figures, PENCIL, PENCIL)
        canvas.write(self._fold + 2, 0, [(self._marks.key, PENCIL)], self.width - self._fold - 3)

    def _write_margin(self, canvas: Canvas, side: int, top: int) -> None:
        room = self._margin - 2
        lines = [(shortened(name, room), Ink("name", bold=True)) for name in self._name_lines(side)]
        score = self._sheet.rows[-1].totals[side]
        lines += [(f"{score:^7}", Ink("paper", "pen", bold=True))]
        lines += [(words.standing(self._sheet, side, self._winner), PENCIL)]
        apart = 2 if 2 * len(lines) - 1 <= self._band else 1
        top += (self._band - (len(lines) - 1) * apart - 1) // 2
        for place, span in enumerate(lines):
            canvas.write(1, top + place * apart, [span], room + 1)

    def _write_figures(self, canvas: Canvas, side: int, top: int) -> None:
        rows, rules = self._sheet.rows, self._sheet.rules
        room = self._fold - self._margin - _HAND - _FIGURE * len(self._figures) - 2
        first = max(len(rows) - self._band, 0)
        apart = 2 if 2 * len(rows) - 1 <= self._band else 1
        if self._band > 5 and len(rows) <= 3:
            top += 1  # Level with the name.
        for place, row in enumerate(rows[first:]):
            ink = RED_PEN._replace(bold=False) if row is rows[-1] else PEN
            figures = {"end": str(row.at_end[side] or "–"), "total": str(row.totals[side])}
            self._write_row(
                canvas,
                top + place * apart,
                str(first + place + 1),
                words.how(row, side, rules, room),
                [figures[name] for name in self._figures],
                ink,
                ink._replace(bold=True),
            )

    def _write_row(
        self,
        canvas: Canvas,
        y: int,
        hand: str,
        middle: str,
        figures: Sequence[str],
        ink: Ink,
        total_ink: Ink,
    ) -> None:
        x = canvas.text(self._margin + 1, y, f"{hand:>{_HAND - 1}}", PENCIL)
        canvas.text(x + 2, y, middle, ink)
        for place, figure in enumerate(reversed(figures)):
            right = self._fold - 1 - place * _FIGURE
            canvas.text(right - len(figure), y, figure, ink if place else total_ink)


def _draw_stamp(canvas: Canvas, area: Region, text: str) -> None:
    text = f" {' '.join(text.upper())} "
    x, y = area.x + max((area.width - len(text) - 2) // 2, 0), area.y + (area.height - 3) // 2
    for row, line in enumerate((f"╔{'═' * len(text)}╗", f"║{text}║", f"╚{'═' * len(text)}╝")):
        canvas.text(x, y + row, line, RED_PEN)
