"""Are the deals fair? The doubles and pips that were dealt, beside what chance would give."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import comb, sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from ..engine import Tile
from ..engine.tiles import tiles_of_set
from .match_result import MatchResult, SeatResult

MANY_DOUBLES = 4
"""Racks with this many or more are counted together."""


class Average(NamedTuple):
    """For one rack. Chance stays within `margin` of `expected` 19 times in 20."""

    dealt: float
    expected: float
    margin: float

    @property
    def usual(self) -> bool:
        return abs(self.dealt - self.expected) <= self.margin + 1e-9


class DealtTotals(NamedTuple):
    racks: int
    doubles: Average
    pips: Average
    shares: tuple[float, ...]
    """Of racks with no double, with one, and so on up to MANY_DOUBLES."""
    expected_shares: tuple[float, ...]


class Fairness(NamedTuple):
    """What a person and the computer were dealt. Each is None until it has finished a hand."""

    person: DealtTotals | None
    computer: DealtTotals | None
    """The computer players at this person's tables."""


class _Share(NamedTuple):
    """So many racks of one size out of each shuffle of one set."""

    tiles: tuple[Tile, ...]
    size: int
    racks: int


@dataclass
class _Tally:
    hands: Counter[_Share] = field(default_factory=Counter)
    doubles: list[int] = field(default_factory=list)
    pips: int = 0

    def add(self, match: MatchResult, seats: Sequence[SeatResult]) -> None:
        if seats:
            tiles = tiles_of_set(match.highest, match.double_blank)
            self.hands[_Share(tiles, match.hand_size, len(seats))] += len(seats[0].doubles)
        for seat in seats:
            self.doubles += seat.doubles
            self.pips += seat.pips

    def dealt(self) -> DealtTotals | None:
        racks = len(self.doubles)
        if not racks:
            return None
        counts = Counter(min(doubles, MANY_DOUBLES) for doubles in self.doubles)
        fewer = [self._expected_racks(doubles) / racks for doubles in range(MANY_DOUBLES)]
        return DealtTotals(
            racks,
            self._average(sum(self.doubles), "is_double"),
            self._average(self.pips, "pips"),
            tuple(counts[doubles] / racks for doubles in range(MANY_DOUBLES + 1)),
            (*fewer, max(1 - sum(fewer), 0)),
        )

    def _average(self, total: int, measure: str) -> Average:
        expected = variance = 0.0
        for (tiles, size, racks), hands in self.hands.items():
            values = [float(getattr(tile, measure)) for tile in tiles]
            taken, whole = size * racks, len(values)
            expected += hands * taken * fmean(values)
            # Tiles are not put back, so the more of the set is taken, the less is left to chance.
            variance += hands * taken * pvariance(values) * (whole - taken) / (whole - 1)
        racks = len(self.doubles)
        return Average(total / racks, expected / racks, 1.96 * sqrt(variance) / racks)

    def _expected_racks(self, doubles: int) -> float:
        expected = 0.0
        for (tiles, size, racks), hands in self.hands.items():
            if doubles <= size:
                whole, in_set = len(tiles), sum(tile.is_double for tile in tiles)
                ways = comb(in_set, doubles) * comb(whole - in_set, size - doubles)
                expected += hands * racks * ways / comb(whole, size)
        return expected


def fairness(matches: Iterable[MatchResult], key: str) -> Fairness:
    """The deals of all one person's matches, in every game, beside what chance gives."""
    person, computer = _Tally(), _Tally()
    for match in matches:
        if (seat := match.seat_of(key)) is not None:
            person.add(match, [match.seats[seat]])
            computer.add(match, [each for each in match.seats if each.bot])
    return Fairness(person.dealt(), computer.dealt())
