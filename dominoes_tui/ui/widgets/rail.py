"""The bottom rail: what just happened or what to do, and the count."""

from textual.reactive import reactive

from ...engine import Drew, Play, Played, Scored
from ..art.canvas import Canvas, Span, Spans, width_of
from ..art.look import BUTTON, GOLD, Ink
from ..text.words import count_sum, opening, shows_count, turns_since
from .at_table import AtTable

CALLS = (None, 5, 10, 15, 20, 25, 30, 35)
ON_RAIL = Ink("on_rail")
_STRONG = Ink("on_rail", bold=True)


class Rail(AtTable):
    GROUND = "rail"
    message: reactive[Spans] = reactive(())
    """Shown in place of the latest moves."""
    preview: reactive[Play | None] = reactive(None)
    call: reactive[int | None] = reactive(None)
    calling = reactive(False)

    def paint(self, canvas: Canvas) -> None:
        count = self._count()
        # A refusal or a question matters more than the count.
        if width_of(self.message) + width_of(count) + 4 > canvas.width:
            count = []
        right = canvas.width - 2 - width_of(count)
        canvas.write(right, 0, count)
        if self.calling and width_of(self.message) < canvas.width - 44:
            right = self._paint_calls(canvas)
        room = right - 4 if right < canvas.width - 2 else canvas.width - 3
        canvas.write(2, 0, self.message or [(self._latest_moves(room), ON_RAIL)], room)

    def _latest_moves(self, room: int) -> str:
        view = self.view
        seat = view.turn if view.seat is None else view.seat
        told = [turn.words for turn in turns_since(seat, view.log, self.names)]
        while len(told) > 1 and width_of([(" · ".join(told), ON_RAIL)]) > room:
            del told[0]
        return " · ".join(told) or opening(view.log[0], self.names)

    def _count(self) -> list[Span]:
        view = self.view
        if not shows_count(view.rules):
            return []
        spans = [(count_sum(view.line), _STRONG)] if view.line.laid else []
        if self.preview:
            points = view.points(self.preview)
            spans.append((f" → {view.line.after(self.preview).count}", ON_RAIL))
            return spans + [(" ", ON_RAIL), (f" +{points} ", BUTTON)] * bool(points)
        last = next((e for e in reversed(view.log) if isinstance(e, Played | Drew | Scored)), None)
        if isinstance(last, Scored):
            spans += [(" ", ON_RAIL), (f" ★ +{last.points} ", GOLD)]
        return spans

    def _paint_calls(self, canvas: Canvas) -> int:
        left = canvas.width - 40
        x = canvas.text(left, 0, "Call ", _STRONG)
        for call in CALLS:
            words = "no" if call is None else str(call)
            span = (f"[{words}]", GOLD) if call == self.call else (f" {words} ", ON_RAIL)
            x = canvas.button(x, 0, [span], f"set_call({call})")
        return left
