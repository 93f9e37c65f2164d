"""The review: every real decision of the finished hands, graded without hindsight."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...bots import accuracy, grade
from ...engine import Move, Rules, View
from ...records import Record
from ..art.canvas import Spans, padded
from ..art.look import BOLD, MUTED, PLAIN, WARNING, Ink
from ..art.writer import Writer
from ..text.advice import verdict_words
from ..text.words import counted, move_words
from ..thinking import Stop, think
from ..widgets.bars import BACK, HELP, QUIT, Key, TitleBar
from ..widgets.page import Page
from ..widgets.rows import Rows
from .base import BaseScreen, keys
from .decision import Decision, DecisionScreen

_BAR = 30


def choices_in(record: Record, hand: int | None) -> Iterator[tuple[View, Move]]:
    """Each move with an alternative, and its maker's view. An unfinished hand is still secret."""
    steps = list(record.replay())
    last = steps[-1].match
    finished = last.hand_number - (last.turn is not None)
    for (before, _, _), (_, move, _) in pairwise(steps):
        wanted = before.hand_number <= finished and hand in (None, before.hand_number)
        # Under the claim rule even a forced tile leaves the call to decide.
        if wanted and move is not None and (record.rules.claim or len(before.legal_moves()) > 1):
            yield before.view(before.turn), move


class ReviewScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(open="enter", reorder="c")

    def __init__(self, record: Record, hand: int | None = None) -> None:
        super().__init__()
        self._rules, self._hand = record.rules, hand
        self._names = [player.name for player in record.players]
        self._choices = list(choices_in(record, hand))
        self._decisions: list[Decision] = []
        self._done = 0
        self._costliest_first = True
        self._summary = Page(self._write_summary)
        self._rows = Rows(self._describe)

    def content(self) -> ComposeResult:
        scope = f"hand {self._hand}" if self._hand else "the finished hands"
        yield TitleBar("REVIEW", f"{scope}, judged by what each player could know")
        yield self._summary
        yield self._rows

    def on_mount(self) -> None:
        self._update()
        self.run_worker(self._grade_all)  # type: ignore[arg-type]

    def rules_for_help(self) -> Rules:
        return self._rules

    async def _grade_all(self) -> None:
        for view, move in self._choices:
            if decision := await think(partial(self._grade, view, move)):
                self._decisions.append(decision)
            self._done += 1
            self._update()

    def _grade(self, view: View, move: Move, stop: Stop) -> Decision | None:
        graded = grade(view, move, stop=stop)
        return Decision(view, graded) if graded else None

    def _listed(self) -> list[Decision]:
        return sorted(self._decisions, key=lambda d: -d.grade.cost * self._costliest_first)

    def _update(self) -> None:
        working = self._done < len(self._choices)
        self._rows.empty = "" if working else "No finished hand had a real choice in it."
        self._rows.show(self._listed())
        self._summary.refresh()
        order = "in order of play" if self._costliest_first else "costliest first"
        self.key_bar.keys = (
            Key("enter", "see it on the table", "open"),
            Key("c", order, "reorder"),
            BACK._replace(label="cancel") if working else BACK,
            HELP,
            QUIT,
        )

    def action_reorder(self) -> None:
        self._costliest_first = not self._costliest_first
        self._update()

    def action_open(self) -> None:
        if self._decisions:
            self.app.push_screen(DecisionScreen(self._listed(), self._rows.place, self._names))

    def _write_summary(self, page: Writer) -> None:
        page.line()
        for seat, name in enumerate(self._names):
            grades = [d.grade for d in self._decisions if d.view.seat == seat]
            label = [(padded(name, 20) + " ", BOLD)]
            if not grades:
                page.line([*label, ("no real decisions", MUTED)])
                continue
            share, ink = accuracy(grades), Ink(f"side{self._rules.side_of(seat)}", bold=True)
            cost = sum(graded.cost for graded in grades)
            told = f" accuracy, {counted(len(grades), 'decision')}, cost {cost:.1f}"
            page.line(
                [*label, *_bar(share / 100, 16, ink), (f" {share:3.0f}%", ink), (told, PLAIN)]
            )
        page.line()
        total = len(self._choices)
        if self._done < total:
            bar = _bar(self._done / total, _BAR, Ink("accent"))
            page.line([("Grading ", PLAIN), *bar, (f" {self._done} of {total}", PLAIN)])
        else:
            page.line(
                [("A cost is the points a move gave away, on average, beside the best one.", MUTED)]
            )
        page.line()

    def _describe(self, decision: Decision, width: int) -> Spans:
        view, graded = decision
        assert view.seat is not None
        return [
            (f"hand {view.hand:<3}", MUTED),
            (padded(self._names[view.seat], 14) + " ", BOLD),
            (padded(move_words(view, graded.move), 26), PLAIN),
            (verdict_words(graded), WARNING if graded.cost else MUTED),
        ]


def _bar(share: float, width: int, ink: Ink) -> Spans:
    filled = round(share * width)
    return [("━" * filled, ink), ("─" * (width - filled), Ink("faint"))]
