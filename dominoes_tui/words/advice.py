"""The coach's hints and grades. Their one currency is points, since those decide the verdict."""

from collections.abc import Iterable

from ..coach.grading import Hint
from ..coach.review import Decision
from ..coach.weighing import Option, Verdict, decimals_for, verdict_for
from ..engine import Play, Rules, View
from ..language import marked, said, tr, trc, trn
from ..play.scene import Scene
from .child import childs_hint
from .grammar import Note, series
from .moves import move_words, uncalled
from .reasons import reason_words, short_move

_VERDICTS = {
    "best": marked("the best move"),
    # Translators: {points} is such as "1 point" or "0.5 points". So it is in the next two.
    "slip": marked("a slip, costing {points}"),
    "mistake": marked("a mistake, costing {points}"),
    "blunder": marked("a blunder, costing {points}"),
}


def percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def points_words(rules: Rules, points: float, *, signed: bool = False) -> str:
    return said(points, f"{'+' if signed and points else ''}z.{decimals_for(rules)}f")


def verdict_name(verdict: Verdict) -> str:
    return {
        "best": trc("verdict", "best"),
        "slip": trc("verdict", "slip"),
        "mistake": trc("verdict", "mistake"),
        "blunder": trc("verdict", "blunder"),
    }[verdict]


def _is_sure(rules: Rules, option: Option) -> bool:
    """A cost that chance may have swollen gets a milder verdict than its size would."""
    return option.verdict == verdict_for(rules, option.cost)


def cost_words(rules: Rules, option: Option) -> str:
    """`4`, or `25?` if it is not sure."""
    return points_words(rules, option.cost) + "?" * (not _is_sure(rules, option))


def verdict_words(rules: Rules, option: Option) -> str:
    """`a slip, costing 1.4 points`."""
    points = tr("{points} points", points=points_words(rules, option.cost))
    if not decimals_for(rules):
        points = trn("{n} point", "{n} points", round(option.cost))
    if option.verdict == "slip" and not _is_sure(rules, option):
        return tr("a slip or worse, perhaps costing {points}", points=points)
    return tr(_VERDICTS[option.verdict], points=points)


def costs(view: View, options: Iterable[Option]) -> str:
    """`Cost in points: 5-1 (2.5), 6-3 (4.0).`"""
    each = (f"{_with_call(view, option)} ({cost_words(view.rules, option)})" for option in options)
    # Translators: {moves} is a list of moves, each with the points that it is behind the best.
    return tr("Cost in points: {moves}.", moves=series(each))


def _with_call(view: View, option: Option) -> str:
    move = option.move
    return (
        move_words(view, move) if isinstance(move, Play) and move.call else short_move(view, move)
    )


def hint_warning(key: str) -> Note:
    return Note(
        tr("A hint makes this match unrated"),
        tr("Press {key} again for the hint, or play on without one.", key=key),
    )


def hint_note(scene: Scene, hint: Hint, every_move: bool = False) -> Note:
    view = scene.view
    if scene.for_a_child:
        return childs_hint(view, scene.names, hint)
    title = tr("Hint: {move}", move=move_words(view, uncalled(hint.move)))
    if view.rules.claim:  # A reason or a figure would tell whether a tile scores.
        return Note(title, tr("The counting is left to you."))
    footnote = costs(view, hint.options) if every_move else about_asked(view, hint)
    return Note(title, reason_words(view, scene.names, hint.reason), footnote)


def about_asked(view: View, hint: Hint) -> str:
    """What is wrong with the move that the player had in mind, or that nothing is."""
    if hint.asked is None or len(hint.options) == 1:
        return ""
    move = short_move(view, hint.asked.move)
    if not hint.asked.cost:
        return tr("Nothing is wrong with {move}.", move=move)
    return tr(
        "Choosing {move} would be {verdict}.",
        move=move,
        verdict=verdict_words(view.rules, hint.asked),
    )


def grade_note(decision: Decision) -> Note:
    scene, grade, view = decision.scene, decision.grade, decision.scene.view
    assert view.seat is not None
    move, verdict = move_words(view, grade.move), verdict_words(view.rules, grade.played)
    name = scene.names[view.seat]
    title = tr("{name} chose {move}: {verdict}", name=name, move=move, verdict=verdict)
    why = reason_words(view, scene.names, grade.reason)
    better = tr("Better: {move}.", move=move_words(view, grade.best))
    return Note(title, f"{better} {why}" if grade.cost else why)
