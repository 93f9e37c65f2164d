"""Hints and grades, from the expert's search and only from what that player could know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from ..engine import Action, Level, Move, Play, View
from .choices import called, choices, missed_points, result_of
from .levels import EFFORTS, choose_move
from .reasons import explain
from .search import Search, gap, point_scale
from .stakes import POINT
from .stopping import Stop

WORTH_UNIT = "points of lead to expect"

_HINT_DEALS, _HINT_PLAYOUTS = 256, 1280
_GRADE_DEALS = 600
_ERRORS_TO_TELL_APART = 2
_MISTAKE, _BLUNDER = 4, 10
_MARKS = {"best": 100, "good": 100, "slip": 70, "mistake": 35, "blunder": 0}


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    worth: float


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str
    options: tuple[Option, ...]
    """Best first. Below `expert`, `move` need not be the first."""


@dataclass(frozen=True, slots=True)
class Grade:
    move: Move
    best: Move
    cost: float
    verdict: str
    reason: str
    """Why `best` is good."""


def advise(
    view: View,
    names: Sequence[str],
    level: Level = Level.EXPERT,
    seed: int = 0,
    stop: Stop = None,
) -> Hint:
    """The move this level would make, why, and what the expert thinks each move is worth."""
    options = _options(view, seed, stop)
    missed = missed_points(view)
    if missed or view.legal == (Action.MUGGINS,):
        # The call keeps the turn, and the points are the caller's on top of the best move.
        worth = round(missed + (options[0].worth if options else 0), 1)
        options.insert(0, Option(Action.MUGGINS, worth))
    if level is Level.EXPERT and options:
        move = options[0].move
    else:
        move = choose_move(view, level, seed, stop)
    return Hint(move, explain(view, move, names), tuple(options))


def _options(view: View, seed: int, stop: Stop) -> list[Option]:
    moves = choices(view)
    if not moves:
        return []
    search = Search(view, moves, EFFORTS[Level.EXPERT], seed, stop)
    best = search.best()
    deals = search.afford(min(_HINT_DEALS, _HINT_PLAYOUTS // len(moves)))
    top = search.sample(best, deals)
    worth = sum(top) / len(top) / POINT
    options = [Option(called(view, best), round(worth, 1) + 0.0)]
    for move in moves:
        if move != best:
            # A move that lost the race can edge ahead on more deals; it is shown as level.
            behind = max(gap(top, search.sample(move, deals)).mean, 0)
            options.append(Option(called(view, move), round(worth - behind, 1) + 0.0))
    return sorted(options, key=lambda option: -option.worth)


def grade(
    view: View, move: Move, names: Sequence[str], seed: int = 0, stop: Stop = None
) -> Grade | None:
    """What a move cost beside the expert's. None if there was nothing to decide."""
    if move is Action.MUGGINS:
        return None
    moves = choices(view)
    overlooked = missed_points(view)
    uncalled = 0
    if view.rules.claim and isinstance(move, Play) and move.call != view.points(move):
        uncalled = view.points(move)
    if len(moves) < 2 and not overlooked and not uncalled:
        return None
    made = next(each for each in moves if result_of(view, each) == result_of(view, move))
    best, cost = _compare(view, moves, made, seed, stop)
    cost = round(cost + overlooked + uncalled, 1)
    if not cost and best == made:
        return Grade(move, move, 0.0, "best", explain(view, move, names))
    best = Action.MUGGINS if overlooked else called(view, best)
    return Grade(move, best, cost, _verdict(cost / point_scale(view)), explain(view, best, names))


def _compare(
    view: View, moves: list[Move], made: Move, seed: int, stop: Stop
) -> tuple[Move, float]:
    """The expert's move, and how far `made` is behind it if that is more than noise."""
    search = Search(view, moves, EFFORTS[Level.EXPERT], seed, stop)
    best = search.best()
    if best == made:
        return best, 0.0
    # The deals that picked the winner flatter it, so the two are compared on new ones.
    used = 0 if search.solved else len(search.results[best])
    deals = used + search.afford(_GRADE_DEALS)
    behind = gap(*(search.sample(move, deals)[used:] for move in (best, made)))
    noise = _ERRORS_TO_TELL_APART * behind.error
    if search.solved and not search.exact:
        noise = _MISTAKE * point_scale(view)  # Its lines were finished by the book, not searched.
    return best, behind.mean if behind.mean > noise else 0.0


def _verdict(cost: float) -> str:
    if not cost:
        return "good"
    return "slip" if cost < _MISTAKE else "mistake" if cost < _BLUNDER else "blunder"


def accuracy(grades: Iterable[Grade]) -> float:
    """The average mark of these decisions, from 0 to 100. With none, 100."""
    return fmean([_MARKS[each.verdict] for each in grades] or [100])
