"""The replay viewer: a record, move by move, on the real table."""

from typing import ClassVar

from textual.binding import BindingType

from ...records import Record
from ..art.look import Ink
from ..text.words import hand_result, match_result, opening, turns
from ..widgets.bars import BACK, HELP, QUIT, Key
from ..widgets.rack import Prompt, TurnedUp
from .base import keys
from .board import BoardScreen
from .help import HelpScreen


class ReplayScreen(BoardScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(
        sheet="s",
        review="v",
        **{
            "step(-1)": "left",
            "step(1)": "right space",
            "hand(-1)": "up pageup",
            "hand(1)": "down pagedown",
            "go_to(0)": "home",
            "go_to(-1)": "end",
        },
    )

    def __init__(self, record: Record) -> None:
        self._record, self._steps = record, list(record.replay())
        super().__init__(self._steps[0].match.view(None), [p.name for p in record.players])
        self._deals = [place for place, step in enumerate(self._steps) if step.move is None]
        last = self._steps[-1].match
        self._finished_hands = last.hand_number - (last.turn is not None)
        self._can_go_back = len(self.app.screen_stack) > 1
        self.action_go_to(0)

    def action_step(self, by: int) -> None:
        if 0 <= self._place + by < len(self._steps):
            self.action_go_to(self._place + by)
            if by > 0:
                self.act_out(self._steps[self._place].events)

    def action_hand(self, by: int) -> None:
        if by > 0:
            self.action_go_to(next((deal for deal in self._deals if deal > self._place), -1))
        else:
            self.action_go_to(max((deal for deal in self._deals if deal < self._place), default=0))

    def action_go_to(self, place: int) -> None:
        self._place: int = place % len(self._steps)
        match = self._steps[self._place].match
        assert match.hand is not None
        view, number, result = match.view(None), match.hand_number, match.hand.result
        finished = number <= self._finished_hands
        self.rack.turned_up = TurnedUp(match.hand.racks, match.hand.boneyard) if finished else None
        self.rack.prompt = Prompt("This hand is unfinished, so its racks stay covered", view.turn)
        self.show(view)
        told = turns(view.log, self.names)
        words = told[-1].words if told else opening(view.log[0], self.names)
        if match.winner is not None:
            words = match_result(match.winner, view.rules, self.names)
        elif result:
            words = hand_result(result, view.rules, self.names)
        self.rail.message = [(words, Ink("on_rail"))]
        move, moves = (
            self._place - self._deals[number - 1],
            len(self._record.hands[number - 1].moves),
        )
        self.key_bar.keys = (
            Key("←", "", "step(-1)"),
            Key("", f"move {move}/{moves}"),
            Key("→", "", "step(1)"),
            Key("↑", "", "hand(-1)"),
            Key("", f"hand {number}/{len(self._deals)}"),
            Key("↓", "", "hand(1)"),
            *[BACK] * self._can_go_back,
            *[Key("v", "review", "review")] * self.app.settings.review,
            Key("s", "scores", "sheet"),
            self.panel_key,
            HELP,
            *[QUIT] * (not self._can_go_back),
        )

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.view.rules, viewer=True))

    def action_sheet(self) -> None:
        from .sheet import SheetScreen

        self.app.push_screen(SheetScreen(self._record))

    def action_review(self) -> None:
        from .review import ReviewScreen

        if self.app.settings.review:
            self.app.push_screen(ReviewScreen(self._record))
