"""Learn to play: a guided hand on the real table."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType

from ...engine import Event, IllegalMoveError, Play, Tile
from ...engine.line import TIPS
from ...play.cursor import Cursor
from ...play.practice import PracticeHand
from ...words.lesson import ADVICE, STAGES
from .. import keys
from ..table.table import Table
from ..widgets.bars import TitleBar
from ..widgets.page import Page, heading, paragraph
from .base import BaseScreen
from .help import HelpScreen


class LessonScreen(BaseScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.CONFIRM, "next", "Next", "go on"),
        keys.reused(keys.GO_ON, "next", "", show=False),
        keys.reused(keys.BACK, "back", "leave", "leave the lesson"),
        keys.HELP,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._hand, self._place = PracticeHand(), 0
        # The tracker counts a full set, which the lesson does not deal.
        self.table = Table(self._hand.scene, classes="-no-panel")

    def content(self) -> ComposeResult:
        yield self.table.data_bind(BaseScreen.settings)

    def on_mount(self) -> None:
        self._begin(())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next" or STAGES[self._place].move is None

    def action_back(self) -> None:
        if not self.table.step_back():
            super().action_back()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self, self.table.scene.rules, at_table=True))

    def action_next(self, events: tuple[Event, ...] = ()) -> None:
        if self._place + 1 < len(STAGES):
            self._place += 1
            self._begin(events)
        else:
            self.app.switch_screen(_AdviceScreen())

    @on(Table.MoveChosen)
    def _move_chosen(self, chosen: Table.MoveChosen) -> None:
        stage, move = STAGES[self._place], chosen.move
        try:
            self._hand.check(move)
        except IllegalMoveError as error:
            self.table.refuse(error)
            return
        if isinstance(move, Play) and (
            str(move.tile) != stage.move or stage.on_tip != (move.end in TIPS)
        ):
            self.table.refuse(f"that fits, but {stage.nudge}")
        else:
            self.action_next(self._hand.play(move))

    def _begin(self, events: tuple[Event, ...]) -> None:
        stage = STAGES[self._place]
        if stage.coach:
            events += self._hand.coach_lays(stage.coach)
        self.table.scene = scene = self._hand.scene
        self.table.act_out(events, self.app.tempo)
        how = "" if stage.move else "Press Enter to go on."
        if stage.move and scene.view.plays:
            self.table.cursor = Cursor(Tile.parse(stage.move))
            how = "Click a tile, or use ← → and Enter."
        self.table.note = stage.note._replace(footnote=how)


class _AdviceScreen(BaseScreen):
    # Not Enter: held down, it would run through this page and start a match.
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.GO_ON, "back", "Set up a match"),
        keys.reused(keys.BACK, "back", "", show=False),
    ]

    def content(self) -> ComposeResult:
        yield TitleBar("Now you can play", "how to play well")
        with Page():
            for title, advice in ADVICE:
                yield heading(title)
                yield paragraph(advice)
