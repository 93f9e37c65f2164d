"""The paper for partners: a column for each side, added up at the foot."""

from collections.abc import Sequence

from textual.geometry import Region, clamp

from ...records.ledger import Ledger
from ...words.grammar import together
from ..art.canvas import Canvas, Span, width_of
from ..art.look import Ink, Look
from ..art.names import short_name
from .figures import draw_marks, marks_for, standing, write_hands, write_headings, write_pen_key
from .marks import PENCIL, RULED, draw_track

_HEAD, _FOOT = 3, 2
_MARKS = 3
_FEWEST_HANDS, _HANDS_WANTED, _MOST_HANDS = 3, 6, 12


class TwoColumns:
    """Two columns of as many of the latest hands as `room` allows, and always the last."""

    def __init__(
        self, sheet: Ledger, names: Sequence[str], winner: int | None, width: int, room: int
    ) -> None:
        self._sheet, self._names, self._winner = sheet, names, winner
        # Partners who count pips keep figures only.
        self._marked = marks_for(sheet.rules).draw is not draw_track
        fixed = _HEAD + _FOOT + (_MARKS + 1) * self._marked
        self._hands = clamp(room - fixed - 1, 1, clamp(len(sheet.rows), _FEWEST_HANDS, _MOST_HANDS))
        self.cramped = self._hands < min(
            len(sheet.rows), _FEWEST_HANDS if self._marked else _HANDS_WANTED
        )
        self.width, self.height = width, fixed + self._hands

    def drawn(self, look: Look) -> Canvas:
        canvas, sheet = Canvas(self.width, self.height, "paper"), self._sheet
        half, foot = self.width // 2, _HEAD + self._hands
        canvas.fill(Region(half, 0, 1, self.height), RULED, "│")
        for y in 1, foot:
            canvas.text(1, y, "─" * (self.width - 2), RULED)
            canvas.text(half, y, "┼", RULED)
        write_pen_key(canvas, 2, foot, look)
        if self._marked:
            key = f" {marks_for(sheet.rules).key} ", PENCIL
            canvas.write(self.width - 1 - width_of([key]), foot, [key])
        for side, x in enumerate((1, half + 1)):
            column = Region(x, _HEAD, half - 1, self._hands)
            seats = sheet.rules.seats_of(side)
            room = (half - 5) // 2
            names = together([short_name(self._names[seat], room, self._names) for seat in seats])
            heading = names, Ink("name", bold=True)
            canvas.write(x + (half - width_of([heading])) // 2, 0, [heading])
            write_headings(canvas, column.translate((0, -1)), sheet.rules)
            write_hands(canvas, column, sheet, side)
            total: list[Span] = [
                (f"{standing(sheet, side, self._winner)}  ", PENCIL),
                (f"{sheet.rows[-1].totals[side]:>5} ", Ink("paper", "pen", bold=True)),
            ]
            canvas.write(column.right - width_of(total), foot + 1, total)
            if self._marked:
                area = Region(x, foot + _FOOT, column.width, _MARKS)
                draw_marks(canvas, area, sheet, side, self._winner)
        return canvas
