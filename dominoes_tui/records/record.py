"""A match as it is stored: its deals and moves, and the states they replay to."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..engine import Deal, DominoesError, Event, Match, Move, Player, Rules, RulesError
from ..engine.players import seat_players
from ..jobs import counted
from ..language import tr

MANY_HANDS = 100
"""A match with fewer is read too quickly to be worth counting."""


class RecordError(DominoesError):
    """A record that cannot be read or replayed."""


def bad_deal(hand: int, error: DominoesError) -> RecordError:
    return RecordError(tr("hand {hand}: {error}", hand=hand, error=error))


@dataclass(frozen=True, slots=True)
class RecordedHand:
    deal: Deal
    moves: tuple[Move, ...] = ()


class Step(NamedTuple):
    """The match just after a move, or after a deal if `move` is None."""

    match: Match
    move: Move | None
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Record:
    """The save, the replay and the bug report. Scores come from replaying it."""

    rules: Rules
    players: tuple[Player, ...]
    seed: int
    hands: tuple[RecordedHand, ...] = ()
    assisted: bool = False
    """A hint was given, or a turn was taken back against the computer."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """What the file it was read from seems to have misspelt."""
    for_a_child: bool = False
    """It was set up as the child's game. This changes what is said and shown, and no rule."""
    let_go: bool = False
    """The call of Muggins on the last hand's last tile was let go, which is not a move."""

    @staticmethod
    def start(rules: Rules, players: Sequence[Player], seed: int | None = None) -> "Record":
        """A record with no hands yet, and without a seed a random one. Checks the players."""
        if len(players) != rules.seats:
            raise RulesError(
                tr(
                    "these rules are for {seats} players, not {given}",
                    seats=rules.seats,
                    given=len(players),
                )
            )
        if seed is None:
            # 53 bits are the most that every JSON reader keeps exactly.
            seed = random.SystemRandom().getrandbits(53)
        return Record(rules, seat_players(players), seed)

    def with_deal(self, deal: Deal) -> "Record":
        return replace(self, hands=(*self.hands, RecordedHand(deal)), let_go=False)

    def with_move(self, move: Move) -> "Record":
        last = self.hands[-1]
        return replace(self, hands=(*self.hands[:-1], RecordedHand(last.deal, (*last.moves, move))))

    def replay(self) -> Iterator[Step]:
        """Each deal and move in turn, through the same engine that played them."""
        match = Match.start(self.rules)
        for number, hand in enumerate(counted(self.hands, tr("Replaying hands"), MANY_HANDS), 1):
            try:
                match, events = match.deal(hand.deal)
            except DominoesError as error:
                raise bad_deal(number, error) from None
            yield Step(match, None, events)
            for place, move in enumerate(hand.moves, 1):
                try:
                    match, events = match.play(move)
                except DominoesError as error:
                    raise RecordError(
                        tr(
                            "hand {hand}, move {place} ({move}): {error}",
                            hand=number,
                            place=place,
                            move=str(move),
                            error=error,
                        )
                    ) from None
                yield Step(match, move, events)

    def match(self) -> Match:
        """The match as the record leaves it."""
        match = Match.start(self.rules)
        for step in self.replay():
            match = step.match
        return match
