"""What the scores at the end of a hand are worth to one side, whose aim is to win the match."""

from functools import cache
from math import sqrt
from statistics import fmean

from ..engine import Rules
from ..engine.scoring import with_points
from .compact.playout import Scores

POINT = 100
"""Worths are whole hundredths of a point, so their sums are the same on every machine."""
_USUAL_SWING = 45


class Stakes(dict[Scores, int]):
    """Maps the scores at the end of a hand to the change in a side's chance of the match.

    The change is given as the points of lead that would be worth as much now. Early in a close
    match that is simply the lead gained; near the target, winning outweighs the margin.
    """

    def __init__(self, rules: Rules, side: int, now: Scores) -> None:
        self._target, self._side, self._love = rules.target, side, rules.love
        self._swing = _swing(rules)
        self._now = self._chance(now)
        self._per_point = self._slope(now)
        # A point hardly moves a lopsided match, and dividing by so little would inflate worths.
        if not rules.love:
            self._per_point = max(self._per_point, self._slope((max(now),) * len(now)) / 2)

    def __missing__(self, scores: Scores) -> int:
        if (top := max(scores)) >= self._target:
            chance = (scores[self._side] == top) / scores.count(top)  # A tie plays on.
        else:
            chance = self._chance(scores)
        worth = self[scores] = round((chance - self._now) / self._per_point * POINT)
        return worth

    def _slope(self, scores: Scores) -> float:
        """How much one more point would add to the chance."""
        ahead = tuple(score + (side == self._side) for side, score in enumerate(scores))
        return self._chance(ahead) - self._chance(scores)

    def _chance(self, scores: Scores) -> float:
        """A rough chance of winning the match from these scores, between hands."""
        if self._love:
            return chance_under_love(self._target, scores, self._side)
        own, odds_against = scores[self._side], 0.0
        for side, score in enumerate(scores):
            if side != self._side:
                # Points come in lumps, so even one short of the target there is some way to go.
                to_go = max(self._target - (own + score) / 2, 0) + self._swing / 4
                lead = own - score
                edge = lead / sqrt(lead * lead + 1.5 * self._swing * to_go)
                odds_against += (1 - edge) / (1 + edge)
        return 1 / (1 + odds_against)


def point_scale(rules: Rules) -> float:
    """What to multiply a threshold in points by, since the stakes of a hand differ by the rules."""
    return _swing(rules) / _USUAL_SWING if rules.game.scores_leftovers else 0.3


def _swing(rules: Rules) -> float:
    """Roughly how much the lead's variance grows for each point still to be scored."""
    if not rules.game.scores_leftovers:
        return 6
    bonuses = (rules.capicu + rules.chuchazo + (50 if rules.early_hands else 0)) / 3
    if rules.hand_scores == "one":
        return 2 + bonuses
    # A tile's pips, and so a hand's points, grow with the set.
    return (65 if rules.hand_scores == "all" else _USUAL_SWING) * rules.set / 6 + bonuses


@cache
def chance_under_love(target: int, scores: Scores, side: int) -> float:
    """A side's chance of the match under `love`, if all sides are as likely to win each hand."""
    if all(scores) or not any(scores):
        return 1 / len(scores)
    if max(scores) >= target:
        return float(scores[side] == max(scores))
    return fmean(
        chance_under_love(target, with_points(scores, won, 1), side) for won in range(len(scores))
    )
