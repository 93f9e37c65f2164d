"""The end of the daily deal: how well you chose, your hand beside the expert's, a line to share."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from ...coach.review import Review
from ...language import marked, tr
from ...training.daily import Daily, DailyHand, DailyResult
from ...words import daily as words
from .. import keys
from ..art.canvas import Canvas
from ..art.look import BOLD, GOLD, MUTED, Ink
from ..art.tiles import draw_tile
from ..background import BackgroundJob, empty
from ..history.replay_screen import ReplayScreen
from ..review.screen import ReviewScreen
from ..screens.base import BaseScreen
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.page import paragraph
from ..widgets.painted import Painted

_TILE_SIZES = (("large", 8, 8), ("medium", 6, 5), ("small", 4, 4))
"""Each with the columns and rows that it takes upright."""


class DailyScreen(BaseScreen):
    CSS_PATH = "daily.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.COPY, keys.REVIEW, keys.reused(keys.REPLAY, "replay", marked("the expert's hand"))),
        *(keys.reused(keys.BACK, "back", marked("table")), keys.SETUP),
    ]

    def __init__(self, daily: Daily) -> None:
        super().__init__()
        self._daily = daily
        self._result: DailyResult | None = None

    def content(self) -> ComposeResult:
        yield TitleBar(tr("Daily deal"), str(self._daily.day))
        with Vertical():
            yield paragraph(words.working(), "muted")

    def on_mount(self) -> None:
        self._compare()

    async def reword(self) -> None:
        self.query_one(TitleBar).heading = tr("Daily deal")
        self._compare()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        ready = self._result is not None
        return {"copy": ready, "replay": ready, "review": self.settings.review}.get(action, True)

    @work(exclusive=True, description="the expert's hand")
    async def _compare(self) -> None:
        self._result = self._result or await BackgroundJob(self._daily.result)
        result = self._result
        assert result is not None
        streak = words.streak(result.streak)
        page = self.query_one(Vertical)
        with self.app.batch_update():
            await empty(page)
            await page.mount(
                Static(content([(f" {words.headline(result)} ", GOLD), (f" {streak}", MUTED)])),
                _row(self._daily.scene.names[0], result.own),
                _row(tr("The expert, in your seat"), result.expert),
                paragraph("\n".join(words.comparison(result))),
                Static(content([(words.share_line(result), BOLD)]), id="share"),
            )
        self.refresh_bindings()

    def action_copy(self) -> None:
        assert self._result is not None
        self.app.copy_to_clipboard(words.share_line(self._result))
        self.app.notify(
            tr("Copied, if your terminal allows it. The line is also printed when you quit.")
        )

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(Review(self._daily.replay())))

    def action_replay(self) -> None:
        assert self._result is not None
        self.app.push_screen(ReplayScreen(self._result.expert.replay))


def _row(who: str, hand: DailyHand) -> Horizontal:
    label = [(f"{who}\n", Ink("face", bold=True)), (words.outcome(hand), Ink("on_felt"))]
    return Horizontal(Static(content(label)), _TilesLaid(hand))


class _TilesLaid(Painted):
    """One player's tiles in the order they were laid, with their points."""

    GROUND = "felt"

    def __init__(self, hand: DailyHand) -> None:
        super().__init__()
        self._laid = hand.laid

    def paint(self, canvas: Canvas) -> None:
        room = (canvas.width - 1) // max(len(self._laid), 1)
        fitting = (each for each in _TILE_SIZES if each[1] <= room and each[2] + 2 <= canvas.height)
        size, width, height = next(fitting, _TILE_SIZES[-1])
        step, y = min(width + 1, room), (canvas.height - height) // 2
        for place, (tile, points) in enumerate(self._laid):
            area = draw_tile(canvas, place * step, y, tile, upright=True, size=size, look=self.look)
            if points:
                label = f"+{points}"
                x = area.x + (area.width - len(label)) // 2
                canvas.text(x, area.bottom + 1, label, Ink("gold", bold=True))
