"""The end of the daily deal: your hand beside the expert's, and a line to share."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widgets import Static

from ...coach.review import Review
from ...language import marked
from ...training.daily import Daily, DailyHand, DailyResult
from ...words import daily as words
from .. import keys
from ..art.canvas import Canvas
from ..art.look import BOLD, GOLD, MUTED, Ink
from ..art.tiles import draw_tile
from ..background import BackgroundJob
from ..history.replay_screen import ReplayScreen
from ..review.screen import ReviewScreen
from ..screens.base import BaseScreen
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.painted import Painted
from .figures import draw_figure

_ON_FELT = Ink("on_felt", bold=True)
_FIGURES = 24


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
        yield TitleBar("Daily deal", words.date_words(self._daily.day))
        with Vertical():
            yield Static(content([(f"{words.WORKING}…", MUTED)]))

    def on_mount(self) -> None:
        self._compare()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        ready = self._result is not None
        return {"copy": ready, "replay": ready, "review": self.settings.review}.get(action, True)

    @work(description="the expert's hand")
    async def _compare(self) -> None:
        result = self._result = await BackgroundJob(self._daily.result)
        facts = ". ".join(filter(None, (words.decisions(result), words.streak(result))))
        page = self.query_one(Vertical)
        with self.app.batch_update():
            await page.remove_children()
            await page.mount(
                Static(content([(f" {words.comparison(result)} ", GOLD)])),
                _Hand(self._daily.scene.names[0], result.own),
                _Hand("The expert, in your seat", result.expert),
                Static(content([(f"{facts}.\n", MUTED), (words.share_line(result), BOLD)])),
            )
        self.refresh_bindings()

    def action_copy(self) -> None:
        assert self._result is not None
        self.app.copy_to_clipboard(words.share_line(self._result))
        self.app.notify(words.COPIED)

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(Review(self._daily.replay())))

    def action_replay(self) -> None:
        assert self._result is not None
        self.app.push_screen(ReplayScreen(self._result.expert.replay))


class _Hand(Painted):
    """The lead that was made, and the tiles in the order they were laid, with their points."""

    GROUND = "felt"

    def __init__(self, who: str, effort: DailyHand) -> None:
        super().__init__()
        self._who, self._effort = who, effort

    def paint(self, canvas: Canvas) -> None:
        effort, look = self._effort, self.look
        top = (canvas.height - 5) // 2
        canvas.write(2, top, [(self._who, _ON_FELT)], _FIGURES + 1)
        draw_figure(canvas, 2, top + 1, f"{effort.lead:+}", "face", look)
        canvas.text(2, top + 4, words.outcome(effort), Ink("on_felt"))
        room, tiles = canvas.width - _FIGURES - 6, max(len(effort.laid), 1)
        size, width, height = next(
            (each for each in _SIZES if each[1] * tiles <= room and each[2] + 2 <= canvas.height),
            _SIZES[-1],
        )
        step, y = min(width + 1, room // tiles), (canvas.height - height - 1) // 2
        for place, (tile, points) in enumerate(effort.laid):
            x = _FIGURES + 5 + place * step
            area = draw_tile(canvas, x, y, tile, upright=True, size=size, look=look)
            if points:
                label = f"+{points}"
                canvas.text(
                    x + (area.width - len(label)) // 2,
                    area.bottom + 1,
                    label,
                    Ink("gold", bold=True),
                )


_SIZES = (("large", 8, 8), ("medium", 6, 5), ("small", 4, 4))
