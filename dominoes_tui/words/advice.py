"""The coach's hints and grades."""

from collections.abc import Sequence
from dataclasses import replace

from ..bots import WORTH_UNIT, Grade, Hint
from ..engine import Move, Play, View
from ..play.review import Decision
from ..play.scene import Scene
from .grammar import Note
from .moves import move_words, uncalled

_SHOWN_OPTIONS = 4
_VERDICTS = {
    "best": "the best move",
    "good": "as good as the best",
    "slip": "a slip",
    "mistake": "a mistake",
    "blunder": "a blunder",
}


def hint_note(scene: Scene, hint: Hint) -> Note:
    view = scene.view
    title = f"Hint: {move_words(view, uncalled(hint.move))}"
    if view.rules.claim:
        return Note(title, "The counting is left to you.")
    worths = [f"{_short(view, o.move, hint)} {o.worth:+.1f}" for o in hint.options[:_SHOWN_OPTIONS]]
    if len(worths) < 2:
        return Note(title, hint.reason)
    listed = ", ".join(worth.replace(" ", "\N{NO-BREAK SPACE}") for worth in worths)
    return Note(title, hint.reason, f"{WORTH_UNIT.capitalize()}: {listed}")


def verdict_words(grade: Grade) -> str:
    return _VERDICTS[grade.verdict] + (f", cost {grade.cost:.1f}" if grade.cost else "")


def grade_note(decision: Decision, who: str, footnote: str = "") -> Note:
    """`who` is `Ann chose` or `You tried`."""
    view, grade = decision.scene.view, decision.grade
    title = f"{who} {move_words(view, grade.move)}: {verdict_words(grade)}"
    if grade.verdict == "best":
        return Note(title, grade.reason, footnote)
    other = "Better" if grade.cost else "Also good"
    return Note(title, f"{other}: {move_words(view, grade.best)}. {grade.reason}", footnote)


def _short(view: View, move: Move, hint: Hint) -> str:
    """A tile alone, unless it is among the options more than once."""
    plays: Sequence[Play] = [o.move for o in hint.options if isinstance(o.move, Play)]
    if isinstance(move, Play) and sum(play.tile == move.tile for play in plays) == 1:
        return move_words(view, replace(move, end=None))
    return move_words(view, move)
