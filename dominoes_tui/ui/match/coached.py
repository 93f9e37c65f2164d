"""A table with the coach at hand: the hint, its two moves played out, and the tracker."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from textual import work
from textual.app import ComposeResult

from ...coach.hints import Hints
from ...engine import Play
from ...language import tr
from ...play.cursor import Cursor
from ...play.scene import Scene
from ...words.grammar import Note
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..table.table import Table


class CoachedScreen(BaseScreen):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.hints = table, Hints()
        self._card: Callable[[], Note] | None = None
        """Gives the words of the table's note, in the language of the moment."""

    @property
    def scene_in_play(self) -> Scene:
        return self.table.scene

    def content(self) -> ComposeResult:
        yield self.table.data_bind(BaseScreen.settings)

    def lay_card(self, card: Callable[[], Note]) -> None:
        self._card, self.table.note = card, card()

    async def reword(self) -> None:
        self.table.reword()
        if self.table.note and self._card:
            self.lay_card(self._card)

    def action_hint(self) -> None:
        self.lay_card(lambda: Note(tr("Thinking…")))
        scene, cursor = self.table.scene, self.table.cursor
        chosen = cursor.play(scene.view)
        self._advise(scene, [chosen] if chosen else cursor.plays(scene.view))

    @work(exclusive=True, description="hint")
    async def _advise(self, scene: Scene, chosen: Sequence[Play]) -> None:
        from ...words.advice import hint_note

        hint = await BackgroundJob(self.hints.give, scene, chosen)
        if scene.view == self.table.scene.view and self.table.note:
            # The call stays the player's own: the right one would give the count away.
            self.table.cursor = replace(Cursor.on_move(hint.move), call=self.table.cursor.call)
            self.lay_card(lambda: hint_note(scene, hint))
            self.refresh_bindings()

    def action_watch(self) -> None:
        from ..review.demonstration_screen import DemonstrationScreen

        if reason := self.hints.to_watch(self.table.scene):
            self.app.push_screen(DemonstrationScreen(self.table.scene, reason))

    def action_tracker(self) -> None:
        from ..table.tracker_screen import TrackerScreen

        if self.table.scene.shared and self.table.panel_fits:
            self.table.toggle_panel()
        else:
            self.app.push_screen(TrackerScreen(self.scene_in_play))
