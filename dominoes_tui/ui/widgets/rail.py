"""The bottom rail: what just happened or what to do, and the count."""

from textual.reactive import reactive

from ...engine import Drew, Play, Played, Scored
from ..art.canvas import Canvas, Span, Spans, width_of
from ..art.look import BUTTON, GOLD, Ink
from ..text.words import count_sum, opening, overshoots, shows_count, turns_since
from .at_table import AtTable

CALLS = (None, 5, 10, 15, 20, 25, 30, 35)
_CALLS_WIDTH, _FEW_CALLS_WIDTH = 37, 15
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
        if width_of(self.message) + width_of(count) + 6 > canvas.width:
            count = []
        right = canvas.width - 2 - width_of(count)
        canvas.write(right, 0, count)
        if self.calling:
            words = self.message or [(self._latest_moves(0), ON_RAIL)]
            right = self._paint_calls(canvas, canvas.width - 5 - width_of(words))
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
            count, points = view.line.after(self.preview).count, view.points(self.preview)
            arrow = "->" if self.look.ascii else "→"  # A bare > would read as "greater than".
            spans += [(f" {arrow} {count}", ON_RAIL), *self._overshoot(view.seat, count, points)]
            return spans + [(" ", ON_RAIL), (f" +{points} ", BUTTON)] * bool(points)
        last = next((e for e in reversed(view.log) if isinstance(e, Played | Drew | Scored)), None)
        if isinstance(last, Scored):
            spans += [(" ", ON_RAIL), (f" ★ +{last.points} ", GOLD)]
        elif isinstance(last, Played):
            spans += self._overshoot(last.seat, last.count, 0)
        return spans

    def _overshoot(self, seat: int | None, count: int, points: int) -> list[Span]:
        rules = self.view.rules
        if seat is None or not overshoots(rules, count, points):
            return []
        needed = rules.target - self.view.scores[rules.side_of(seat)]
        return [(" ", ON_RAIL), (f" too many: needs {needed} ", BUTTON)]

    def _paint_calls(self, canvas: Canvas, room: int) -> int:
        """Every call, or where the words need the room only the chosen one between - and +."""
        if room < _FEW_CALLS_WIDTH and self.message:
            return canvas.width
        if room < _CALLS_WIDTH:
            left = canvas.width - 1 - _FEW_CALLS_WIDTH
            buttons = [
                ((" - ", BUTTON), "call(-1)"),
                (self._call_label(self.call), "call(1)"),
                ((" + ", BUTTON), "call(1)"),
            ]
        else:
            left = canvas.width - 1 - _CALLS_WIDTH
            buttons = [(self._call_label(call), f"set_call({call})") for call in CALLS]
        x = canvas.text(left, 0, "Call ", _STRONG)
        for span, action in buttons:
            x = canvas.button(x, 0, [span], action)
        return left

    def _call_label(self, call: int | None) -> Span:
        words = call or "no"
        return (f"[{words}]", GOLD) if call == self.call else (f" {words} ", ON_RAIL)
