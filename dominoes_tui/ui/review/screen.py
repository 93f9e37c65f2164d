"""The review: a graph of the win chance, each decision with its top moves, and luck and skill."""

from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ...coach.review import Decision, Review
from ...coach.review_cursor import ReviewCursor
from .. import keys
from ..art.look import ACCENT, MUTED, PLAIN
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..screens.help import HelpScreen
from ..theme import content
from ..widgets.bars import KeyBar, TitleBar
from .decision_screen import DecisionScreen
from .decisions import Decisions
from .graph import Graph
from .labels import footnote, heading, why
from .luck import LuckAndSkill
from .marks import PlaceClicked, ReviewPart
from .position import Held, MarkedFelt, TopMoves


class ReviewScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(*keys.DECISIONS, *keys.REVIEWED_HANDS, keys.TRY_AGAIN, keys.LUCK, keys.BACK),
        *(keys.REORDER, keys.EVERYONE, keys.FIRST),
        keys.HELP,
    ]
    DEFAULT_CSS = """
    ReviewScreen {
        TitleBar { text-wrap: nowrap; text-overflow: ellipsis; }
        Graph { height: 5; }
        #below { height: 1fr; }
        Decisions { width: 40; height: 100%; display: none; }
        MarkedFelt, LuckAndSkill { height: 1fr; }
        Held { height: 1; }
        TopMoves { height: 3; }
        #why { min-height: 2; padding: 0 1; }
        &.-middling Graph { height: 6; }
        &.-middling #why { min-height: 3; }
        &.-middling Held { height: 2; }
        &.-tall Graph { height: 10; margin-bottom: 1; }
        &.-tall Held { height: 3; }
        &.-tall TopMoves { height: 4; margin-top: 1; }
        &.-tall #why { min-height: 2; margin-top: 1; }
        &.-wide Decisions { display: block; }
    }
    """

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.cursor = ReviewCursor(review)
        self._title, self._why = TitleBar("Review"), Static(id="why")
        self._luck = LuckAndSkill(self.cursor)
        self._position = (MarkedFelt(review.opening), Held(), TopMoves())

    def content(self) -> ComposeResult:
        yield self._title
        yield Graph(self.cursor)
        yield Horizontal(
            Decisions(self.cursor), Vertical(*self._position, self._luck, self._why), id="below"
        )

    def on_mount(self) -> None:
        self._show()
        self._review()

    @work
    async def _review(self) -> None:
        review = self.cursor.review
        for number in review.numbers:
            self.cursor.add(await BackgroundJob(review.of_hand, number))
            self._show()

    def _show(self) -> None:
        cursor, moment = self.cursor, self.cursor.moment
        decision = Decision(moment.scene, moment.grade) if moment and moment.grade else None
        self._title.note = heading(cursor)
        for part in self._position:
            part.display, part.decision = bool(decision), decision
        self._luck.display = not decision
        for each in self.query(ReviewPart):
            each.redraw()
        said = (
            [("Why  ", ACCENT), (why(decision), PLAIN)] if decision else [(footnote(cursor), MUTED)]
        )
        self._why.update(content(said))
        self.query_one(KeyBar).labels = {
            "back": "back" if cursor.complete else "cancel",
            "reorder": "in order" if cursor.costliest_first else "costliest first",
            "everyone": "everyone" if cursor.seats == cursor.review.people else "people only",
        }
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        review = self.cursor.review
        return {
            "try_again": self.cursor.moment is not None,
            "hand": len(review.numbers) > 1,
            "everyone": review.people != review.everyone,
        }.get(action, True)

    @on(PlaceClicked)
    def _place_clicked(self, click: PlaceClicked) -> None:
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

    def action_try_again(self) -> None:
        decisions = [Decision(each.scene, each.grade) for each in self.cursor.listed if each.grade]
        self.app.push_screen(DecisionScreen(decisions, self.cursor.place))

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self, self.cursor.review.rules))
