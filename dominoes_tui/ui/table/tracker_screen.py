"""All that the side panel shows, on a terminal of any width, and the chances tile by tile."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from ...coach.holds import who_holds
from ...coach.tracker import other_seats
from ...language import tr
from ...play.scene import Scene
from ...words.results import hand_and_target
from .. import keys
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.page import Page
from .holds import each_tile, summary
from .panel import heading, moves, state_of_play

_HOLDS_WIDTH = 24


class TrackerScreen(BaseScreen):
    # The first column has room for ten numbers in a row.
    DEFAULT_CSS = "TrackerScreen .columns > Static:first-child { min-width: 29; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.BACK,
        keys.reused(keys.TRACKER, "back", "", show=False),
    ]

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene

    def content(self) -> ComposeResult:
        yield TitleBar(tr("The hand so far"), hand_and_target(self._scene))
        columns = [Static(state_of_play(self._scene, self.settings)), Static(moves(self._scene))]
        if self._reads:
            columns.insert(1, Static(content([heading(tr("Who holds what"))]), id="holds"))
        yield Page(Horizontal(*columns, classes="columns"))

    @property
    def _reads(self) -> bool:
        view = self._scene.view
        return self.settings.tracker and bool(view.line.laid and other_seats(view))

    def on_mount(self) -> None:
        if self._reads:
            self.call_after_refresh(self._read_the_table)

    @work
    async def _read_the_table(self) -> None:
        scene, holds = self._scene, await BackgroundJob(who_holds, self._scene.view)
        spans = [heading(tr("Who holds what")), *summary(scene, holds, _HOLDS_WIDTH)]
        if holds.uneven and (tiles := each_tile(scene, holds, _HOLDS_WIDTH)):
            spans += [heading(tr("Tile by tile")), *tiles]
        self.query_one("#holds", Static).update(content(spans))
