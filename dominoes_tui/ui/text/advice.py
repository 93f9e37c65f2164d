"""The coach's hints and grades, as cards."""

from collections.abc import Sequence
from dataclasses import replace

from ...bots import Grade, Hint
from ...engine import Move, Play, View
from ...words.advice import WORTH_UNIT
from ...words.reasons import reason_words
from ..art.card import TIE, Card
from .words import move_words, uncalled

_SHOWN_OPTIONS = 4
_SEATS = ("seat 1", "seat 2", "seat 3", "seat 4")
_VERDICTS = {
    "best": "the best move",
    "good": "as good as the best",
    "slip": "a slip",
    "mistake": "a mistake",
    "blunder": "a blunder",
}


def hint_card(view: View, hint: Hint) -> Card:
    title = f"Hint: {move_words(view, uncalled(hint.move))}"
    if view.rules.claim:
        return Card(title, "The counting is left to you.")
    worths = [f"{_short(view, o.move, hint)} {o.worth:+.1f}" for o in hint.options[:_SHOWN_OPTIONS]]
    if len(worths) < 2:
        return Card(title, reason_words(view, _SEATS, hint.reason))
    listed = ", ".join(worth.replace(" ", TIE) for worth in worths)
    return Card(
        title, reason_words(view, _SEATS, hint.reason), f"{WORTH_UNIT.capitalize()}: {listed}"
    )


def verdict_words(grade: Grade) -> str:
    return _VERDICTS[grade.verdict] + (f", cost {grade.cost:.1f}" if grade.cost else "")


def grade_card(view: View, grade: Grade, who: str, footnote: str) -> Card:
    title = f"{who} {move_words(view, grade.move)}: {verdict_words(grade)}"
    if grade.verdict == "best":
        return Card(title, reason_words(view, _SEATS, grade.reason), footnote)
    other = "Better" if grade.cost else "Also good"
    why = reason_words(view, _SEATS, grade.reason)
    return Card(title, f"{other}: {move_words(view, grade.best)}. {why}", footnote)


def _short(view: View, move: Move, hint: Hint) -> str:
    """A tile alone, unless it is among the options more than once."""
    plays: Sequence[Play] = [o.move for o in hint.options if isinstance(o.move, Play)]
    if isinstance(move, Play) and sum(play.tile == move.tile for play in plays) == 1:
        return move_words(view, replace(move, end=None))
    return move_words(view, move)
