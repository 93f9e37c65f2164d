"""The table during a match: the hand-over, the computer's turns and the way to the sheet."""

import asyncio
import time
from dataclasses import replace
from typing import ClassVar

from textual.binding import BindingType

from ...engine import Action, Drew, Event, IllegalMoveError, Move, Play
from ...session import Phase, Session
from ..art.card import Card
from ..text.words import hand_result, match_result
from ..thinking import think
from ..widgets.bars import HELP, QUIT, Key
from ..widgets.rack import Prompt, TurnedUp
from .base import keys
from .board import SETTINGS
from .choosing import ChoosingScreen

_SECONDS_A_TURN = {"fast": 0.4, "normal": 1.1, "slow": 2.2}
_SHOW = Key("space", "Show tiles", "go_on", main=True)
_TO_SHEET = Key("space", "Score sheet", "go_on", main=True)
_MUGGINS = Key("m", "Muggins!", "muggins", main=True)
_ENDED = (Phase.HAND_ENDED, Phase.MATCH_ENDED)


class TableScreen(ChoosingScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        go_on="space", take_back="u", hint="h", sheet="s", muggins="m", **{"app.setup": "n"}
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session.view, [player.name for player in session.record.players])
        self.session = session
        self._warned = False
        self._sheet_seen = False
        session.subscribe(self._changed)
        self._changed(())

    def on_screen_resume(self) -> None:
        self.step_back()  # Redraws the cursor under any new settings.
        self._say_result()
        self._move_things_on(just_ended=False)

    def on_screen_suspend(self) -> None:
        # The computer waits while the players read another screen.
        self.workers.cancel_group(self, "turn")

    def make(self, move: Move) -> None:
        try:
            self.session.play(move)
        except IllegalMoveError as error:
            self.refuse(str(error))

    def key_hints(self) -> list[Key]:
        session, phase = self.session, self.session.phase
        hints = []
        if phase is Phase.PERSON:
            hints += [_MUGGINS._replace(main=False)] * (Action.MUGGINS in self.view.legal)
            hints += self.choosing_keys()
            hints += [Key("h", "hint", "hint")] * self.app.settings.hints
        hints += [_TO_SHEET] if phase in _ENDED else []
        hints += [Key("u", "take back", "take_back")] * session.can_take_back
        if phase is Phase.PERSON and session.alone is None and "esc" not in (k.key for k in hints):
            hints.append(Key("esc", "hide", "back"))
        hints += [Key("s", "scores", "sheet")] * (phase not in _ENDED)
        return [*hints, self.panel_key, SETTINGS, Key("n", "setup", "app.setup"), HELP, QUIT]

    def action_go_on(self) -> None:
        phase = self.session.phase
        if phase is Phase.LAST_CALL:
            self.session.let_go()
        elif phase in _ENDED:
            self.action_sheet()
        else:
            self.session.show_rack()

    def action_back(self) -> None:
        if self.felt.card:
            self.workers.cancel_group(self, "turn")
            self.felt.card = None
            self.step_back()
        elif not self.step_back() and self.view.seat is not None:
            self.session.cover_rack()

    def action_take_back(self) -> None:
        try:
            self.session.take_back()
        except IllegalMoveError as error:
            self.refuse(str(error))
        else:
            self.say("The tile is taken back.")

    def action_muggins(self) -> None:
        if self.session.phase in (Phase.PERSON, Phase.LAST_CALL, Phase.HAND_OVER):
            self.make(Action.MUGGINS)

    def action_sheet(self, unasked: bool = False) -> None:
        from .sheet import SheetScreen

        if self.session.phase is Phase.LAST_CALL:
            self.refuse("first call Muggins, or let it go with Space")
            return
        self._sheet_seen = self.session.phase in _ENDED
        self.app.push_screen(SheetScreen(self.session.record, self.session, unasked))

    def action_hint(self) -> None:
        if not self.app.settings.hints:
            self.refuse("hints are turned off in the settings")
        elif self.choosing:
            self.felt.card = Card("Thinking…")
            self.run_worker(self._hint, group="turn", exclusive=True)  # type: ignore[arg-type]

    # The bots are imported on first use, which keeps the first frame early.

    async def _hint(self) -> None:
        from ...bots import advise
        from ..text.advice import hint_card

        view = self.view
        if view.rules.claim:  # Advising a call of Muggins would give the count away.
            view = replace(view, legal=tuple(m for m in view.legal if m is not Action.MUGGINS))
        hint = await think(lambda stop: advise(view, stop=stop))
        if isinstance(hint.move, Play):
            self.point_at(hint.move.tile, hint.move.end, ask=False)
        self.felt.card = hint_card(view, hint)

    def _changed(self, events: tuple[Event, ...]) -> None:
        session = self.session
        hand = session.finished_hand and session.finished_hand.hand
        ended = hand if session.phase in _ENDED else None
        self._sheet_seen = self._sheet_seen and ended is not None
        self.rack.turned_up = TurnedUp(ended.racks, ended.boneyard) if ended else None
        self.rack.prompt = self._prompt_for_phase()
        self.show(session.view)
        self._say_result()
        if self.is_mounted:
            self.act_out(events)
            self._move_things_on(just_ended=bool(events))

    def _prompt_for_phase(self) -> Prompt | None:
        session, seat = self.session, self.session.to_move
        if seat is None:
            return None
        name = self.names[seat]
        if session.phase is Phase.LAST_CALL:
            return Prompt(f"{name}: any points missed?", seat, (_MUGGINS, _TO_SHEET))
        if session.phase is Phase.HAND_OVER:
            return Prompt(f"Pass to {name}", seat, (_SHOW,))
        return Prompt(f"{name} is thinking…", seat) if session.view.seat is None else None

    def _say_result(self) -> None:
        view, result = self.view, self.session.sheet.rows[-1].result
        if view.winner is not None:
            self.say(match_result(view.winner, view.rules, self.names))
        elif result and self.session.phase is Phase.HAND_ENDED:
            self.say(hand_result(result, view.rules, self.names))

    def _move_things_on(self, just_ended: bool) -> None:
        """Start whatever needs no key: a computer's turn, or the sheet once a hand is over."""
        self.workers.cancel_group(self, "turn")
        self._warn_if_unsaved()
        if not self.is_active:
            return
        phase = self.session.phase
        if phase is Phase.COMPUTER:
            self.run_worker(self._computers_turn, group="turn")  # type: ignore[arg-type]
        elif phase in _ENDED and not self._sheet_seen:
            if just_ended and self.app.animation_time(1):
                self.run_worker(self._sheet_in_a_moment, group="turn")  # type: ignore[arg-type]
            else:
                self.action_sheet()

    async def _sheet_in_a_moment(self) -> None:
        await asyncio.sleep(self.app.animation_time(1.8))
        self.action_sheet(unasked=True)

    async def _computers_turn(self) -> None:
        from ...bots import choose_move, should_call_muggins

        (view, level), started = self.session.computer_to_move(), time.monotonic()
        move: Move | None
        if view.turn is None:
            move = Action.MUGGINS if should_call_muggins(view, level) else None
        else:
            move = await think(lambda stop: choose_move(view, level, stop=stop))
        pace = _SECONDS_A_TURN[self.app.settings.pace] / (
            2 if isinstance(view.log[-1], Drew) else 1
        )
        await asyncio.sleep(self.app.pause(pace) - (time.monotonic() - started))
        if move is None:
            self.session.let_go()
        else:
            self.session.play(move)

    def _warn_if_unsaved(self) -> None:
        problem = self.session.save_problem
        if problem and not self._warned:
            self.app.warn(
                f"The match cannot be saved: {problem}. Play on; every move will try again."
            )
        elif self._warned and not problem:
            self.app.clear_notifications()
            self.app.notify("The match is being saved again.")
        self._warned = problem is not None
