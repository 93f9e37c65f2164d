"""The replay viewer: a record, move by move, on the real table."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from ...coach.review import Review
from ...engine import Rules
from ...language import marked, tr
from ...play.practice import Practice
from ...play.replay import Replay
from .. import keys
from ..review.screen import ReviewScreen
from ..screens.base import BaseScreen
from ..sheet.screen import SheetScreen
from ..table.table import Table
from ..table.tracker_screen import TrackerScreen
from ..widgets.bars import KeyBar


class ReplayScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.MOVES,
        *keys.HANDS,
        keys.reused(keys.GO_ON, "step(1)", "", show=False),
        keys.reused(keys.PAGE_UP, "hand(-1)", "", show=False),
        keys.reused(keys.PAGE_DOWN, "hand(1)", "", show=False),
        keys.reused(keys.FIRST, "first", "", marked("the first deal"), show=False),
        keys.reused(keys.LAST, "last", "", marked("the last move"), show=False),
        *(keys.BACK, keys.PLAY_ON, keys.REVIEW, keys.SHEET, keys.TRACKER, keys.SETTINGS),
    ]

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay, self._place = replay, 0
        self.table = Table(replay.scene_at(0))

    @property
    def rules(self) -> Rules:
        return self._replay.rules

    def content(self) -> ComposeResult:
        yield self.table.data_bind(BaseScreen.settings)

    def on_mount(self) -> None:
        self._go_to(0)

    async def reword(self) -> None:
        self.table.reword()
        self._go_to(self._place)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "back": self.can_go_back,
            "review": self.settings.review,
            "play_on": self._replay.is_finished_at(self._place),
        }.get(action, True)

    def action_step(self, by: int) -> None:
        if 0 <= self._place + by <= self._replay.last_place:
            self._go_to(self._place + by)
            if by > 0:
                self.table.act_out(self._replay.events_at(self._place), self.app.tempo)

    def action_hand(self, by: int) -> None:
        deals, last = self._replay.deals, self._replay.last_place
        if by > 0:
            self._go_to(next((deal for deal in deals if deal > self._place), last))
        else:
            self._go_to(max((deal for deal in deals if deal < self._place), default=0))

    def action_first(self) -> None:
        self._go_to(0)

    def action_last(self) -> None:
        self._go_to(self._replay.last_place)

    def _go_to(self, place: int) -> None:
        replay, self._place = self._replay, place
        self.table.scene = scene = replay.scene_at(place)
        hand = scene.view.hand
        move = place - replay.deals[hand - 1]
        self.query_one(KeyBar).labels = {
            "step(-1)": tr("move {number}/{total}", number=move, total=replay.moves_in(hand)),
            "hand(-1)": tr("hand {number}/{total}", number=hand, total=len(replay.deals)),
        }

    def action_play_on(self) -> None:
        self.app.practise(Practice.at(self._replay, self._place))

    def action_tracker(self) -> None:
        self.app.push_screen(TrackerScreen(self.table.scene))

    def action_sheet(self) -> None:
        self.app.push_screen(
            SheetScreen(self._replay.scene_at(self._replay.last_place), self._replay)
        )

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(Review(self._replay)))
