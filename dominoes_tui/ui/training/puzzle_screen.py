"""Puzzles on the real table, one after another."""

import asyncio
from enum import Enum, auto
from typing import ClassVar

from msgspec.structs import replace
from rich.cells import cell_len
from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Static

from ...engine import Action, IllegalMoveError, Move
from ...language import marked
from ...play.cursor import Cursor
from ...play.scene import Scene
from ...training.endgames import EndgameStep
from ...training.puzzles import Puzzle, Puzzles
from ...words import puzzles as words
from ...words.grammar import skipped
from .. import keys
from ..art.look import ACCENT, MUTED, PLAIN
from ..background import BackgroundJob, empty
from ..review.demonstration_screen import DemonstrationScreen
from ..screens.base import BaseScreen
from ..table.table import Table
from ..table.tracker_screen import TrackerScreen
from ..theme import content
from ..widgets.bars import TitleBar
from ..widgets.job_bar import JobBar
from .answer import Answered
from .pick_screen import PickScreen

_SECONDS_A_REPLY, _SECONDS_TO_THE_ANSWER = 0.9, 1.8


class _Step(Enum):
    FINDING = auto()
    ASKING = auto()
    JUDGING = auto()
    ANSWERED = auto()
    NONE_LEFT = auto()


class _Title(TitleBar):
    """The fullest heading that fits: above seats it shares its row with the scores."""

    def __init__(self, headings: list[tuple[str, str]]) -> None:
        super().__init__(*headings[0])
        self._headings = headings

    def on_resize(self) -> None:
        fitting = (each for each in self._headings if cell_len("  ".join(each)) <= self.size.width)
        self.heading, self.note = next(fitting, self._headings[-1])


