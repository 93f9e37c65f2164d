"""Ratings on the Elo scale, with the computer's levels as fixed anchors.

The update is Glicko's, widened to three or four sides and to partners. docs/coach.md has why
no library does it.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import exp, log, pi, sqrt
from typing import NamedTuple

from ..engine import Level
from .match_result import LIMITED_SNIFF, MatchResult

CASUAL = 1200
ARENA = {
    "block": (0.742, 0.810, 0.730, 0.500),
    "draw": (0.731, 0.898, 0.775, 0.480),
    "all-fives": (0.938, 0.738, 0.635, 0.470),
    "sniff": (0.972, 0.890, 0.985, 0.850),
    LIMITED_SNIFF: (0.972, 0.812, 0.775, 0.520),
    "fives-and-threes": (0.979, 0.718, 0.630, 0.510),
}
"""By ladder, the share of two-player matches that each level won against the one below."""

_PER_POINT = log(10) / 400
_FIRST_DOUBT = 350
_DRIFT = 12
"""How far a person's strength may move from one match to the next."""
_MARGIN = 2.6
"""In deviations. Glicko's is too sure of itself after a one-sided run, so 1.96 holds too seldom."""


class Rating(NamedTuple):
    value: float = CASUAL
    doubt: float = _FIRST_DOUBT
    """One standard deviation."""

    @property
    def margin(self) -> float:
        """The true strength is within this much of `value`, at least 19 times in 20."""
        return _MARGIN * self.doubt

    def chance_against(self, other: float) -> float:
        """The chance of winning a two-player match to the usual target."""
        return 1 / (1 + exp((other - self.value) * _PER_POINT))


Ratings = dict[tuple[str, str, str], list[Rating]]
"""By person's key, game and ladder, the rating after each rated match."""


@cache
def anchors(ladder: str) -> dict[Level, float]:
    """Each level's rating on this ladder. One that did not beat the one below is level with it."""
    steps = [max(log(won / (1 - won)), 0) / _PER_POINT for won in ARENA[ladder]]
    return dict(zip(Level, accumulate(steps, initial=CASUAL - steps[0]), strict=True))


def next_opponent(ladder: str, rating: Rating, offered: Sequence[Level]) -> Level:
    """The weakest level that this player would beat in no more than six matches of ten."""
    fitting = (level for level in offered if rating.chance_against(anchors(ladder)[level]) <= 0.6)
    return next(fitting, offered[-1])


def ratings(matches: Iterable[MatchResult]) -> Ratings:
    """The ratings that these matches lead to. Give the oldest first."""
    past: Ratings = {}
    for match in matches:
        if match.rated:
            rate(match, past)
    return past


def rate(match: MatchResult, past: Ratings) -> None:
    """Add each person's rating after this match to those before it."""
    before = [
        Rating(anchors(match.ladder)[seat.bot], 0)
        if seat.bot
        else _drifted(past.get((seat.key, match.game, match.ladder), ()))
        for seat in match.seats
    ]
    for number, rating in enumerate(_after(match, before)):
        if match.seat_of(key := match.seats[number].key) == number:
            past.setdefault((key, match.game, match.ladder), []).append(rating)


def _drifted(past: Sequence[Rating]) -> Rating:
    value, doubt = past[-1] if past else Rating()
    return Rating(value, min(sqrt(doubt**2 + _DRIFT**2), _FIRST_DOUBT))


def _after(match: MatchResult, seats: Sequence[Rating]) -> list[Rating]:
    """A side is as strong as its players' mean, and wins in proportion to exp(strength)."""
    sides = match.sides
    weight = match.weight * _PER_POINT
    strengths = [sum(each.value for each in seats[side::sides]) for side in range(sides)]
    all_doubt = sum(each.doubt**2 for each in seats)
    after = []
    for number, (value, doubt) in enumerate(seats):
        # Glicko's g(RD): a result says less of one player the less is known of the others.
        g = 1 / sqrt(1 + 3 * weight**2 * (all_doubt - doubt**2) / pi**2)
        slope, own = g * weight, strengths[number % sides]
        chance = 1 / sum(exp(slope * (strength - own)) for strength in strengths)
        variance = doubt**2 / (1 + (doubt * slope) ** 2 * chance * (1 - chance))
        surprise = (number % sides == match.winner) - chance
        after.append(Rating(value + variance * slope * surprise, sqrt(variance)))
    return after
