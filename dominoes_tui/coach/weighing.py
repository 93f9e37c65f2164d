"""Every move of one decision, measured against the expert's. Hints and grades both rest on it."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import Literal

from ..bots.choices import choices, result_of
from ..bots.compact.playout import Scores
from ..bots.endgame import racks_to_solve
from ..bots.levels import effort_for
from ..bots.search import Gap, Playout, Search, gap
from ..bots.stakes import POINT, point_scale
from ..bots.weights import is_big_block
from ..engine import Level, Move, Play, Rules, View
from ..engine.scoring import with_points
from .examples import best_play
from .outcomes import Outcome, outcomes_of
from .win_chance import Prospect

Verdict = Literal["best", "slip", "mistake", "blunder"]

_MORE_PLAYOUTS = 1600
"""What the coach may spend on a decision beyond the level's own effort."""
_FEWEST_DEALS, _MOST_DEALS, _ROUND = 96, 1024, 32
_MISTAKE, _BLUNDER = 4, 10
_TOLD_APART, _SURE, _SETTLED = 2, 6, 8
"""In standard errors: a gap that counts as a cost, one that other deals would not undo, and one
that needs no more deals."""
_DOUBT = 0.01


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    worth: float
    """The points of lead to expect: those of the best move, less `cost`."""
    win: float
    """The side's chance of winning the match after this move, in hundredths from 0 to 1."""
    cost: float
    """The points it is behind the best move; 0 where that may be noise."""
    verdict: Verdict


def decimals_for(rules: Rules) -> int:
    """Playouts place a move to about a point, or to a tenth where a hand is worth only a few."""
    return int(point_scale(rules) < 1 / 2)


def verdict_for(rules: Rules, cost: float) -> Verdict:
    """For a cost that is sure. The steps follow the stakes of a hand under these rules."""
    mistake, blunder = (
        round(step * point_scale(rules), decimals_for(rules)) for step in (_MISTAKE, _BLUNDER)
    )
    if not cost:
        return "best"
    return "slip" if cost < mistake else "mistake" if cost < blunder else "blunder"


def known_cost(rules: Rules, behind: Gap) -> float:
    """The gap to as many digits as are known, or 0 if chance could have made it."""
    if behind.mean <= _TOLD_APART * behind.error:
        return 0.0
    decimals = decimals_for(rules)
    step = 5 if behind.error * 10**decimals > 5 / 2 else 1
    return step * round(behind.mean / step, decimals)


class Weighing:
    """`moves` holds one move for each different result, and is empty once the hand is over.

    It is the search that `level` makes, carried on for the moves whose verdict is in doubt.
    """

    def __init__(self, view: View, seed: int, level: Level = Level.EXPERT) -> None:
        assert view.seat is not None
        self._view, self._side = view, view.rules.side_of(view.seat)
        self.moves = [] if view.turn is None else choices(view)
        if not self.moves:
            return
        self._effort = effort_for(level, view.rules)
        self._search = search = Search(view, self.moves, self._effort, seed)
        search.playouts = {move: [] for move in self.moves}
        self._outcomes: dict[Move, list[Outcome]] = {move: [] for move in self.moves}
        self.best = self.moves[0] if len(self.moves) == 1 else search.best()
        self._settle()
        self._gaps = {move: self._gap(move) for move in self.moves}
        self.costs = {move: known_cost(view.rules, self._gaps[move]) for move in self.moves}

    def _settle(self) -> None:
        search, doubtful = self._search, self.moves
        deals = search.afford(_FEWEST_DEALS)
        # With a big set the level's own effort already takes most of a hint's half second.
        more = 0 if is_big_block(self._view.rules) else _MORE_PLAYOUTS
        most = search.afford(self._effort.playouts + more)
        while doubtful:
            for move in (self.best, *doubtful):
                search.sample(move, deals)
            if deals >= _MOST_DEALS or search.spent >= most:
                return
            doubtful = list(filter(self._in_doubt, doubtful))
            deals += search.afford(_ROUND)

    def _in_doubt(self, move: Move) -> bool:
        mean, error = self._gap(move)
        return _SETTLED * error > max(mean, _MISTAKE * point_scale(self._view.rules))

    def _gap(self, move: Move) -> Gap:
        search = self._search
        behind = gap(search.results[self.best], search.results[move])
        if search.solved and not search.exact:  # Its lines were finished by the book.
            return Gap(behind.mean, _MISTAKE * point_scale(self._view.rules) / _TOLD_APART)
        return Gap(behind.mean, behind.error * sqrt(search.dealer.repeats))

    def tried(self, move: Move) -> Move:
        """The one of `moves` that comes to the same thing as this."""
        result = result_of(self._view, move)
        return next(each for each in self.moves if result_of(self._view, each) == result)

    def playouts(self, move: Move) -> list[Playout]:
        """Every move has the same deals in the same order, and `best` has the most of them.

        A solved endgame has one playout: the best play.
        """
        move, view = self.tried(move), self._view
        playouts = self._search.playouts[move]
        if not playouts and isinstance(move, Play) and (racks := racks_to_solve(view)):
            playouts.append(best_play(view, racks, move, self._effort.endgame_positions))
        return playouts

    def outcomes(self, move: Move, deals: int | None = None) -> list[Outcome]:
        """Its playouts summed up: all of them, or those on the first so many `deals`."""
        known = self._outcomes[self.tried(move)]
        known += outcomes_of(self._view, self.playouts(move)[len(known) : deals])
        return known[:deals]

    def finals(self, move: Move) -> list[Scores]:
        return self._search.finals[move]

    @property
    def worth(self) -> float:
        """The points of lead to expect after the best move."""
        return fmean(self._search.results[self.best]) / POINT

    def verdict(self, move: Move, thrown_away: int = 0) -> Verdict:
        """A mistake must be sure, and so must every dearer move, or verdicts would be out of order.

        The points `thrown_away` by not calling them are always sure.
        """
        cost, rules = self.costs[move], self._view.rules
        dearer = (self._gaps[each] for each in self.moves if self.costs[each] >= cost)
        if not cost or all(mean >= _SURE * error for mean, error in dearer):
            return verdict_for(rules, cost + thrown_away)
        return verdict_for(rules, thrown_away) if thrown_away else "slip"

    def win(self, move: Move, points: int = 0) -> float:
        """The chance of the match after this move, with so many `points` more or fewer."""
        view, rules, side = self._view, self._view.rules, self._side
        if points >= 0 and view.wins(move):
            return 1.0
        best = self.finals(self.best)
        own = self.finals(move) if self.costs[move] else best
        # It is set against the best move on the deals that both had, so that their luck cancels.
        ahead = Prospect.of(rules, [with_points(final, side, points) for final in own], side).mean
        ahead -= Prospect.of(rules, best[: len(own)], side).mean
        chance = Prospect.of(rules, best, side).chance(rules) + ahead
        # That every playout came out one way does not make it certain. An exact endgame does.
        doubt = 0.0 if self._search.exact and max(own[0]) >= rules.target else _DOUBT
        return min(max(doubt, round(chance, 2)), 1 - doubt)
