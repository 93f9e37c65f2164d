"""One graded decision on the table, with the better move shown and a chance to try again."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.binding import BindingType

from ...bots import Grade, grade
from ...engine import Move, Play, View
from ..art.card import Card
from ..text.advice import grade_card
from ..text.words import move_words, uncalled
from ..thinking import think
from ..widgets.bars import BACK, HELP, Key
from .base import keys
from .choosing import ChoosingScreen


class Decision(NamedTuple):
    view: View
    grade: Grade


class DecisionScreen(ChoosingScreen):
    BINDINGS: ClassVar[list[BindingType]] = keys(**{"turn_to(1)": "n", "turn_to(-1)": "p"})

    def __init__(self, decisions: Sequence[Decision], place: int, names: Sequence[str]) -> None:
        super().__init__(decisions[place].view, names)
        self._decisions, self._place = decisions, place
        self.action_turn_to(0)

    def action_turn_to(self, by: int) -> None:
        self.workers.cancel_group(self, "try")
        self._place = (self._place + by) % len(self._decisions)
        view, graded = self._decisions[self._place]
        assert view.seat is not None
        self.show(view)
        self.rack.drawn = ()
        if isinstance(graded.best, Play):
            self.point_at(graded.best.tile, graded.best.end, ask=False)
            self.action_set_call(graded.best.call)
        else:
            self.point_at(None)
        who = f"{self.names[view.seat]} chose"
        self.felt.card = grade_card(view, graded, who, "Lay any tile to try again.")

    def key_hints(self) -> list[Key]:
        return [
            Key("←→", "choose", "step(1)"),
            Key("enter", "try it", "confirm"),
            Key("n", "next", "turn_to(1)"),
            Key("p", "previous", "turn_to(-1)"),
            BACK,
            HELP,
        ]

    def action_back(self) -> None:
        if not self.step_back():
            super().action_back()

    def make(self, move: Move) -> None:
        if uncalled(move) not in self.view.legal:
            self.refuse("that move was not open here")
            return
        self.felt.card = Card("Thinking…")
        self.run_worker(partial(self._try, move), group="try", exclusive=True)  # type: ignore[arg-type]

    async def _try(self, move: Move) -> None:
        view = self.view
        graded = await think(lambda stop: grade(view, move, stop=stop))
        again = "Try another, or press n for the next decision."
        if graded:
            self.felt.card = grade_card(view, graded, "You tried", again)
        else:  # A forced tile, this time with the right call.
            self.felt.card = Card(f"You tried {move_words(view, move)}: the best move", "", again)
