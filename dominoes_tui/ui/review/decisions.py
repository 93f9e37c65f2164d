"""The list of decisions, which ends with luck and skill."""

from textual.geometry import Region, clamp

from ...coach.review import Moment
from ...coach.weighing import Verdict
from ...engine import Play
from ...words.review import LUCK_AND_SKILL
from ..art.canvas import Canvas, Spans, width_of
from ..art.look import ACCENT, BOLD, MUTED, PLAIN, Ink
from ..art.tiles import draw_tile
from .labels import fall, list_title, loss, placed, tally, whose
from .marks import PlaceClicked, ReviewPart, ink_of, signed

_ROWS, _TEXT = 3, 15
_SOUND_AND_NOT: tuple[tuple[Verdict, ...], ...] = ("best",), ("slip", "mistake", "blunder")


class Decisions(ReviewPart):
    _top = 0

    def paint(self, canvas: Canvas) -> None:
        cursor = self.cursor
        _both_ends(canvas, 1, 0, [(list_title(cursor), Ink("muted", bold=True))], [("cost", MUTED)])
        room = max((canvas.height - 4) // _ROWS, 1)
        self._top = clamp(self._top, cursor.place - room + 1, cursor.place)
        for place in range(self._top, min(self._top + room, len(cursor.listed) + 1)):
            row = Region(0, 1 + (place - self._top) * _ROWS, canvas.width, _ROWS)
            self.offer(row, PlaceClicked(place))
            if place == cursor.place:
                canvas.fill(row, Ink(on="bar"))
                canvas.text(0, row.y + 1, "▶", ACCENT)
            if place < len(cursor.listed):
                self._paint_decision(canvas, row.y + 1, place + 1, cursor.listed[place])
            else:
                canvas.text(6, row.y + 1, LUCK_AND_SKILL, BOLD)
        canvas.text(1, canvas.height - 3, "─" * (canvas.width - 2), Ink("faint"))
        for y, verdicts in enumerate(_SOUND_AND_NOT, canvas.height - 2):
            counts = [(f"{tally(cursor.listed, each)}  ", ink_of(each)) for each in verdicts]
            canvas.write(1, y, counts)

    def _paint_decision(self, canvas: Canvas, y: int, number: int, moment: Moment) -> None:
        grade, move = moment.grade, moment.move
        assert grade is not None
        canvas.text(1, y, f"{number:3}", BOLD)
        words, ink = str(move), ink_of(grade.verdict)
        if isinstance(move, Play):
            draw_tile(canvas, 6, y, move.tile, upright=False, size="small", look=self.look)
            words = placed(moment.scene.view, move)
        canvas.write(
            _TEXT, y - 1, [(whose(self.cursor, number - 1), MUTED)], canvas.width - _TEXT - 1
        )
        if _TEXT + len(words) + len(loss(grade)) + 2 > canvas.width:
            words = words.replace("the ", "")
        _both_ends(canvas, _TEXT, y, [(words, PLAIN)], [(loss(grade), ink)])
        _both_ends(canvas, _TEXT, y + 1, [signed(grade.verdict)], [(fall(grade), MUTED)])

    def on_mouse_scroll_down(self) -> None:
        self.post_message(PlaceClicked(self.cursor.place + 1))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(PlaceClicked(self.cursor.place - 1))


def _both_ends(canvas: Canvas, x: int, y: int, left: Spans, right: Spans) -> None:
    start = canvas.width - 1 - width_of(right)
    canvas.write(x, y, left, start - x - 1)
    canvas.write(start, y, right)
