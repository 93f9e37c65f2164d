"""What a set of scores is worth to one side, given that the aim is to win the match."""

from math import sqrt

from ..engine import Rules
from .playout import Scores

POINT = 100
"""Worths are whole hundredths of a point, so their sums are the same on every machine."""


class Stakes(dict[Scores, int]):
    """Maps the scores at the end of a hand to the change in a side's chance of the match.

    The change is given as the points of lead that would be worth as much now. Early in a close
    match that is simply the lead gained; near the target, winning outweighs the margin.
    """

    def __init__(self, rules: Rules, side: int, now: Scores) -> None:
        self._target, self._side = rules.target, side
        # Roughly how much the lead's variance grows for each point still to be scored.
        self._swing = 45 if rules.game.scores_leftovers else 6
        self._now = self._chance(now)
        # A point hardly moves a lopsided match, and dividing by so little would inflate worths.
        level = (max(now),) * len(now)
        self._per_point = max(self._slope(now), self._slope(level) / 2)

    def __missing__(self, scores: Scores) -> int:
        if max(scores) >= self._target:
            chance = float(scores[self._side] >= self._target)
        else:
            chance = self._chance(scores)
        worth = self[scores] = round((chance - self._now) / self._per_point * POINT)
        return worth

    def _slope(self, scores: Scores) -> float:
        ahead = tuple(score + (side == self._side) for side, score in enumerate(scores))
        return self._chance(ahead) - self._chance(scores)

    def _chance(self, scores: Scores) -> float:
        own, odds_against = scores[self._side], 0.0
        for side, score in enumerate(scores):
            if side != self._side:
                # Points come in lumps, so even one short of the target there is some way to go.
                to_go = self._target - (own + score) / 2 + self._swing / 4
                lead = own - score
                edge = lead / sqrt(lead * lead + 1.5 * self._swing * to_go)
                odds_against += (1 - edge) / (1 + edge)
        return 1 / (1 + odds_against)
