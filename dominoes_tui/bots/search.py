"""Weighing moves by playing each one out on the same sampled deals."""

from dataclasses import dataclass
from math import sqrt
from operator import mul, sub
from typing import NamedTuple

from ..engine import Action, Drew, Move, Play, View
from ..jobs import checkpoint
from .choices import rng_for, scores_the_win
from .compact.ends import Ends, chart_for
from .compact.masks import masks_for
from .compact.playout import Log, Policy, PublicState, Referee, Scores
from .dealer import Dealer, Guess
from .endgame import Endgame, racks_to_solve
from .maxims import by_the_maxims, numbers_shown
from .policies import by_judgement, by_the_book
from .reading import Reading
from .stakes import POINT, Stakes, point_scale
from .weights import weights_for

_USUAL_RACK, _USUAL_SET = 7, 28
_FEWEST_DEALS = 12
# A move leaves the race when this many standard errors would not put it this many points ahead.
_ERRORS, _USEFUL = 1.6, 0.2


@dataclass(frozen=True, slots=True)
class Effort:
    """How much work a level does for a move, and what it assumes of the other players."""

    playouts: int
    """The most for one decision, over all its moves. Reading the table counts towards it."""
    round_size: int
    """How many deals each move is played out on before the weak moves are dropped."""
    endgame_positions: int = 0
    """The most that the endgame search may visit."""
    judgement: bool = False
    """Whether deals follow the others' choices, and playouts use the tuned policy. Without it
    they follow the facts and the book."""
    wary: bool = False
    """Whether every opponent in a playout uses judgement, and all draw while a tile fits where the
    rules allow that."""
    deference: float = 0.08
    """By how much a move that breaks a partner's maxims must beat one that keeps them, in standard
    deviations of the gap between them on one deal."""


class Gap(NamedTuple):
    """How much better one move did than another on the same deals, in points."""

    mean: float
    error: float
    """The mean's standard error."""


def gap(one: list[int], other: list[int]) -> Gap:
    differences = list(map(sub, one, other))
    deals, total = len(differences), sum(differences)
    spread = deals * sum(map(mul, differences, differences)) - total * total
    return Gap(total / deals / POINT, sqrt(spread / max(deals - 1, 1)) / deals / POINT)


class Playout(NamedTuple):
    """One move played out on one deal, step by step."""

    deal: Guess
    log: Log
    racks: list[int]
    """What each seat was left with."""
    final: Scores


def _free_draws(view: View) -> list[int]:
    """By seat, the draws by choice still allowed. Another seat's draws all count as by choice."""
    limit = view.rules.extra_draws or len(view.rules.tiles)
    drew = [event.seat for event in view.log if isinstance(event, Drew)]
    return [
        view.extra_draws_left
        if seat == view.seat and view.extra_draws_left is not None
        else max(limit - drew.count(seat), 0)
        for seat in range(view.rules.seats)
    ]


