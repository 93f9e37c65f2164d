"""A record looked back on, move by move. The racks of an unfinished hand stay covered."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from ..engine import Event, Match, Move, View
from ..language import tr
from ..records import Record, RecordError, load_record
from ..records.ledger import Ledger
from ..records.record import Step
from .driver import next_to_act
from .scene import Phase, Scene, open_racks, racks_of


class Replay:
    """A *place* counts deals and moves from 0, the first deal."""

    def __init__(self, record: Record) -> None:
        if not record.hands:
            raise RecordError(tr("nothing has been dealt, so there is nothing to replay"))
        self.rules, self.players = record.rules, record.players
        self.for_a_child = record.for_a_child
        self.sheet = Ledger(record.rules)
        self._steps = list(record.replay())
        for step in self._steps:
            self.sheet.enter(step.events)
        self.deals = [place for place, step in enumerate(self._steps) if step.move is None]
        """The place at which each hand begins."""
        self.last_place = len(self._steps) - 1
        last = self._steps[-1].match
        self.finished_hands = last.hand_number - (next_to_act(last, record.let_go) is not None)
        """A hand is not finished while its last tile may be challenged."""

    @staticmethod
    def open(path: Path) -> "Replay":
        return Replay(load_record(path))

    def scene_at(self, place: int) -> Scene:
        match = self._steps[place].match
        return Scene(
            match.view(None),
            self.players,
            Phase.WATCHING,
            racks_of(match) if self.is_finished_at(place) else None,
            waiting_for=match.turn,
            open_racks=open_racks(match),
            for_a_child=self.for_a_child,
        )

    def place_of(self, view: View) -> int:
        """The point in a finished hand that this view is of."""
        places = range(self.deals[view.hand - 1], len(self._steps))
        return next(at for at in places if self._steps[at].match.view(None).log == view.log)

    def is_finished_at(self, place: int) -> bool:
        """Whether this place is in a finished hand."""
        return self._steps[place].match.hand_number <= self.finished_hands

    def events_at(self, place: int) -> tuple[Event, ...]:
        return self._steps[place].events

    def moves_in(self, hand: int) -> int:
        starts = [*self.deals, len(self._steps)]
        return starts[hand] - starts[hand - 1] - 1

    def finished_moves(self) -> Iterator[tuple[View, Move]]:
        """Each move of the finished hands, with what its maker could see."""
        for (before, _, _), (_, move, _) in pairwise(self._steps):
            if move is not None and before.hand_number <= self.finished_hands:
                yield before.view(before.turn), move

    def finished_hand(self, hand: int) -> tuple[Match, list[Step]]:
        """Never for a front end: the match before a finished hand's deal, and each step from it."""
        assert 0 < hand <= self.finished_hands
        start = self.deals[hand - 1]
        before = self._steps[start - 1].match if start else Match.start(self.rules)
        return before, self._steps[start : start + self.moves_in(hand) + 1]
