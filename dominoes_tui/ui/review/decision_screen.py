"""One graded decision on the table, with the better move shown and a chance to try again."""

from collections.abc import Sequence
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType

from ...coach.review import Decision, Review, judge
from ...engine import Move
from ...language import marked, tr
from ...play.cursor import Cursor
from ...play.scene import Scene
from ...words.advice import grade_note
from ...words.grammar import Note
from ...words.moves import move_words
from .. import keys
from ..background import BackgroundJob
from ..screens.base import BaseScreen
from ..table.table import Table
from ..table.tracker_screen import TrackerScreen
from .demonstration_screen import DemonstrationScreen

_AGAIN = marked("Try another, or go on to the next decision.")


class DecisionScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(keys.NEXT_DECISION, keys.PREVIOUS_DECISION, keys.WATCH, keys.HELD),
        *(keys.BACK, keys.TRACKER, keys.SETTINGS),
    ]

    def __init__(self, review: Review, decisions: Sequence[Decision], place: int) -> None:
        super().__init__()
        self._review, self._decisions, self._place = review, decisions, place
        self._graded = decisions[place]
        """The move that was made, or the last one tried since."""
        self.table = Table(decisions[place].scene)

    @property
    def scene_in_play(self) -> Scene:
        return self.table.scene

    def content(self) -> ComposeResult:
        yield self.table.data_bind(BaseScreen.settings)

    def on_mount(self) -> None:
        self.action_turn_to(0)

    async def reword(self) -> None:
        self.table.reword()
        self.action_turn_to(0)

    def action_turn_to(self, by: int) -> None:
        self.workers.cancel_node(self)
        self._place = (self._place + by) % len(self._decisions)
        scene, grade = self._graded = self._decisions[self._place]
        self.table.scene = scene
        self.table.cursor = Cursor.on_move(grade.best)
        self.table.note = grade_note(self._graded, footnote=tr("Lay any tile to try again."))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "watch" or self._graded.grade.reason.example is not None

    def action_watch(self, look_back: bool = False) -> None:
        (scene, grade), hindsight = self._graded, self._review.hindsight(self._graded)
        self.app.push_screen(DemonstrationScreen(scene, grade.reason, hindsight, look_back))

    def action_held(self) -> None:
        self.action_watch(look_back=True)

    def action_back(self) -> None:
        if not self.table.step_back():
            super().action_back()

    def action_tracker(self) -> None:
        self.app.push_screen(TrackerScreen(self.table.scene))

    @on(Table.MoveChosen)
    def _move_chosen(self, chosen: Table.MoveChosen) -> None:
        if self.table.scene.view.allows(chosen.move):
            self.table.note = Note(tr("Thinking…"))
            self._try(self.table.scene, chosen.move)
        else:
            self.table.refuse(tr("That move was not open here."))

    @work(exclusive=True, description="another try")
    async def _try(self, scene: Scene, move: Move) -> None:
        if decision := await BackgroundJob(judge, scene, move):
            self._graded = decision
            self.table.note = grade_note(decision, tried=True, footnote=tr(_AGAIN))
            self.refresh_bindings()
        else:  # A forced tile, this time with the right call.
            tried = tr("You tried {move}: the best move", move=move_words(scene.view, move))
            self.table.note = Note(tried, "", tr(_AGAIN))