class Search:
    """The search for one move. `results` holds each move's worth on each deal tried so far."""

    def __init__(self, view: View, moves: list[Move], effort: Effort, seed: int) -> None:
        assert view.seat is not None
        rules = view.rules
        self._view, self._seat, self._effort = view, view.seat, effort
        chart = chart_for(rules)
        self._position, self._masks = PublicState.of(view, chart), masks_for(rules)
        if effort.wary and rules.drawing == "any-time":
            self._position = self._position._replace(free_draws=_free_draws(view))
        if effort.judgement and weights_for(rules).partnered:
            self._position = self._position._replace(shown=numbers_shown(view))
        self._plays: dict[Move, tuple[int, Ends]] = {
            move: (self._masks.bit[move.tile], chart.find(view.line.after(move)))
            for move in moves
            if isinstance(move, Play)
        }
        self._referee = Referee.of(view)
        self._stakes = Stakes(rules, rules.side_of(view.seat), view.scores)
        self._tables = self._seat_policies()
        self.dealer = Reading(view) if effort.judgement else Dealer(view)
        self._to_deal = self.dealer.deals(rng_for(view, seed))
        self._deals: list[Guess] = []
        self.results: dict[Move, list[int]] = {move: [] for move in moves}
        self.finals: dict[Move, list[Scores]] = {move: [] for move in moves}
        """The scores at the end of the hand that each of `results` is the worth of."""
        self.playouts: dict[Move, list[Playout]] = {}
        """How each of `results` came about, for the moves that are given a list here."""
        self.solved = False
        """The endgame search gave each move a single worth, so there is nothing to sample."""
        self.exact = False
        if effort.endgame_positions and self._plays and (racks := racks_to_solve(view)):
            endgame = Endgame(view, racks, self._stakes)
            worths = endgame.worths(
                self._position.ends, [*self._plays.values()], effort.endgame_positions
            )
            self.results = {move: [worth] for move, worth in zip(moves, worths, strict=True)}
            reached = {worth: scores for scores, worth in self._stakes.items()}
            self.finals = {move: [reached[worth]] for move, [worth] in self.results.items()}
            self.solved, self.exact = True, endgame.exact

    def _seat_policies(self) -> list[list[Policy]]:
        """Each seat's policy in playouts. With two lists, deals use them alternately."""
        rules = self._view.rules
        book = by_the_book(rules)
        if not self._effort.judgement:
            return [[book] * rules.seats]
        shrewd = by_judgement(weights_for(rules), rules)
        if self._effort.wary:
            return [[shrewd] * rules.seats]
        ours = rules.seats_of(rules.side_of(self._seat))
        plain = [shrewd if seat in ours else book for seat in range(rules.seats)]
        return [plain, [shrewd] * rules.seats]

    def afford(self, playouts: int) -> int:
        """So many playouts, or fewer for a big rack or set, which makes each one slower."""
        size = max(len(self._view.rack), _USUAL_RACK)
        slowness = size**2 * len(self._masks.tiles)
        return max(playouts * _USUAL_RACK**2 * _USUAL_SET // slowness, _FEWEST_DEALS)

    @property
    def spent(self) -> float:
        """The work done so far, in playouts."""
        return sum(map(len, self.results.values())) + self.dealer.work

    def best(self) -> Move:
        """Race the moves, dropping those that fall clearly behind. Ties go to the earlier."""
        view, effort, results = self._view, self._effort, self.results
        maxims = by_the_maxims(view)

        def behind(leader: Move, move: Move) -> Gap:
            """With a head start for whichever keeps a partner's maxims better."""
            mean, error = gap(results[leader], results[move])
            manners = min(max(maxims[move] - maxims[leader], -1), 1)
            return Gap(mean - manners * effort.deference * error * sqrt(deals), error)

        running = [move for move in results if scores_the_win(view, move)][:1]
        running = running or sorted(results, key=lambda move: -maxims[move])
        useful, deals = _USEFUL * point_scale(view.rules), 0
        while True:
            deals += self.afford(effort.round_size)
            top = max(running, key=lambda move: sum(self.sample(move, deals)))
            leader = min(running, key=lambda move: behind(top, move).mean)
            gaps = {move: behind(leader, move) for move in running}
            # The first rounds' errors are themselves unsure, so they count for more.
            errors = _ERRORS * (1 + 16 / deals)
            running = [
                move
                for move, (mean, error) in gaps.items()
                if move is leader or errors * error - mean > useful
            ]
            if len(running) == 1 or self.spent >= self.afford(effort.playouts):
                return leader

    def sample(self, move: Move, deals: int) -> list[int]:
        """This move's results, played out until there are as many as `deals`."""
        results = self.results[move]
        if self.solved:
            return results
        play_out, stakes, tables = self._referee.play_out, self._stakes, self._tables
        position, seat = self._start_of(move), self._seat
        play = self._plays.get(move)
        draws = play is None and bool(self._plays)  # A forced draw or pass needs no prompting.
        kept = self.playouts.get(move)
        for number in range(len(results), deals):
            if not number % 4:
                checkpoint()
            if number == len(self._deals):
                self._deals.append(next(self._to_deal))
            racks, boneyard = self._deals[number]
            racks, boneyard = racks.copy(), boneyard.copy()
            log: Log | None = None if kept is None else []
            if draws:
                racks[seat] |= (drawn := boneyard.pop(-(seat & 1)))
                if log is not None:
                    log.append((seat, drawn, None, 0))
            policies = tables[number % len(tables)]
            final = play_out(policies, position, racks, boneyard, play, log)
            if kept is not None:
                kept.append(Playout(self._deals[number], log or [], racks, final))
            results.append(stakes[final])
            self.finals[move].append(final)
        return results

    def _start_of(self, move: Move) -> PublicState:
        """Where this move's playouts begin. A draw by choice changes what the others know."""
        position, seat = self._position, self._seat
        known = list(position.may_hold)
        if move is Action.DRAW and self._plays:
            known[seat] = self._masks.every
            free = [left - (each == seat) for each, left in enumerate(position.free_draws)]
            position = position._replace(free_draws=free)
        return position._replace(may_hold=known)
