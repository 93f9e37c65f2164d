"""What is said of a hand that is played on for practice."""

from ..language import said, tr
from ..play.practice import Practice
from ..play.scene import Scene, points_since
from .grammar import Note
from .results import by_side, result


def practice_note(practice: Practice) -> Note:
    """What practice is or, once the hand is over, how it went and how it really did."""
    scene, really = practice.scene, practice.really
    if scene.ended:
        now = tr("This time: {outcome}.", outcome=_outcome(practice, scene))
        then = really and tr("What really happened: {outcome}.", outcome=_outcome(practice, really))
        return Note(_title(practice), now, then or "")
    name = scene.names[practice.first.seat or 0]
    told = tr("You are {name}, and the computer plays the others. Nothing is saved.", name=name)
    return Note(_title(practice), told)


def _title(practice: Practice) -> str:
    return tr("Practice, against imagined tiles") if practice.imagined else tr("Practice")


def _outcome(practice: Practice, ending: Scene) -> str:
    """`Bo went out and scores 12 (Ann +5, Bo +12)`. Points in play are not in the result."""
    if not (ending.rules.game.points_for and (ending.result or ending.view.winner is not None)):
        return result(ending)
    points = (said(each, "+") for each in points_since(practice.first, ending.view))
    return f"{result(ending)} ({by_side(ending, points)})"
