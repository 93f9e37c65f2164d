"""The table during a match: the hand-over, the computer's turns and the way to the sheet."""

import asyncio
from typing import ClassVar

from textual import on, work
from textual.binding import BindingType

from ...engine import Action, Drew, Event, IllegalMoveError, Played
from ...language import marked, tr
from ...play.driver import ComputerTurn
from ...play.scene import Phase, Scene
from ...play.session import Session
from ...training.daily import Daily
from ...words.daily import greeting
from ...words.grammar import Note
from ...words.moves import sorted_by
from ...words.results import final_score, result, series_words
from .. import keys
from ..background import BackgroundJob
from ..sheet.screen import SheetScreen
from ..table.table import Table
from .coached import CoachedScreen

_SECONDS_A_TURN = {"fast": 0.4, "normal": 1.1, "slow": 2.2}


_LAST_SHEET = keys.reused(keys.GO_ON, "last_sheet", marked("score sheet"))


class PlayScreen(CoachedScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.reused(keys.CONFIRM, "point_to_space", "", show=False),
        *(keys.REMATCH, keys.SHOW, keys.TO_SHEET, _LAST_SHEET, keys.REVIEW),
        *(keys.MUGGINS, keys.HINT, keys.WATCH, keys.TAKE_BACK, keys.HIDE),
        keys.reused(keys.BACK, "step_back", "", show=False),
        keys.reused(keys.SHEET, "ended_sheet", "", show=False),
        *(keys.SORT, *keys.MOVE_TILE),
        *(keys.SHEET, *map(keys.in_the_menu, (keys.TRACKER, keys.SETTINGS, keys.SETUP))),
        keys.OPEN_MENU,
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(Table(session.scene))
        self.session = session

    def on_mount(self) -> None:
        self.session.subscribe(self._changed)
        self.greet()

    def greet(self) -> None:
        """The daily deal says what it is, until the player's first move."""
        day = self.session.day if isinstance(self.session, Daily) else None
        view = self.table.scene.view
        if day and not any(isinstance(e, Played | Drew) and e.seat == view.seat for e in view.log):
            self.lay_card(lambda: Note(tr("One hand"), greeting(day)))

    def on_screen_resume(self) -> None:
        self._move_things_on()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)  # The computer waits while the players read another screen.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        scene = self.table.scene
        won = scene.phase is Phase.MATCH_ENDED and not scene.one_hand
        return {
            "show": scene.phase is Phase.COVERED,
            "point_to_space": scene.phase is Phase.COVERED,
            "to_sheet": scene.phase is Phase.LAST_CALL or (scene.ended and not won),
            "last_sheet": won,
            "rematch": won,
            "muggins": scene.may_call_muggins,
            "hint": scene.choosing and self.settings.hints,
            "watch": self.hints.to_watch(scene) is not None,
            "take_back": scene.can_take_back,
            "hide": scene.choosing and self.session.alone is None and not scene.open_racks,
            "sort": scene.view.seat is not None and scene.view.turn is not None,
            "move_tile": scene.choosing,
            "sheet": self.session.can_look_back and not scene.ended,
            "ended_sheet": scene.ended,
            "review": scene.ended and self.settings.review and not scene.for_a_child,
        }.get(action, True)

    @on(Table.MoveChosen)
    def _move_chosen(self, chosen: Table.MoveChosen) -> None:
        try:
            if chosen.until_a_tile_fits:
                self.session.draw_until_a_tile_fits()
            else:
                self.session.play(chosen.move)
        except IllegalMoveError as error:
            self.table.refuse(error)

    @on(Table.TileMoved)
    def _tile_moved(self, moved: Table.TileMoved) -> None:
        if moved.tile in self.table.scene.rack:
            self.session.move_tile(moved.tile, moved.place)

    def action_move_tile(self, by: int) -> None:
        if tile := self.table.cursor.tile:
            self.session.move_tile(tile, self.table.scene.rack.index(tile) + by)

    def action_sort(self) -> None:
        self.table.tell(sorted_by(self.session.sort_rack()))

    def action_show(self) -> None:
        self.session.show_rack()

    def action_point_to_space(self) -> None:
        key = self.app.get_key_display(keys.SHOW)
        self.table.tell(tr("The key that shows your tiles is {key}.", key=key))

    def action_rematch(self) -> None:
        self.app.sit_down(self.session.rematch())

    def action_muggins(self) -> None:
        self.session.play(Action.MUGGINS)

    def action_take_back(self) -> None:
        self.session.take_back()
        self.table.tell(tr("The tile is taken back."))

    def action_step_back(self) -> None:
        if self.table.felt.ending:  # The line is under it.
            self.table.felt.ending = ()
        elif self.table.note:
            self.workers.cancel_node(self)
            self.table.note = None
            self.table.step_back()
        elif not self.table.step_back() and self.table.scene.choosing:
            self.session.cover_rack()

    action_hide = action_step_back

    def action_to_sheet(self) -> None:
        if self.session.phase is Phase.LAST_CALL:
            self.session.let_go()
        else:
            self.action_sheet()

    def action_sheet(self) -> None:
        scene = self.table.scene
        if scene.ended and isinstance(self.session, Daily):
            from ..training.daily_screen import DailyScreen

            self.app.push_screen(DailyScreen(self.session))
        else:
            self.app.push_screen(SheetScreen(scene, self.session))

    action_last_sheet = action_ended_sheet = action_sheet

    def action_review(self) -> None:
        from ..review.screen import ReviewScreen

        self.app.push_screen(ReviewScreen.up_to(self.table.scene, self.session.replay()))

    def action_hint(self) -> None:
        if self.session.warn_of_hint():
            from ...words.advice import hint_warning

            self.lay_card(lambda: hint_warning(self.app.get_key_display(keys.HINT)))
        else:
            self.session.ask_for_hint()
            super().action_hint()

    def _changed(self, events: tuple[Event, ...]) -> None:
        before, scene = self.table.scene, self.session.scene
        self.table.scene = scene
        if scene.only_rearranges(before):
            return  # The computer goes on thinking while a rack is tidied.
        new_turn = before.phase is Phase.COMPUTER or scene.waiting_for != before.waiting_for
        if self.settings.bell and new_turn and scene.phase in (Phase.COVERED, Phase.PERSON):
            self.app.bell()
        self.greet()
        self.table.act_out(events, self.app.tempo)
        self._move_things_on()

    def _move_things_on(self) -> None:
        """Start whatever needs no key: a computer's turn, or the match's ending."""
        self.workers.cancel_node(self)
        scene = self.table.scene
        if not self.is_active:
            return
        if scene.phase is Phase.COMPUTER:
            pace = _SECONDS_A_TURN[self.app.settings.pace]
            drawing = isinstance(scene.view.log[-1], Drew)
            self._think(self.session.computer_turn(), self.app.pause(pace / 2 if drawing else pace))
        elif scene.phase is Phase.MATCH_ENDED and not scene.one_hand:
            self._name_the_winner(scene)

    @work(exclusive=True, description="the series")
    async def _name_the_winner(self, scene: Scene) -> None:
        self.table.felt.ending = lines = result(scene), final_score(scene)
        series = series_words(scene.sides, await BackgroundJob(self.session.series))
        if series and self.table.felt.ending:
            self.table.felt.ending = *lines, series

    @work(exclusive=True, description="the computer's turn")
    async def _think(self, turn: ComputerTurn, seconds: float) -> None:
        await asyncio.gather(BackgroundJob(turn.think).outcome, asyncio.sleep(seconds))
        if self.is_active:
            turn.make()
