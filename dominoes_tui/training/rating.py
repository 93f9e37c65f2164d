"""Ratings on the Elo scale, with the computer's levels as fixed anchors.

The update is Glicko's, widened to three or four sides and to partners. docs/training.md has why
no library does it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import exp, log, sqrt
from typing import NamedTuple

from ..engine import Level
from ..engine.ways import CHOICES
from .facts import Facts

CASUAL = 1200
ARENA = {
    "block": (0.742, 0.775, 0.672, 0.505),
    "draw": (0.731, 0.905, 0.725, 0.532),
    "all-fives": (0.938, 0.745, 0.627, 0.530),
    "sniff": (0.972, 0.885, 0.980, 0.555),
    "fives-and-threes": (0.979, 0.665, 0.588, 0.522),
}
"""The share of two-player matches that each level, from casual up, won against the one below."""

_PER_POINT = log(10) / 400
_FIRST_DOUBT = 350
_DRIFT = 12
"""How far a person's strength may move from one match to the next."""


class Rating(NamedTuple):
    value: float = CASUAL
    doubt: float = _FIRST_DOUBT
    """One standard deviation."""

    @property
    def margin(self) -> float:
        """The true strength is within this much of `value`, 19 times in 20."""
        return 1.96 * self.doubt

    def chance_against(self, other: float) -> float:
        """Of winning a two-player match to the usual target."""
        return 1 / (1 + exp((other - self.value) * _PER_POINT))


@cache
def anchors(game: str) -> dict[Level, float]:
    """Each level's rating. A way to play has those of its game."""
    steps = [log(won / (1 - won)) / _PER_POINT for won in ARENA[CHOICES[game].game.name]]
    return dict(zip(Level, accumulate(steps, initial=CASUAL - steps[0]), strict=True))


def next_opponent(game: str, rating: Rating) -> Level:
    """The weakest level that this player would beat in no more than six matches of ten."""
    levels = anchors(game).items()
    fitting = (level for level, value in levels if rating.chance_against(value) <= 0.6)
    return next(fitting, Level.MASTER)


def ratings(matches: Iterable[Facts]) -> dict[tuple[str, str], list[Rating]]:
    """By person's key and game, the rating after each rated match. Give the oldest first."""
    past: dict[tuple[str, str], list[Rating]] = defaultdict(list)
    for match in matches:
        if not match.rated:
            continue
        before = [
            Rating(anchors(match.game)[seat.bot], 0)
            if seat.bot
            else _drifted(past[seat.key, match.game])
            for seat in match.seats
        ]
        for number, rating in enumerate(_after(match, before)):
            if match.seat_of(key := match.seats[number].key) == number:
                past[key, match.game].append(rating)
    return dict(past)


def _drifted(past: Sequence[Rating]) -> Rating:
    return Rating(past[-1].value, sqrt(past[-1].doubt ** 2 + _DRIFT**2)) if past else Rating()


def _after(match: Facts, seats: Sequence[Rating]) -> list[Rating]:
    """A side is as strong as its players' mean, and wins in proportion to exp(strength)."""
    sides = match.sides
    weight = match.skill * _PER_POINT * sides / len(seats)
    odds = [exp(weight * sum(each.value for each in seats[side::sides])) for side in range(sides)]
    all_odds, all_doubt = sum(odds), sum(each.doubt**2 for each in seats)
    after = []
    for number, (value, doubt) in enumerate(seats):
        chance = odds[number % sides] / all_odds
        # A result says less of one player the less is known of all those at the table.
        variance = doubt**2 / (1 + weight**2 * chance * (1 - chance) * all_doubt)
        surprise = (number % sides == match.winner) - chance
        learned = variance * doubt**2 * weight**2 * chance * (1 - chance)
        after.append(Rating(value + variance * weight * surprise, sqrt(doubt**2 - learned)))
    return after
