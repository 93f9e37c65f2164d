"""The paper for players on their own: a band each, with a name, the latest hands and the marks."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from ...records.ledger import Ledger
from ..art.canvas import Canvas, shortened
from ..art.look import Ink, Look
from .figures import (
    draw_marks,
    marks_for,
    standing,
    width_of_figures,
    write_hands,
    write_headings,
    write_pen_key,
)
from .marks import PENCIL, RULED

_BAND_HEIGHTS = (7, 5, 3)
_LEAST_IN_PLAY = 8


class Paper:
    """A band for each side: as tall as `room` allows, and never too short to show them all."""

    def __init__(
        self, sheet: Ledger, names: Sequence[str], winner: int | None, width: int, room: int
    ) -> None:
        self._sheet, self._names, self._winner = sheet, names, winner
        rules = sheet.rules
        self._marks = marks_for(rules)
        self._band = next((h for h in _BAND_HEIGHTS if 3 + rules.sides * (h + 1) <= room), 3)
        self._ruled_head = 2 + rules.sides * (self._band + 1) <= room
        self.cramped = self._band == 3 and (rules.sides == 2 or not self._ruled_head)
        self._top = 2 if self._ruled_head else 1
        self.width, self.height = width, self._top + rules.sides * (self._band + 1)
        fixed = width_of_figures(rules)
        spare = width - fixed - _LEAST_IN_PLAY - self._marks.narrowest - 3
        standings = (standing(sheet, side, winner) for side in range(rules.sides))
        self._margin = min(max(10, *map(cell_len, (*names, *standings))), spare) + 2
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
        figures = Region(self._margin + 1, 0, self._fold - self._margin - 1, self._band)
        marks = Region(self._fold + 1, 0, self.width - self._fold - 1, self._band)
        write_headings(canvas, figures, self._sheet.rules)
        canvas.write(marks.x + 1, 0, [(self._marks.key, PENCIL)], marks.width - 2)
        write_pen_key(canvas, figures.x, self.height - 1, look)
        hands = len(self._sheet.rows)
        apart = 2 if 2 * hands - 1 <= self._band else 1
        level_with_the_name = int(self._band > 5 and hands <= 3)
        for side, top in enumerate(tops):
            self._write_margin(canvas, side, top)
            area = figures.translate((0, top + level_with_the_name))
            write_hands(canvas, area, self._sheet, side, apart)
            draw_marks(canvas, marks.translate((0, top)), self._sheet, side, self._winner)
        return canvas

    def _write_margin(self, canvas: Canvas, side: int, top: int) -> None:
        room, score = self._margin - 2, self._sheet.rows[-1].totals[side]
        lines = [
            (shortened(self._names[side], room), Ink("name", bold=True)),
            (f"{score:^7}", Ink("paper", "pen", bold=True)),
            (standing(self._sheet, side, self._winner), PENCIL),
        ]
        apart = 2 if 2 * len(lines) - 1 <= self._band else 1
        top += (self._band - (len(lines) - 1) * apart - 1) // 2
        for place, span in enumerate(lines):
            canvas.write(1, top + place * apart, [span], room + 1)
