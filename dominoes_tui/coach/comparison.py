"""Two moves played out on the same deals, and the gap between them taken apart."""

from collections.abc import Callable, Sequence
from math import sqrt
from operator import sub
from statistics import fmean
from typing import NamedTuple

from ..engine import View
from .outcomes import Outcome, Stage
from .reasons import CHANCES, Figure, Measure

_Reader = Callable[[Outcome], float | None]
"""What one playout adds to a measure; None if the measure is not about such playouts."""

# A difference must be large enough to be seen in the figures as they are worded.
_LEAST_CHANCE, _LEAST_POINTS = 0.015, 0.15
# One way of winning the hand stands for them all if it changes by about as much as they do.
_MUCH_THE_SAME = 0.6, 1.7
_MORE_IS_WORSE = {
    *(Measure.REPLY, Measure.REPLY_SCORES, Measure.LATER_AGAINST, Measure.HAND_LOSS),
    *(Measure.OPPONENT_OUT_FIRST, Measure.LOSES_BLOCK, Measure.LOSES_HAND, Measure.LOSES_MATCH),
    *(Measure.STUCK, Measure.PARTNER_STUCK),
}


class GapPart(NamedTuple):
    """A share of the gap."""

    points: float
    stage: Stage
    measures: Sequence[Measure]
    """Those that could stand for it, the most fitting first."""