class PuzzleScreen(BaseScreen):
    CSS_PATH = "puzzle.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(
            keys.reused(keys.GO_ON, "next", marked("Next puzzle"), marked("the next puzzle"))
        ),
        keys.button(keys.reused(keys.GO_ON, "stop_looking", marked("Don't wait"))),
        *(
            keys.MUGGINS,
            keys.HINT,
            keys.PLAY_ON,
            keys.WATCH,
            keys.HELD,
            keys.SKIP,
            keys.PICK,
            keys.TRACKER,
            keys.BACK,
            keys.SETUP,
        ),
    ]
    step = var(_Step.FINDING, bindings=True)
    table: Table
    _puzzle: Puzzle

    def __init__(self, puzzles: Puzzles) -> None:
        super().__init__()
        self._puzzles = puzzles

    @property
    def scene_in_play(self) -> Scene | None:
        return self._puzzle.scene if self._at_table else None

    def content(self) -> ComposeResult:
        yield Container(id="stage")

    def on_mount(self) -> None:
        self.action_next()

    def on_unmount(self) -> None:
        if self._puzzles.schedule.save_problem:
            self._puzzles.schedule.save()

    @property
    def _at_table(self) -> bool:
        return self.step in (_Step.ASKING, _Step.JUDGING, _Step.ANSWERED)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        answered = self.step is _Step.ANSWERED
        compared = self._puzzle.comparison if answered else None
        return {
            "next": answered,
            "play_on": answered,
            "stop_looking": self.step is _Step.FINDING,
            "skip": self.step is _Step.ASKING,
            "hint": self.step is _Step.ASKING and self._puzzle.endgame is not None,
            "watch": bool(compared and compared[1].example),
            "held": bool(compared and self._puzzle.hindsight),
            "muggins": self.step is _Step.ASKING and self.table.scene.may_call_muggins,
            "tracker": self._at_table and self.settings.tracker,
            "pick": self.step is not _Step.JUDGING,
            "back": self.can_go_back or self.step is _Step.ASKING,
        }.get(action, True)

    def action_next(self) -> None:
        self.step = _Step.FINDING
        self._find(self._puzzles)

    action_skip = action_next

    def action_stop_looking(self) -> None:
        self._puzzles.look_back = False
        self._find(self._puzzles)

    @work(exclusive=True, description="the next puzzle")
    async def _find(self, puzzles: Puzzles) -> None:
        await self._stage(bar := JobBar(), _Step.FINDING)
        puzzle = await bar.follow(BackgroundJob(puzzles.next))
        if problems := self._puzzles.take_problems():
            self.app.warn(skipped(problems))
        if puzzle is None:
            title, text, due = words.none_left(self._puzzles)
            said = content([(f"{title}\n\n", ACCENT), (f"{text}\n", PLAIN), (due, MUTED)])
            await self._stage(Static(said), _Step.NONE_LEFT)
            return
        self._puzzle, self.table = puzzle, Table(puzzle.scene)
        self.table.title_bar = self._title()
        # Nothing may point to a move: not the cursor, and not the points a tile would make.
        self.table.set_reactive(Table.cursor, Cursor())
        self.table.settings = replace(self.settings, preview=False)
        self.table.note = words.task(puzzle)
        await self._stage(self.table, _Step.ASKING)
        self.set_focus(self.table)

    def _title(self) -> TitleBar:
        return _Title(words.headings(self._puzzle, self._puzzles))

    async def _stage(self, widget: Widget, step: _Step) -> None:
        stage = self.query_one("#stage")
        with self.app.batch_update():
            await empty(stage)
            await stage.mount(widget)
        self.step = step

    def action_hint(self) -> None:
        self.table.note = words.deduction_note(self.table.scene)

    def action_watch(self, look_back: bool = False) -> None:
        if compared := self._puzzle.comparison:
            self.app.push_screen(DemonstrationScreen(*compared, self._puzzle.hindsight, look_back))

    def action_play_on(self) -> None:
        self.app.practise(self._puzzle.practice())

    def action_held(self) -> None:
        self.action_watch(look_back=True)

    def action_muggins(self) -> None:
        self.post_message(Table.MoveChosen(Action.MUGGINS))

    @on(Table.MoveChosen)
    def _move_chosen(self, chosen: Table.MoveChosen) -> None:
        if self.step is _Step.ASKING:
            self.step = _Step.JUDGING
            self._judge(self._puzzle, chosen.move)

    @work(group="answers", description="the answer")
    async def _judge(self, puzzle: Puzzle, move: Move) -> None:
        try:
            await self._act_out(await BackgroundJob(self._puzzles.play, puzzle, move))
        except IllegalMoveError as error:
            self.table.refuse(error)
        if not puzzle.answered:
            self.step = _Step.ASKING
            return
        if problem := self._puzzles.schedule.save_problem:
            self.app.warn(words.unsaved(problem))
        await asyncio.sleep(self.app.pause(_SECONDS_TO_THE_ANSWER) if puzzle.endgame else 0)
        await self._stage(Answered(puzzle, self._title()), _Step.ANSWERED)

    async def _act_out(self, steps: list[EndgameStep]) -> None:
        """Show an endgame's move and the replies, a tile at a time."""
        for number, (events, scene) in enumerate(steps):
            await asyncio.sleep(self.app.pause(_SECONDS_A_REPLY) if number else 0)
            self.table.scene, self.table.cursor = scene, Cursor()
            self.table.title_bar.note = words.headings(self._puzzle, self._puzzles)[-1][1]
            self.table.act_out(events, self.app.tempo)

    def action_pick(self) -> None:
        self.app.push_screen(PickScreen(self._puzzles, self._picked))

    def _picked(self, puzzles: Puzzles) -> None:
        self._puzzles = puzzles
        self.action_next()

    def action_back(self) -> None:
        if self.step is _Step.ASKING and self.table.step_back():
            return
        if self.step is _Step.ASKING and self.table.note:
            self.table.note = None
        else:
            super().action_back()

    def action_tracker(self) -> None:
        self.app.push_screen(TrackerScreen(self._puzzle.scene_now))
