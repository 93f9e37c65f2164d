"""The chance of winning a two-sided match between hands, by the points each side still needs."""

from math import sqrt
from typing import NamedTuple


class Race(NamedTuple):
    swing: float
    """How widely the lead can move for each point still to be scored."""
    lump: float
    """Points come in lumps, so even one short of the target there is this far to go."""


def chance(race: Race, need: int, their_need: int) -> float:
    if need <= 0 or their_need <= 0:
        return float(need <= 0)
    edge = (their_need - need) / _spread(race, need, their_need) / 8
    # Nearly the logistic curve, but without exp(), whose last digit differs between machines.
    against = sqrt(1 + edge * edge) - edge
    for _ in range(3):
        against *= against
    return 1 / (1 + against)


def per_point(race: Race, need: int, their_need: int) -> float:
    """About what a point of lead adds to the chance. The network answers in these."""
    if need <= 0 or their_need <= 0:
        return 0.0
    now = chance(race, need, their_need)
    return (now * (1 - now) + 0.03) / _spread(race, need + 10, their_need + 10)


def _spread(race: Race, need: int, their_need: int) -> float:
    return sqrt(race.swing * ((need + their_need) / 2 + race.lump))