class Comparison:
    def __init__(self, view: View, better: list[Outcome], worse: list[Outcome]) -> None:
        assert view.seat is not None
        self.better, self.worse = better, worse
        following, partner = ((view.seat + step) % view.rules.seats for step in (1, 2))
        self._seats = {
            **dict.fromkeys((Measure.REPLY, Measure.REPLY_SCORES), following),
            Measure.OPPONENT_STUCK: following,
            Measure.PARTNER_STUCK: partner,
        }
        self._figures: dict[Measure, Figure] = {}
        self._readings: dict[Measure, _Reader] = {
            Measure.SCORES: lambda o: o.points[Stage.NOW],
            Measure.REPLY: lambda o: o.points[Stage.REPLY],
            Measure.NEXT_TURN: lambda o: o.points[Stage.NEXT_TURN],
            Measure.LATER: lambda o: o.points[Stage.LATER],
            Measure.LATER_AGAINST: lambda o: o.later_against,
            Measure.HAND_GAIN: lambda o: o.points[Stage.END] if o.hand > 0 else None,
            Measure.HAND_LOSS: lambda o: o.points[Stage.END] if o.hand < 0 else None,
            Measure.REPLY_SCORES: lambda o: o.points[Stage.REPLY] > 0,
            Measure.NEXT_TURN_SCORES: lambda o: o.points[Stage.NEXT_TURN] > 0,
            Measure.OUT_NEXT_TURN: lambda o: o.out_next_turn,
            Measure.OUT_FIRST: lambda o: o.out > 0,
            Measure.OPPONENT_OUT_FIRST: lambda o: o.out < 0,
            Measure.WINS_BLOCK: lambda o: o.hand > 0 and not o.out,
            Measure.LOSES_BLOCK: lambda o: o.hand < 0 and not o.out,
            Measure.WINS_HAND: lambda o: o.hand > 0,
            Measure.LOSES_HAND: lambda o: o.hand < 0,
            Measure.WINS_MATCH: lambda o: o.match > 0,
            Measure.LOSES_MATCH: lambda o: o.match < 0,
            Measure.OPPONENT_STUCK: lambda o: following in o.stuck,
            Measure.PARTNER_STUCK: lambda o: partner in o.stuck,
            Measure.STUCK: lambda o: view.seat in o.stuck,
        }

    def figure(self, what: Measure) -> Figure:
        if what not in self._figures:
            best, other = (round(_mean(each), 3) for each in self._read(what))
            self._figures[what] = Figure(what, best, other, self._seats.get(what))
        return self._figures[what]

    def edge(self, what: Measure) -> float:
        """By how much the measure favours the better move."""
        _, best, other, _ = self.figure(what)
        return other - best if what in _MORE_IS_WORSE else best - other

    def is_clear(self, what: Measure, errors: float) -> bool:
        """Whether the measure favours the better move by so many standard errors."""
        sides = self._read(what)
        counts = [len(each) - each.count(None) for each in sides]
        if min(counts) < len(self.better) / 20:  # An average of so few would say little.
            return False
        if self.edge(what) < (_LEAST_CHANCE if what in CHANCES else _LEAST_POINTS):
            return False
        # How far each deal moves each average. The errors of paired deals partly cancel.
        best, other = (
            [0 if value is None else (value - mean) / count for value in values]
            for values, count, mean in zip(sides, counts, map(_mean, sides), strict=True)
        )
        return self.edge(what) >= errors * sqrt(sum(each**2 for each in map(sub, best, other)))

    def edges(self, what: Measure) -> list[float]:
        """By how much the measure favours the better move on each deal."""
        sign = -1 if what in _MORE_IS_WORSE else 1
        pairs = zip(*self._read(what), strict=True)
        return [0 if one is None or other is None else sign * (one - other) for one, other in pairs]

    def gaps(self, stage: Stage | None = None) -> list[float]:
        """On each deal, the better move's lead in one stage, or in them all."""
        pairs = zip(self.better, self.worse, strict=True)
        if stage is None:
            return [sum(one.worths) - sum(other.worths) for one, other in pairs]
        return [one.worths[stage] - other.worths[stage] for one, other in pairs]

    def parts(self) -> list[GapPart]:
        """The shares that add up to the gap between the moves, the largest first."""
        in_play = {
            Stage.REPLY: self._often_or_much(Measure.REPLY_SCORES, Measure.REPLY),
            Stage.NEXT_TURN: self._often_or_much(Measure.NEXT_TURN_SCORES, Measure.NEXT_TURN),
            Stage.LATER: self._by_edge(Measure.LATER, Measure.LATER_AGAINST),
        }
        parts = [GapPart(fmean(self.gaps(Stage.NOW)), Stage.NOW, [Measure.SCORES])]
        parts += [self._part(fmean(self.gaps(at)), at, each) for at, each in in_play.items()]
        return sorted([*parts, *self._parts_of_the_end()], key=lambda part: -part.points)

    def _part(
        self, worth: float, stage: Stage, measures: list[Measure], share: float = 1
    ) -> GapPart:
        """Near the target, points are worth far more than their number if they end the match.

        The measures in points are averages over that `share` of the deals.
        """
        points = share * sum(self.edge(what) for what in measures if what not in CHANCES)
        match = self._by_edge(Measure.WINS_MATCH, Measure.LOSES_MATCH)
        return GapPart(worth, stage, match + measures if points < worth / 2 else measures)

    def _by_edge(self, *measures: Measure) -> list[Measure]:
        return sorted(measures, key=lambda what: -self.edge(what))

    def _often_or_much(self, chance: Measure, points: Measure) -> list[Measure]:
        """A chance is easier to picture, but tells too little if the scores differ in size."""
        often, much = self.figure(chance), self.figure(points)
        usual = (much.best + much.other) / (often.best + often.other or 1)
        telling = self.edge(chance) * usual >= _MUCH_THE_SAME[0] * self.edge(points)
        return [chance, points] if telling else [points]

    def _parts_of_the_end(self) -> list[GapPart]:
        """Who wins the hand, what winning it pays, and what losing it costs."""
        parts = []
        for hand, measure in ((1, Measure.HAND_GAIN), (-1, Measure.HAND_LOSS)):
            best, other = (
                [each.worths[Stage.END] for each in outcomes if each.hand == hand]
                for outcomes in (self.better, self.worse)
            )
            both = min(len(best), len(other)) / len(self.better)
            worth = both and both * (fmean(best) - fmean(other))
            parts.append(self._part(worth, Stage.END, [measure], both))
        rest = fmean(self.gaps(Stage.END)) - sum(part.points for part in parts)
        overall = self._by_edge(Measure.WINS_HAND, Measure.LOSES_HAND)
        least, most = (share * self.edge(overall[0]) for share in _MUCH_THE_SAME)
        ways = (
            *(Measure.OUT_NEXT_TURN, Measure.OUT_FIRST, Measure.WINS_BLOCK),
            *(Measure.OPPONENT_OUT_FIRST, Measure.LOSES_BLOCK),
        )
        alike = [way for way in ways if least <= self.edge(way) <= most]
        return [GapPart(rest, Stage.END, [*alike, *overall]), *parts]

    def _read(self, what: Measure) -> list[list[float | None]]:
        return [list(map(self._readings[what], each)) for each in (self.better, self.worse)]


def _mean(values: list[float | None]) -> float:
    return fmean([value for value in values if value is not None] or [0])
