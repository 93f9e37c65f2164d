"""The bottom rail: what just happened or what to do, and the count."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len
from textual.reactive import var

from ...engine import Drew, Played, Player, Scored
from ...language import trc
from ...play.cursor import CALLS
from ...play.scene import Phase, Scene
from ...words.count import count_sum, overshoots, short_of_entry, shows_count
from ...words.moves import TurnSummary, opening
from ...words.results import result
from ..art.canvas import Canvas, Span, width_of
from ..art.look import BUTTON, GOLD, WARNING, Ink
from ..art.names import short_name
from ..widgets.painted import Gesture
from .part import CallClicked, CallStepped, TablePart
from .words import childs_prompt, prompt, snag, too_few, too_many, turns_since, waiting

_ON_RAIL = Ink("on_rail")
_STRONG = Ink("on_rail", bold=True)
_GAP = (" ", _ON_RAIL)
_Buttons = list[tuple[Span, Gesture]]


class Notice(NamedTuple):
    words: str
    refusal: bool = False


class Rail(TablePart):
    GROUND = "rail"
    notice: var[Notice | None] = var(None)
    watch_notice = TablePart.redraw
    _turns: list[TurnSummary] | None = None
    """The latest, kept so that a cursor key need not word the hand again."""

    def forget(self) -> None:
        self._turns = None
        super().forget()

    def paint(self, canvas: Canvas) -> None:
        scene, (words, refusal), count = self.scene, self._message(), self._count()
        if scene.ended and scene.result:  # The corner has the hand's sum, and one is enough.
            count = []
        # A refusal or a question matters more than the count.
        if cell_len(words) + width_of(count) + 6 > canvas.width:
            count = []
        right = canvas.width - 2 - width_of(count)
        canvas.write(right, 0, count)
        if scene.rules.claim and scene.view.plays:
            room = canvas.width - 5 - cell_len(words or self._latest_moves(0))
            if room >= self._width(self._few_calls()) or not words:
                right = self._paint_calls(canvas, room)
        room = right - 4 if right < canvas.width - 2 else canvas.width - 3
        ink = WARNING if refusal else _STRONG if words else _ON_RAIL
        canvas.write(2, 0, [(words or self._latest_moves(room), ink)], room)

    def _message(self) -> Notice:
        """What is shown in place of the latest moves, if anything is."""
        if self.notice:
            return self.notice
        scene, room = self.scene, self.size.width - 3
        if scene.for_a_child and not result(scene):
            words = _fitted(scene, room, lambda each: childs_prompt(each, self.cursor))
            return Notice(words, refusal=bool(self.cursor.snag))
        if refusal := snag(scene.view, self.cursor):
            return Notice(refusal, refusal=True)
        return Notice(_fitted(scene, room, result) or prompt(scene, self.cursor))

    def _latest_moves(self, room: int) -> str:
        """Since the viewer's last turn. The oldest give way."""
        scene, view = self.scene, self.scene.view
        if self._turns is None:
            viewer = view.turn if view.seat is None else view.seat
            self._turns = turns_since(viewer, view, _with_short_names(scene, 12).names)
        told = [turn.words for turn in self._turns]
        watching = scene.phase is Phase.WATCHING
        while len(told) > 1 and (watching or cell_len(" · ".join(told)) > room):
            del told[0]
        if told and cell_len(told[0]) > room:
            return self._turns[-1].sentences[-1]
        return " · ".join(told) or opening(view.log[0], scene.names, view.rules)

    def _count(self) -> list[Span]:
        view = self.scene.view
        if not shows_count(view.rules):
            thinking = self.seated and self.scene.phase is Phase.COMPUTER and view.seat is not None
            return (
                [(waiting(self.scene), _STRONG)] if thinking and not view.rules.open_racks else []
            )
        spans = [(count_sum(view.line), _STRONG)] if view.line.laid else []
        if self.preview and (play := self.cursor.play(view)):
            count, points = view.line.after(play).count, view.points(play)
            arrow = "->" if self.look.ascii else "→"  # A bare > would read as "greater than".
            spans += [(f" {arrow} {count}", _ON_RAIL), *self._no_points(view.seat, count, points)]
            return [*spans, _GAP, (f" +{points} ", BUTTON)] if points else spans
        last = next((e for e in reversed(view.log) if isinstance(e, Played | Drew | Scored)), None)
        if isinstance(last, Scored):
            spans += [_GAP, (f" ★ +{last.points} ", GOLD)]
        elif isinstance(last, Played):
            spans += self._no_points(last.seat, last.count, 0)
        return spans

    def _no_points(self, seat: int | None, count: int, points: int) -> list[Span]:
        view = self.scene.view
        if seat is not None and overshoots(view.rules, count, points):
            return [_GAP, (f" {too_many(view, seat)} ", BUTTON)]
        if short_of_entry(view.rules, count, points):
            return [_GAP, (f" {too_few(view.rules)} ", BUTTON)]
        return []

    def _paint_calls(self, canvas: Canvas, room: int) -> int:
        """Every call, or where the words need the room only the chosen one between - and +."""
        buttons: _Buttons = [(self._call_label(call), CallClicked(call)) for call in CALLS]
        if room < self._width(buttons):
            buttons = self._few_calls()
        left = canvas.width - 1 - self._width(buttons)
        x = canvas.write(left, 0, [_call_heading()])
        for span, gesture in buttons:
            x = self.button(canvas, x, 0, [span], gesture)
        return left

    def _few_calls(self) -> _Buttons:
        less, more = CallStepped(-1), CallStepped(1)
        chosen = self._call_label(self.cursor.call)
        return [((" - ", BUTTON), less), (chosen, more), ((" + ", BUTTON), more)]

    def _width(self, buttons: _Buttons) -> int:
        return width_of([_call_heading(), *(span for span, _ in buttons)])

    def _call_label(self, call: int | None) -> Span:
        words = f"{call or trc('no points are called', 'no'):>2}"
        return (f"[{words}]", GOLD) if call == self.cursor.call else (f" {words} ", _ON_RAIL)


def _call_heading() -> Span:
    return trc("before the points that a player may call", "Call") + " ", _STRONG


def _with_short_names(scene: Scene, longest: int) -> Scene:
    players = (Player(short_name(it.name, longest, scene.names), it.bot) for it in scene.players)
    return replace(scene, players=tuple(players))


def _fitted(scene: Scene, room: int, word: Callable[[Scene], str]) -> str:
    """Long names give way to the rest of a sentence."""
    words = word(scene)
    for longest in (12, 8, 5):
        if cell_len(words) > room:
            words = word(_with_short_names(scene, longest))
    return words
