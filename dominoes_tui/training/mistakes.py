"""The coach's opinion of one person's match, in brief."""

from hashlib import sha256

import msgspec

from ..coach.grading import Grade, accuracy, grade
from ..coach.reasons import Theme
from ..engine import View
from ..play.replay import Replay

CLEAR_MISTAKES = ("mistake", "blunder")


class MatchGrades(msgspec.Struct, frozen=True, array_like=True):
    decisions: int
    accuracy: float
    mistakes: dict[str, Theme | None]
    """By `position_key`, each clear mistake that the coach can explain, the costliest first."""


def position_key(view: View) -> str:
    """Names a puzzle by what its player could see. Answers are stored under it, so it is fixed."""
    parts = (
        [view.rules.game.name, view.seat],
        view.scores,
        view.rack_sizes,
        sorted(view.rack),
        [f"{laid.tile}:{laid.end or ''}" for laid in view.line.laid],
    )
    text = "/".join(" ".join(map(str, part)) for part in parts)
    return sha256(text.encode()).hexdigest()[:16]


def teaches(graded: Grade | None) -> bool:
    """Whether the move was a clear mistake, and the coach can say why."""
    return graded is not None and graded.verdict in CLEAR_MISTAKES and graded.reason.explained


def grade_match(replay: Replay, seat: int) -> MatchGrades:
    grades: list[Grade] = []
    clear: dict[str, Grade] = {}
    for view, move in replay.finished_moves():
        if view.seat != seat or not (graded := grade(view, move)):
            continue
        grades.append(graded)
        # Nobody should be drilled on the search's own bad luck, so it must agree with itself.
        if teaches(graded) and teaches(grade(view, move, seed=1)):
            clear[position_key(view)] = graded
    costliest = sorted(clear, key=lambda key: -clear[key].cost)
    mistakes = {key: clear[key].reason.theme for key in costliest}
    return MatchGrades(len(grades), round(accuracy(grades), 1), mistakes)
