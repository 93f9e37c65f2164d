"""The table's side panel, for a terminal too narrow to keep it in view."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from ...play.scene import Scene
from ...words.results import progress
from .. import keys
from ..screens.base import BaseScreen
from ..widgets.bars import TitleBar
from ..widgets.page import Page
from .panel import moves, state_of_play


class TrackerScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.BACK,
        keys.reused(keys.TRACKER, "back", "", show=False),
    ]

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene = scene

    def content(self) -> ComposeResult:
        yield TitleBar("The hand so far", progress(self._scene))
        columns = (state_of_play(self._scene, self.settings), moves(self._scene))
        yield Page(Horizontal(*map(Static, columns), classes="columns"))
