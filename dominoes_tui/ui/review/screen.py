"""The review: a graph of the win chance, each decision with its top moves, and luck and skill."""

from typing import ClassVar

from rich.cells import cell_len
from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ...coach.review import Review
from ...coach.review_cursor import ReviewCursor
from ...engine import Rules
from ...language import tr, trc
from ...play.replay import Replay
from ...play.scene import Scene
from ...words import review as words
from ...words.reasons import reason_words
from ...words.results import result
from .. import keys
from ..art.canvas import Span
from ..art.look import ACCENT, MUTED, PLAIN
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..table.tracker_screen import TrackerScreen
from ..theme import content
from ..widgets.bars import KeyBar, TitleBar
from .decisions import Decisions
from .demonstration_screen import DemonstrationScreen
from .graph import Graph
from .position import KnownTiles, MarkedFelt, TopMoves
from .verdicts import DecisionClicked


class ReviewScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(*keys.DECISIONS, keys.WATCH, keys.PLAY_ON, keys.LUCK, keys.BACK, keys.HELD),
        *(keys.reused(keys.CONFIRM, "play_on", "", show=False), keys.TRACKER),
        *(keys.REORDER, keys.EVERYONE, *keys.REVIEWED_HANDS),
        *(keys.FIRST, keys.reused(keys.LAST, "luck", "", show=False)),
    ]
    DEFAULT_CSS = """
    ReviewScreen {
        TitleBar { text-wrap: nowrap; text-overflow: ellipsis; }
        Graph { height: 5; }
        #below { height: 1fr; }
        Decisions { display: none; }
        MarkedFelt { height: 1fr; }
        #luck { padding: 0 1; }
        #why { min-height: 2; padding: 0 1; }
        &.-middling Graph { height: 6; }
        &.-middling #why { min-height: 3; }
        &.-tall Graph { height: 10; margin-bottom: 1; }
        &.-tall TopMoves { margin-top: 1; }
        &.-tall #why { min-height: 2; margin-top: 1; }
        &.-wide Decisions { display: block; }
    }
    """

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.cursor = ReviewCursor(review)
        self._title, self._why = TitleBar(tr("Review")), Static(id="why")
        self._graph, self._list = Graph(self.cursor), Decisions(self.cursor)
        self._luck = Static(id="luck")
        self._position = (MarkedFelt(review.opening), KnownTiles(), TopMoves())

    @staticmethod
    def up_to(scene: Scene, replay: Replay) -> "ReviewScreen":
        """Of the hand that has just ended, or of the whole match once that has."""
        return ReviewScreen(Review(replay, scene.view.hand if scene.view.winner is None else None))

    @property
    def rules(self) -> Rules:
        return self.cursor.review.rules

    def content(self) -> ComposeResult:
        yield self._title
        yield self._graph
        yield Horizontal(self._list, Vertical(*self._position, self._luck, self._why), id="below")

    def on_mount(self) -> None:
        self._show()
        self._review()

    async def reword(self) -> None:
        self._title.heading = tr("Review")
        for part in self._position:
            part.decision = None
        self._show()

    @work
    async def _review(self) -> None:
        review = self.cursor.review
        for number in review.numbers:
            steps = review.step_by_step(number)
            while so_far := await BackgroundJob(next, steps, None):
                self.cursor.add(so_far)
                self._show()

    def _show(self) -> None:
        cursor, decision = self.cursor, self.cursor.decision
        self._title.note = _heading(cursor, self.app.size.width - len(self._title.heading) - 4)
        for part in self._position:
            part.display, part.decision = bool(decision), decision
        felt = self._position[0]
        felt.display, self._luck.display = True, not decision
        if cursor.hands and not decision:
            felt.scene = cursor.hands[-1].ending
        if cursor.complete and cursor.hands:
            lines = (words.luck_and_skill(cursor.review, cursor.hands, it) for it in cursor.seats)
            self._luck.update(Content("\n".join(lines)))
        self._graph.redraw()
        self._list.show()
        self._why.update(content(_explanation(cursor)))
        everyone = cursor.seats == cursor.review.everyone
        self.query_one(KeyBar).labels = {
            "back": "" if cursor.complete else tr("cancel"),
            "reorder": tr("in order") if cursor.costliest_first else "",
            "everyone": tr("people only") if everyone else "",
        }
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        review, decision = self.cursor.review, self.cursor.decision
        return {
            "play_on": decision is not None,
            "tracker": decision is not None,
            "watch": decision is not None and decision.grade.reason.example is not None,
            "held": decision is not None,
            "luck": decision is not None,
            "hand": len(review.numbers) > 1,
            "everyone": review.people != review.everyone,
        }.get(action, True)

    @on(DecisionClicked)
    def _decision_clicked(self, click: DecisionClicked) -> None:
        self._go_to(click.place)

    def _go_to(self, place: int) -> None:
        self.cursor.go_to(place)
        self._show()

    def action_row(self, by: int) -> None:
        self._go_to(self.cursor.place + by)

    def action_first(self) -> None:
        self._go_to(0)

    def action_luck(self) -> None:
        self._go_to(len(self.cursor.listed))

    def action_hand(self, by: int) -> None:
        self.cursor.turn_hand(by)
        self._show()

    def action_reorder(self) -> None:
        self.cursor.switch_order()
        self._show()

    def action_everyone(self) -> None:
        self.cursor.switch_seats()
        self._show()

    def action_play_on(self) -> None:
        if decision := self.cursor.decision:
            self.app.practise(self.cursor.review.practice(decision))

    def action_tracker(self) -> None:
        if decision := self.cursor.decision:
            self.app.push_screen(TrackerScreen(decision.scene))

    def action_watch(self, look_back: bool = False) -> None:
        if decision := self.cursor.decision:
            scene, reason = decision.scene, decision.grade.reason
            hindsight = self.cursor.review.hindsight(decision)
            self.app.push_screen(DemonstrationScreen(scene, reason, hindsight, look_back))

    def action_held(self) -> None:
        self.action_watch(look_back=True)


def _heading(cursor: ReviewCursor, room: int) -> str:
    """Where the cursor is, and how far the work has got."""
    parts, done = [], len(cursor.hands)
    if (hand := cursor.hand) and cursor.moment:
        number, of = cursor.number_of(cursor.moment), len(cursor.listed)
        parts.append(tr("Hand {hand} · decision {n} of {of}", hand=hand.number, n=number, of=of))
        if cursor.complete and cell_len(parts[0]) + 3 + cell_len(result(hand.ending)) <= room:
            parts.append(result(hand.ending))
    elif done == 1:
        parts.append(tr("Hand {hand}", hand=cursor.hands[0].number))
    elif done:
        first, last = cursor.hands[0].number, cursor.hands[-1].number
        parts.append(tr("Hands {first} to {last}", first=first, last=last))
    if not cursor.complete:
        at, of = sum(hand.complete for hand in cursor.hands) + 1, len(cursor.review.numbers)
        parts.append(tr("reviewing hand {n:,} of {of:,}…", n=at, of=of))
    return " · ".join(parts)


def _explanation(cursor: ReviewCursor) -> list[Span]:
    if cursor.decision:
        scene, grade = cursor.decision
        why = reason_words(scene.view, scene.names, grade.reason)
        return [(trc("before a reason", "Why") + "  ", ACCENT), (why, PLAIN)]
    if cursor.hands and cursor.complete:
        return [(tr(words.ABOUT_LUCK), MUTED)]
    if cursor.complete:
        return [(tr(words.NOTHING_TO_REVIEW), MUTED)]
    return [(tr("Working it out…"), MUTED)]
