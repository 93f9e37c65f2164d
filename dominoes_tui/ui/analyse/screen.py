"""The table for a hand that was played with real tiles: each turn is entered, and yours graded."""

from functools import partial
from typing import ClassVar

from textual import on, work
from textual.binding import BindingType

from ...engine import Action, DominoesError, Play, Tile
from ...language import marked, tr
from ...play.cursor import Cursor, Snag
from ...play.scene import Scene
from ...records.position import KnownMove
from ...training.entry import Entry
from ...words import entry as words
from ...words.advice import grade_note
from ...words.grammar import Note
from .. import keys
from ..background import BackgroundJob
from ..match.coached import CoachedScreen
from ..table.rail import Notice
from ..table.table import Table
from .tiles_screen import TilesScreen


class _EntryTable(Table):
    def action_type(self, number: int) -> None:
        """A tile's second number lays it. One that cannot be laid is sent too, to hear why."""
        if self.cursor.asking:  # These would be the next player's numbers.
            self.refuse(
                tr("First choose the end for {tile}, with ← → and Enter.", tile=self.cursor.tile)
            )
            return
        first = self.cursor.typed if len(self.cursor.typed) == 1 else None
        super().action_type(number)
        if first and self.cursor.snag in (Snag.NOT_HELD, Snag.MISFIT):
            tile = Tile.of(*first, number)
            fitting = self.scene.view.line.plays_for(tile)
            self.post_message(self.MoveChosen(fitting[0] if fitting else Play(tile)))
        elif first and not self.cursor.typed:
            self.action_confirm()


class EntryScreen(CoachedScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.SKIP, "pass", marked("Pass"), marked("enter a pass"))),
        keys.MUGGINS,
        *keys.pair(
            keys.reused(keys.UP, "turn(-1)", marked("turns"), marked("a turn back or on")),
            keys.reused(keys.DOWN, "turn(1)", marked("turns")),
        ),
        *(keys.HINT, keys.WATCH, keys.PLAY_ON),
        keys.reused(keys.TAKE_BACK, "undo", marked("undo"), marked("undo the last change")),
        *(keys.TRACKER, keys.BACK, keys.in_the_menu(keys.SETTINGS)),
        keys.reused(keys.HOUSE_RULES, "rack", "", marked("correct your rack"), show=False),
        keys.reused(keys.EXPORT, "where", "", marked("say where the file is"), show=False),
    ]

    def __init__(self, entry: Entry) -> None:
        super().__init__(_EntryTable(entry.scene, classes="-no-panel"))
        self.entry = entry

    @property
    def scene_in_play(self) -> Scene:
        return self.entry.known

    def on_mount(self) -> None:
        self._show()
        if not self.entry.position.moves:
            how = tr("Type a tile's two numbers, or click it. Only what is possible is shown.")
            self.lay_card(lambda: Note(tr("Enter each turn"), how, words.where_saved(self.entry)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry, scene = self.entry, self.table.scene
        return {
            "pass": Action.PASS in scene.view.legal,
            "muggins": scene.may_call_muggins,
            "hint": entry.known.choosing and self.settings.hints,
            "watch": self.hints.to_watch(scene) is not None,
            "play_on": entry.own_turn is not None,
            "undo": entry.can_undo,
        }.get(action, True)

    def _show(self, dropped: int = 0) -> None:
        entry, table = self.entry, self.table
        table.scene = entry.scene
        if (move := entry.entered_here) is not None:  # Enter then confirms it, and changes nothing.
            table.cursor = Cursor.on_move(move) if isinstance(move, Play) else Cursor()
        if entry.save_problem:
            self.app.warn(words.where_saved(entry))
        if dropped:
            table.refuse(words.dropped(dropped))
        elif here := words.entered_here(entry):
            table.notice = Notice(here)
        elif table.scene.view.turn is None:
            self.lay_card(
                lambda: Note(tr("Step back to look at your turns"), words.where_saved(entry))
            )
        if self.settings.review:
            self._grade(table.scene)

    @work(exclusive=True, description="the grade")
    async def _grade(self, scene: Scene) -> None:
        decision = await BackgroundJob(self.entry.decision)
        if decision and scene is self.table.scene and not self.table.note:
            self.lay_card(partial(grade_note, decision))

    @on(Table.MoveChosen)
    def _move_chosen(self, chosen: Table.MoveChosen) -> None:
        known = self.entry.known
        if chosen.move is Action.DRAW and known.choosing and known.view.allows(chosen.move):
            question, offered = tr("Which tile did you draw?"), self.entry.drawable
            self.app.push_screen(
                TilesScreen(question, known.rules, 1, lambda it: self._enter(*it), (), offered)
            )
        else:
            self._enter(chosen.move)

    def _enter(self, move: KnownMove) -> None:
        try:
            self._show(self.entry.enter(move))
        except DominoesError as error:
            self.table.step_back()
            self.table.refuse(error)

    def action_pass(self) -> None:
        self._enter(Action.PASS)

    def action_muggins(self) -> None:
        self._enter(Action.MUGGINS)

    def action_turn(self, by: int) -> None:
        self.entry.step(by)
        self._show()

    def action_undo(self) -> None:
        self.entry.undo()
        self._show()

    def action_rack(self) -> None:
        entry = self.entry
        rules, rack = entry.position.rules, entry.position.rack

        def take(tiles: tuple[Tile, ...]) -> None:
            self._show(entry.change_rack(tiles))

        question = tr("Put a tile back, then pick the right one.")
        self.app.push_screen(TilesScreen(question, rules, len(rack), take, rack))

    def action_where(self) -> None:
        self.lay_card(lambda: Note(words.where_saved(self.entry)))

    def action_play_on(self) -> None:
        self.app.practise(self.entry.practice())

    def action_back(self) -> None:
        if not self.table.step_back():
            self.table.note = None
            super().action_back()
