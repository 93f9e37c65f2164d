"""The review: every real decision of the finished hands, graded without hindsight."""

from dataclasses import dataclass
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.message import Message
from textual.widgets import Static
from textual.worker import get_current_worker

from ...bots import accuracy
from ...play.review import Decision, Review
from ...words.advice import verdict_words
from ...words.grammar import counted
from ...words.moves import move_words
from .. import keys
from ..art.canvas import Span, Spans, padded
from ..art.look import BOLD, MUTED, PLAIN, WARNING, Ink
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.rows import Rows
from .base import BaseScreen
from .decision import DecisionScreen
from .help import HelpScreen


@dataclass
class _Graded(Message, bubble=False):
    decision: Decision | None


class ReviewScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.CONFIRM, "open", "see it on the table", "see it on the table"),
        *(keys.REORDER, keys.BACK, keys.HELP),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self._decisions: list[Decision] = []
        self._done = 0
        self._costliest_first = True
        self._summary = Static(id="summary")
        self._rows = Rows(_describe)

    def content(self) -> ComposeResult:
        scope = f"hand {self._review.hand}" if self._review.hand else "the finished hands"
        yield TitleBar("Review", f"{scope}, judged by what each player could know")
        yield self._summary
        yield self._rows

    def on_mount(self) -> None:
        self._update()
        self._grade()

    @work(thread=True)
    def _grade(self) -> None:
        for decision in self._review.decisions(get_current_worker().cancelled_event.is_set):
            self.post_message(_Graded(decision))

    @on(_Graded)
    def _graded(self, graded: _Graded) -> None:
        if graded.decision:
            self._decisions.append(graded.decision)
        self._done += 1
        self._update()

    def action_reorder(self) -> None:
        self._costliest_first = not self._costliest_first
        self._update()

    @on(Rows.Opened)
    def action_open(self) -> None:
        if self._decisions:
            self.app.push_screen(DecisionScreen(self._listed(), self._rows.place))

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self, self._review.rules))

    def _listed(self) -> list[Decision]:
        if self._costliest_first:
            return sorted(self._decisions, key=lambda decision: -decision.grade.cost)
        return list(self._decisions)

    def _update(self) -> None:
        total = self._review.length
        spans = [span for seat in range(len(self._review.players)) for span in self._marks(seat)]
        if self._done < total:
            bar = _bar(self._done / total, 30, Ink("accent"))
            spans += [("\nGrading ", PLAIN), *bar, (f" {self._done} of {total}", PLAIN)]
        else:
            self._rows.empty = "No finished hand had a real choice in it."
            spans.append(("\nA cost is what a move gave away beside the best one.", MUTED))
        self._summary.update(content(spans))
        self._rows.show(self._listed())

    def _marks(self, seat: int) -> list[Span]:
        grades = [grade for scene, grade in self._decisions if scene.view.seat == seat]
        label = (padded(self._review.players[seat].name, 20) + " ", BOLD)
        if not grades:
            return [label, ("no real decisions\n", MUTED)]
        share, ink = accuracy(grades), Ink(f"side{self._review.rules.side_of(seat)}", bold=True)
        cost = sum(grade.cost for grade in grades)
        told = f" accuracy, {counted(len(grades), 'decision')}, cost {cost:.1f}\n"
        return [label, *_bar(share / 100, 16, ink), (f" {share:3.0f}%", ink), (told, PLAIN)]


def _describe(decision: Decision, width: int) -> Spans:
    scene, grade = decision
    assert scene.view.seat is not None
    return [
        (f"hand {scene.view.hand:<3} ", MUTED),
        (padded(scene.names[scene.view.seat], 14) + " ", BOLD),
        (padded(move_words(scene.view, grade.move), 26), PLAIN),
        (verdict_words(grade), WARNING if grade.cost else MUTED),
    ]


def _bar(share: float, width: int, ink: Ink) -> Spans:
    filled = round(share * width)
    return [("━" * filled, ink), ("─" * (width - filled), Ink("faint"))]
