"""The coach's hints and grades."""

from ..coach.grading import Grade, Hint
from ..coach.review import Decision
from ..coach.weighing import Option
from ..engine import Rules
from ..play.scene import Scene
from .child import childs_hint
from .grammar import Note
from .moves import move_words, uncalled
from .reasons import reason_words, short_move

WORTH_UNIT = "points of lead to expect"

_SHOWN_OPTIONS = 4
_VERDICTS = {
    "best": "the best move",
    "slip": "a slip",
    "mistake": "a mistake",
    "blunder": "a blunder",
}


def percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def lead_words(rules: Rules, option: Option) -> str:
    """Where a hand is worth one point, a tenth would not tell two moves apart."""
    return f"{option.worth:+z.{2 if rules.hand_scores == 'one' else 1}f}"


def figures(rules: Rules, option: Option) -> str:
    """`54% (+3.2)`: the chance of the match, and the points of lead to expect."""
    return f"{percent(option.win)} ({lead_words(rules, option)})"


def hint_note(scene: Scene, hint: Hint, every_move: bool = False) -> Note:
    view = scene.view
    if scene.for_a_child:
        return childs_hint(view, scene.names, hint)
    title = f"Hint: {move_words(view, uncalled(hint.move))}"
    if view.rules.claim:  # A reason or a figure would tell whether a tile scores.
        return Note(title, "The counting is left to you.")
    ranked = ", ".join(
        f"{short_move(view, option.move)}: {figures(view.rules, option)}".replace(
            " ", "\N{NO-BREAK SPACE}"
        )
        for option in hint.options[: None if every_move else _SHOWN_OPTIONS]
    )
    reason = reason_words(view, scene.names, hint.reason)
    return Note(title, reason, f"Win chance (and points): {ranked}")


def verdict_words(grade: Grade) -> str:
    """`a slip, 54% to 52% (1.4 points)`."""
    if not grade.cost:
        return _VERDICTS[grade.verdict]
    before, after = percent(grade.options[0].win), percent(grade.played.win)
    fall = "under 1% of win chance" if before == after else f"win chance {before} to {after}"
    return f"{_VERDICTS[grade.verdict]}, {fall} ({points_words(grade.cost)})"


def points_words(points: float) -> str:
    """A cost in a game of hands won is a small part of one point."""
    return f"{points:.{1 if points >= 0.95 else 2}f} points"


def grade_note(decision: Decision, who: str, footnote: str = "") -> Note:
    """`who` is `Ann chose` or `You tried`."""
    view, grade = decision.scene.view, decision.grade
    title = f"{who} {move_words(view, grade.move)}: {verdict_words(grade)}"
    why = reason_words(view, decision.scene.names, grade.reason)
    better = f"Better: {move_words(view, grade.best)}. " if grade.cost else ""
    return Note(title, better + why, footnote)
