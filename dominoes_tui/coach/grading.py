"""Hints and grades, from the expert's search and only from what that player could know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from ..bots.choices import called, result_of
from ..bots.levels import choose_move
from ..engine import Action, Level, Move, Play, View
from ..engine.scoring import with_points
from .causes import explain
from .reasons import Fact, Kind, Reason
from .weighing import Option, Verdict, Weighing, decimals_for
from .win_chance import between_hands


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    win: float
    """The side's chance of winning the match after `move`, from 0 to 1."""
    reason: Reason
    options: tuple[Option, ...]
    """Best first. Below `expert`, `move` need not be the first."""
    asked: Option | None = None
    """The move that the player had in mind, which the reason is then about."""


@dataclass(frozen=True, slots=True)
class Grade:
    played: Option
    options: tuple[Option, ...]
    """Best first, `played` among them."""
    reason: Reason

    @property
    def move(self) -> Move:
        return self.played.move

    @property
    def best(self) -> Move:
        return self.options[0].move

    @property
    def cost(self) -> float:
        return self.played.cost

    @property
    def verdict(self) -> Verdict:
        return self.played.verdict

    @property
    def lost(self) -> float:
        """The chance of the match that the move gave away, from 0 to 1."""
        return round(self.options[0].win - self.played.win, 2) if self.cost else 0.0


def advise(
    view: View, level: Level = Level.EXPERT, seed: int = 0, instead: Sequence[Move] = ()
) -> Hint:
    """The move this level would make, why, and what the expert or the master thinks of each.

    The reason says why not the best of the moves `instead`, if there are any.
    """
    judge = Level.MASTER if level is Level.MASTER else Level.EXPERT
    weighing = Weighing(view, seed, judge)
    options = _options(view, weighing)
    move = options[0].move if level is judge else choose_move(view, level, seed)
    chosen = _option_for(view, options, move)
    options = [replace(each, move=move) if each is chosen else each for each in options]
    asked = [_option_for(view, options, each) for each in instead]
    other = min(asked, key=options.index, default=None)
    reason = _reason(view, weighing, options, other.move if other else move)
    return Hint(move, chosen.win, reason, tuple(options), other)


def grade(view: View, move: Move, seed: int = 0) -> Grade | None:
    """What a move cost beside the expert's. None if there was nothing to decide."""
    if not is_decision(view, move):
        return None
    weighing = Weighing(view, seed)
    options = _options(view, weighing)
    choice = _option_for(view, options, move)
    played = replace(choice, move=move)
    if points := _uncalled(view, move):
        tried, decimals = weighing.tried(move), decimals_for(view.rules)
        worth, cost = round(choice.worth - points, decimals), round(choice.cost + points, decimals)
        win = min(weighing.win(tried, -points), choice.win)
        played = Option(move, worth, win, cost, weighing.verdict(tried, points + view.muggins))
        options = sorted([*options, played], key=lambda option: option.cost)
    else:
        options = [played if each is choice else each for each in options]
    return Grade(played, tuple(options), _reason(view, weighing, options, move))


def is_decision(view: View, move: Move) -> bool:
    """Whether the player could have done otherwise. It takes no search."""
    if move is Action.MUGGINS:
        return False
    results = {result_of(view, each) for each in view.legal if each is not Action.MUGGINS}
    return bool(len(results) > 1 or view.muggins or _uncalled(view, move))


def accuracy(grades: Iterable[Grade]) -> float:
    """The share of what random moves would have cost that these decisions avoided, 0 to 100.

    Choices between level moves count for nothing. With no other decision, it is 100.
    """
    cost = at_random = 0.0
    for each in grades:
        cost += each.cost
        at_random += fmean(option.cost for option in each.options)
    return max(100 * (1 - cost / at_random), 0.0) if at_random else 100.0


def _uncalled(view: View, move: Move) -> int:
    points = view.points(move)
    return points if view.rules.claim and isinstance(move, Play) and move.call != points else 0


def _options(view: View, weighing: Weighing) -> list[Option]:
    assert view.seat is not None
    missed, options = view.muggins, []
    if not weighing.moves:
        side = view.rules.side_of(view.seat)
        win = between_hands(view.rules, with_points(view.scores, side, missed), side)
        return [Option(Action.MUGGINS, missed, round(win, 2), 0.0, "best")]
    best, costs, decimals = weighing.best, weighing.costs, decimals_for(view.rules)
    most = round(weighing.worth + missed, decimals) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
    if missed:
        # The call keeps the turn, so its points come on top of the best move.
        options.append(Option(Action.MUGGINS, most, weighing.win(best, missed), 0.0, "best"))
    for move in sorted(weighing.moves, key=lambda move: (costs[move], move != best)):
        cost, verdict = round(costs[move] + missed, decimals), weighing.verdict(move, missed)
        win = min([weighing.win(move), *(better.win for better in options)])
        options.append(Option(called(view, move), round(most - cost, decimals), win, cost, verdict))
    return options


def _option_for(view: View, options: Sequence[Option], move: Move) -> Option:
    return next(each for each in options if result_of(view, each.move) == result_of(view, move))


def _reason(view: View, weighing: Weighing, options: Sequence[Option], move: Move) -> Reason:
    """It sets the best move beside this one or, if this is the best, beside the next."""
    best, *others = options
    if not others:
        kind, amount = (
            (Kind.MUGGINS, view.muggins) if move is Action.MUGGINS else (Kind.FORCED, None)
        )
        return Reason(move, cause=Fact(kind, move, amount=amount))
    rival = next((each for each in others if each.move == move), others[0])
    return explain(view, weighing, best.move, rival.move, level=not rival.cost)
