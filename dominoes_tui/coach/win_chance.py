"""The chance of winning the match: from the scores between hands, and from a move's playouts.

This is the coach's own model, fitted to expert self-play. No computer player uses it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from ..bots.choices import choices
from ..bots.compact.playout import Scores
from ..bots.levels import EFFORTS
from ..bots.search import Search
from ..bots.stakes import chance_under_love
from ..engine import Dealt, Level, Match, Rules
from .likeness import nearest_game


class Fit(NamedTuple):
    steepness: float
    """How fast a lead turns into a win."""
    slack: float
    """Points come in lumps, so a side one short of the target still has this many lumps to go."""
    optimism: float
    """By how many of their standard deviations the playouts flatter a move."""


# Printed by `python -m tools.win_chance FOLDER`.
FITS = {
    "block": Fit(2.38, 0.45, 0.089),
    "draw": Fit(2.06, 0.29, 0.273),
    "all-fives": Fit(2.33, 0.00, 0.250),
    "sniff": Fit(1.13, 0.00, 0.051),
    "fives-and-threes": Fit(2.94, 0.94, 0.099),
}

_SAMPLE_DEALS, _SAMPLE_PLAYOUTS = 24, 16
_OUT_OF_REACH = 1000


def fit_for(rules: Rules) -> Fit:
    """A game that has not been fitted borrows from the one most like it."""
    return FITS.get(rules.game.name) or FITS[nearest_game(rules)]


@lru_cache(maxsize=32)
def typical_score(rules: Rules) -> float:
    """How many points change hands at a time, by which a lead is large or small.

    It is measured on a few hundred quick hands, so that no house rule needs a fit of its own.
    """
    start = Match.start(replace(rules, target=_OUT_OF_REACH, early_hands=False, entry=0))
    finals: list[Scores] = []
    for seed in range(_SAMPLE_DEALS):
        match, _ = start.deal(start.shuffle(seed))
        view = match.view(match.turn)
        lead = choices(view)[0]
        # In most hands the lead says nothing of the other racks, so it says nothing here.
        view = replace(view, log=(Dealt(view.hand, view.leader, highest=False),))
        search = Search(view, [lead], EFFORTS[Level.STRONG], seed)
        search.sample(lead, _SAMPLE_PLAYOUTS)
        finals += search.finals[lead]
    swing = sum((final[0] - final[1]) ** 2 for final in finals)
    scored = sum(final[0] + final[1] for final in finals)
    return max(swing / max(scored, 1), 1.0)


def between_hands(rules: Rules, scores: Scores, side: int, fit: Fit | None = None) -> float:
    """A side's chance when a hand has left these scores and the next is not yet dealt."""
    if rules.love:
        return chance_under_love(rules.target, scores, side)
    if (top := max(scores)) >= rules.target:
        return (scores[side] == top) / scores.count(top)
    steepness, slack, _ = fit or fit_for(rules)
    # The luck in a race grows as the root of its length, so roots make all leads comparable.
    size = typical_score(rules)
    to_go = [sqrt((rules.target - score) / size + slack) for score in scores]
    odds = [exp(steepness * (min(to_go) - each)) for each in to_go]
    return odds[side] / sum(odds)


class Prospect(NamedTuple):
    """How a side's chance of the match came out over one move's playouts."""

    mean: float
    deviation: float
    worst: float

    @staticmethod
    def of(rules: Rules, finals: Sequence[Scores], side: int, fit: Fit | None = None) -> "Prospect":
        times = Counter(finals)
        chances = [between_hands(rules, final, side, fit) for final in times]
        mean = fmean(chances, times.values())
        variance = fmean([(chance - mean) ** 2 for chance in chances], times.values())
        return Prospect(mean, sqrt(variance), min(chances))

    def chance(self, rules: Rules) -> float:
        """Real opponents play better than those of a playout, so the mean is marked down."""
        return max(self.mean - fit_for(rules).optimism * self.deviation, self.worst)
