"""One graded decision on the table, with the better move shown and a chance to try again."""

from collections.abc import Sequence
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType

from ...coach.review import Decision, judge
from ...engine import Move
from ...play.cursor import Cursor
from ...play.scene import Scene
from ...words.advice import grade_note
from ...words.grammar import Note
from ...words.moves import move_words, uncalled
from .. import keys
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..screens.help import HelpScreen
from ..table.table import Table
from ..table.tracker_screen import TrackerScreen

_AGAIN = "Try another, or go on to the next decision."


class DecisionScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.NEXT_DECISION, keys.PREVIOUS_DECISION),
        *(keys.BACK, keys.TRACKER, keys.SETTINGS, keys.HELP),
    ]

    def __init__(self, decisions: Sequence[Decision], place: int) -> None:
        super().__init__()
        self._decisions, self._place = decisions, place
        self.table = Table(decisions[place].scene)

    def content(self) -> ComposeResult:
        yield self.table.data_bind(BaseScreen.settings)

    def on_mount(self) -> None:
        self.action_turn_to(0)

    def action_turn_to(self, by: int) -> None:
        self.workers.cancel_node(self)
        self._place = (self._place + by) % len(self._decisions)
        scene, grade = decision = self._decisions[self._place]
        assert scene.view.seat is not None
        self.table.scene = scene
        self.table.cursor = Cursor.on_move(grade.best)
        who = f"{scene.names[scene.view.seat]} chose"
        self.table.note = grade_note(decision, who, "Lay any tile to try again.")

    def action_back(self) -> None:
        if not self.table.step_back():
            super().action_back()

    def action_tracker(self) -> None:
        self.app.push_screen(TrackerScreen(self.table.scene))

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self, self.table.scene.rules, at_table=True))

    @on(Table.MoveChosen)
    def _move_chosen(self, chosen: Table.MoveChosen) -> None:
        if uncalled(chosen.move) in self.table.scene.view.legal:
            self.table.note = Note("Thinking…")
            self._try(self.table.scene, chosen.move)
        else:
            self.table.refuse("That move was not open here.")

    @work(exclusive=True, description="another try")
    async def _try(self, scene: Scene, move: Move) -> None:
        if decision := await BackgroundJob(judge, scene, move):
            self.table.note = grade_note(decision, "You tried", _AGAIN)
        else:  # A forced tile, this time with the right call.
            tried = f"You tried {move_words(scene.view, move)}: the best move"
            self.table.note = Note(tried, "", _AGAIN)
