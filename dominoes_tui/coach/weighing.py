"""Every move of one decision, measured against the expert's. Hints and grades both rest on it."""

from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from ..bots.choices import choices, result_of
from ..bots.compact.playout import Scores
from ..bots.endgame import known_racks
from ..bots.levels import effort_for
from ..bots.search import Playout, Search, gap, point_scale
from ..bots.stakes import POINT
from ..engine import Level, Move, Play, View
from ..engine.scoring import with_points
from .examples import best_play
from .outcomes import Outcome, outcomes_of
from .win_chance import Prospect

Verdict = Literal["best", "slip", "mistake", "blunder"]

_MOST_DEALS, _PLAYOUTS, _FORCED_DEALS = 384, 1280, 128
_ERRORS_TO_TELL_APART = 2
_SLIP, _MISTAKE, _BLUNDER = 0.25, 4, 10
_DOUBT = 0.001


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    worth: float
    """The points of lead to expect."""
    win: float
    """The side's chance of winning the match after this move, from 0 to 1."""
    cost: float
    """The points it is behind the best move; 0 where that may be noise."""
    verdict: Verdict


def verdict_for(view: View, cost: float) -> Verdict:
    """By the cost alone, so moves that the coach cannot tell apart are all the best."""
    scale = point_scale(view)
    if not cost:
        return "best"
    if cost < _MISTAKE * scale:
        return "slip"
    return "mistake" if cost < _BLUNDER * scale else "blunder"


class Weighing:
    """`moves` holds one move for each different result, and is empty once the hand is over."""

    def __init__(self, view: View, seed: int) -> None:
        assert view.seat is not None
        self._view, self._side = view, view.rules.side_of(view.seat)
        self.moves = [] if view.turn is None else choices(view)
        if not self.moves:
            return
        effort, forced = effort_for(Level.EXPERT, view.rules), len(self.moves) == 1
        search = Search(view, self.moves, effort, seed)
        self.best = self.moves[0] if forced else search.best()
        if not forced and not search.solved:
            # The deals that picked the winner flatter it, so the moves are measured on new ones.
            search = Search(view, self.moves, effort, ~seed)
        deals = _FORCED_DEALS if forced else min(_MOST_DEALS, _PLAYOUTS // len(self.moves))
        self._search, self._deals, self._effort = search, search.afford(deals), effort
        search.playouts = {move: [] for move in self.moves}
        self._outcomes: dict[Move, list[Outcome]] = {move: [] for move in self.moves}
        self._results = {move: search.sample(move, self._deals).copy() for move in self.moves}

    def tried(self, move: Move) -> Move:
        """The one of `moves` that comes to the same thing as this."""
        result = result_of(self._view, move)
        return next(each for each in self.moves if result_of(self._view, each) == result)

    def playouts(self, move: Move) -> list[Playout]:
        """All that have been played so far. A solved endgame has one: the best play."""
        move, view = self.tried(move), self._view
        playouts = self._search.playouts[move]
        if not playouts and isinstance(move, Play) and (racks := known_racks(view)):
            playouts.append(best_play(view, racks, move, self._effort.endgame_positions))
        return playouts

    def outcomes(self, move: Move, times: int = 1) -> list[Outcome]:
        """On so many `times` the deals that the moves are graded on. More change no grade."""
        move, deals = self.tried(move), times * self._deals
        self._search.sample(move, deals)
        known = self._outcomes[move]
        known += outcomes_of(self._view, self.playouts(move)[len(known) : deals])
        return known[:deals]

    def finals(self, move: Move) -> list[Scores]:
        return self._search.finals[move][: self._deals]

    def worth(self, move: Move) -> float:
        # A move that lost the race can edge ahead on other deals; it is shown as level.
        return min(fmean(self._results[each]) for each in (move, self.best)) / POINT

    def cost(self, move: Move) -> float:
        search = self._search
        behind = gap(self._results[self.best], self._results[move])
        noise = max(_ERRORS_TO_TELL_APART * behind.error, _SLIP * point_scale(self._view))
        if search.solved and not search.exact:
            noise = _MISTAKE * point_scale(self._view)  # Its lines were finished by the book.
        return behind.mean if behind.mean > noise else 0.0

    def win(self, move: Move, points: int = 0) -> float:
        """The chance of the match after this move, with so many `points` more or fewer."""
        view, rules, side = self._view, self._view.rules, self._side
        if points >= 0 and view.wins(move):
            return 1.0
        finals = [with_points(final, side, points) for final in self.finals(move)]
        best = Prospect.of(rules, self.finals(self.best), side)
        chance = Prospect.of(rules, finals, side).chance(rules, best)
        # That every playout came out one way does not make it certain.
        return chance if self._search.exact else min(max(chance, _DOUBT), 1 - _DOUBT)
