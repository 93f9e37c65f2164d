"""Hints and grades, from the expert's search and only from what that player could know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from ..bots.choices import called, result_of
from ..bots.levels import choose_move
from ..engine import Action, Level, Move, Play, View
from ..engine.scoring import with_points
from .causes import explain, level_with, threat_after
from .reasons import Reason, Threat
from .weighing import Option, Verdict, Weighing, verdict_for
from .win_chance import between_hands

_MARKS = {"best": 100, "slip": 70, "mistake": 35, "blunder": 0}


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    win: float
    """The side's chance of winning the match after `move`, from 0 to 1."""
    reason: Reason
    options: tuple[Option, ...]
    """Best first. At a level other than `expert`, `move` need not be the first."""
    threat: Threat | None = None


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
        return self.options[0].win - self.played.win if self.cost else 0.0


def advise(view: View, level: Level = Level.EXPERT, seed: int = 0) -> Hint:
    """The move this level would make, why, and what the expert thinks of every move."""
    weighing = Weighing(view, seed)
    options = _options(view, weighing)
    move = options[0].move if level is Level.EXPERT else choose_move(view, level, seed)
    chosen = _option_for(view, options, move)
    options = [replace(each, move=move) if each is chosen else each for each in options]
    threat = threat_after(view, weighing.outcomes(move)) if isinstance(move, Play) else None
    return Hint(move, chosen.win, _reason(view, weighing, options, move), tuple(options), threat)


def grade(view: View, move: Move, seed: int = 0) -> Grade | None:
    """What a move cost beside the expert's. None if there was nothing to decide."""
    if not is_decision(view, move):
        return None
    weighing = Weighing(view, seed)
    options = _options(view, weighing)
    choice = _option_for(view, options, move)
    played = replace(choice, move=move)
    if points := _uncalled(view, move):
        tried = weighing.tried(move)
        cost, win = choice.cost + points, min(weighing.win(tried, -points), choice.win)
        played = Option(move, round(choice.worth - points, 2), win, cost, verdict_for(view, cost))
        options = sorted([*options, played], key=lambda option: -option.worth)
    else:
        options = [played if each is choice else each for each in options]
    return Grade(played, tuple(options), _reason(view, weighing, options, move))


def ranking(options: Iterable[Option]) -> list[Option]:
    """By cost, as they are shown: by worth, a slip can come before a move that is not one."""
    return sorted(options, key=lambda option: option.cost)


def is_decision(view: View, move: Move) -> bool:
    """Whether the player could have done otherwise. It takes no search."""
    if move is Action.MUGGINS:
        return False
    results = {result_of(view, each) for each in view.legal if each is not Action.MUGGINS}
    return bool(len(results) > 1 or view.muggins or _uncalled(view, move))


def accuracy(grades: Iterable[Grade]) -> float:
    """The average mark of these decisions, from 0 to 100. With none, 100."""
    return fmean([_MARKS[each.verdict] for each in grades] or [100])


def _uncalled(view: View, move: Move) -> int:
    points = view.points(move)
    return points if view.rules.claim and isinstance(move, Play) and move.call != points else 0


def _options(view: View, weighing: Weighing) -> list[Option]:
    assert view.seat is not None
    missed, options = view.muggins, []
    if not weighing.moves:
        side = view.rules.side_of(view.seat)
        win = between_hands(view.rules, with_points(view.scores, side, missed), side)
        return [Option(Action.MUGGINS, missed, win, 0.0, "best")]
    best = weighing.best
    if missed:
        # The call keeps the turn, so its points come on top of the best move.
        worth, win = round(weighing.worth(best) + missed, 2), weighing.win(best, missed)
        options.append(Option(Action.MUGGINS, worth, win, 0.0, "best"))
    for move in sorted(weighing.moves, key=lambda move: (move != best, -weighing.worth(move))):
        cost = round(weighing.cost(move) + missed, 2)
        worth = round(weighing.worth(move), 2) + 0.0  # Adding 0.0 turns -0.0 into 0.0.
        win = min([weighing.win(move), *(better.win for better in options)])
        options.append(Option(called(view, move), worth, win, cost, verdict_for(view, cost)))
    return options


def _option_for(view: View, options: Sequence[Option], move: Move) -> Option:
    return next(each for each in options if result_of(view, each.move) == result_of(view, move))


def _reason(view: View, weighing: Weighing, options: Sequence[Option], move: Move) -> Reason:
    """Why the best move beats this one or, if it doesn't, why this one beats the next best."""
    best, *_ = options
    if next(each for each in options if each.move == move).cost:
        return explain(view, weighing, best.move, move)
    equals = tuple(each.move for each in options if not each.cost and each.move != move)
    rival = next((each.move for each in options if each.cost), None)
    if rival is None:
        return level_with(view, weighing, move, equals)
    # The rival was measured against the expert's move, so that is the one to compare it with.
    equals = tuple(each.move for each in options[1:] if not each.cost)
    return replace(explain(view, weighing, best.move, rival), equals=equals)
