"""What progress needs to know of one saved match, short of the coach's opinion."""

from math import sqrt

import msgspec

from ..coach.likeness import nearest_game
from ..engine import Level, Rules
from ..engine.rules import way_of
from ..engine.tiles import pips_in
from ..records import Record
from ..records.history import Summary
from ..records.people import person_key

LIMITED_SNIFF = "sniff-limited"
_FEW_DRAWS = range(1, 5)
_SHORTEST, _LONGEST = 0.35, 1.5
_CROWDED, _ALL_DEALT = 0.5, 2.0


class SeatResult(msgspec.Struct, frozen=True, array_like=True):
    name: str
    key: str
    """The name's `person_key`, which is what tells one person from another."""
    bot: Level | None
    doubles: tuple[int, ...]
    """How many it was dealt in each hand that has no secrets left."""
    pips: int
    """In all those racks together."""


class MatchResult(msgspec.Struct, frozen=True, array_like=True):
    file: str
    stamp: tuple[int, int]
    """When the file was saved, and its size."""
    game: str
    """The name of a game or of a way to play."""
    seats: tuple[SeatResult, ...]
    sides: int
    winner: int | None
    assisted: bool
    open_racks: bool
    skill: float
    """How much skill counts, beside a two-player match to the usual target."""
    highest: int
    double_blank: bool
    hand_size: int
    ladder: str
    """Which of the rating's arena results place the computer's levels under these rules."""
    drawing: str
    extra_draws: int

    @property
    def gradable(self) -> bool:
        """With open racks people knew more than the coach, so its grades would be unjust."""
        return self.winner is not None and not self.open_racks

    @property
    def rated(self) -> bool:
        return self.gradable and not self.assisted

    @property
    def weight(self) -> float:
        """How much one player's strength bears on the result. Partners share it."""
        return self.skill * self.sides / len(self.seats)

    def seat_of(self, key: str) -> int | None:
        """Where this person sat."""
        for number, seat in enumerate(self.seats):
            if seat.key == key and not seat.bot:
                return number
        return None


def result_of(summary: Summary, record: Record) -> MatchResult:
    rules = record.rules
    # Even a total that took in the hand being played would tell what the others hold.
    hands = record.hands[:-1] if summary.winner is None else record.hands
    seats = []
    for number, player in enumerate(record.players):
        racks = [hand.deal.racks[number] for hand in hands]
        doubles = tuple(sum(tile.is_double for tile in rack) for rack in racks)
        pips = sum(map(pips_in, racks))
        seats.append(SeatResult(player.name, person_key(player.name), player.bot, doubles, pips))
    return MatchResult(
        summary.file,
        (summary.saved_ns, summary.size),
        way_of(rules).name,
        tuple(seats),
        rules.sides,
        summary.winner,
        record.assisted,
        rules.open_racks,
        skill_in(rules),
        rules.set,
        rules.double_blank,
        rules.hand_size,
        ladder_of(rules),
        rules.drawing,
        rules.extra_draws,
    )


def ladder_of(rules: Rules) -> str:
    """The best players hoard tiles in Sniff, so a limit on draws brings the levels far closer."""
    game = nearest_game(rules)
    return LIMITED_SNIFF if game == "sniff" and rules.extra_draws in _FEW_DRAWS else game


def skill_in(rules: Rules) -> float:
    """How much skill counts under these rules. Luck evens out with the root of a match's length.

    It counts for more at a full table, unless every tile is dealt and so can be traced.
    """
    way = way_of(rules)
    usual = Rules.of(way.name, way.seats if way.house else 2).target
    # A match scored in hands won has a target of a few, however long it is.
    if rules.hand_scores == "one" and way.house.get("hand_scores") != "one":
        usual = 6
    length = min(max(sqrt(rules.target / usual), _SHORTEST), _LONGEST)
    if rules.seats == 2:
        return length
    return length * (_ALL_DEALT if rules.seats * rules.hand_size == len(rules.tiles) else _CROWDED)
