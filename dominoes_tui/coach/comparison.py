"""Two moves played out on the same deals, and how much of the gap between them a thing explains."""

from collections.abc import Callable
from math import sqrt
from operator import mul, sub
from statistics import fmean

from .outcomes import Outcome

Gauge = Callable[[Outcome], float]
"""Something about one playout."""

_CLEAR_ERRORS, _CLEAR_CHANCE = 2, 0.15


class Comparison:
    def __init__(self, one: list[Outcome], other: list[Outcome]) -> None:
        self.one, self.other = one, other
        self.gaps = self.edges(lambda outcome: outcome.worth)
        self.gap = fmean(self.gaps)

    def edges(self, read: Gauge, instead: Gauge | None = None) -> list[float]:
        """On each deal, what is read after the one move, less that after the other."""
        return [*map(sub, map(read, self.one), map(instead or read, self.other))]

    def edge(self, read: Gauge, instead: Gauge | None = None) -> float:
        return fmean(self.edges(read, instead))

    def through(self, good: Gauge, instead: Gauge | None = None) -> float:
        """The points that the one move gains by bringing this about more often.

        That is how much more often, times what it is worth on the deals where only one move does.
        """
        edges = self.edges(good, instead)
        if sum(edges) <= 0:
            return 0.0
        return fmean(edges) * sum(map(mul, edges, self.gaps)) / sum(map(mul, edges, edges))

    def chances(self, read: Gauge) -> tuple[float, float]:
        one, other = (round(fmean(map(read, each)), 3) for each in (self.one, self.other))
        return one, other

    def is_clear(self, read: Gauge, sign: int) -> bool:
        """Whether a chance differs, the way that `sign` says, by enough to be worth quoting."""
        edges = self.edges(read)
        mean = fmean(edges)
        error = sqrt(sum((edge - mean) ** 2 for edge in edges)) / len(edges)
        return len(edges) > 1 and sign * mean >= max(_CLEAR_CHANCE, _CLEAR_ERRORS * error)
