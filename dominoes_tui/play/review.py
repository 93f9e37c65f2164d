"""The coach at the table: a hint for the move to make, and grades for the moves made."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..bots import Grade, Hint, advise, grade
from ..engine import Action, Move, Player
from .driver import Stop
from .replay import Replay
from .scene import Phase, Scene


def hint_for(scene: Scene, stop: Stop = None) -> Hint:
    """Never advises a call of Muggins, which would give the count away."""
    legal = tuple(move for move in scene.view.legal if move is not Action.MUGGINS)
    return advise(replace(scene.view, legal=legal, muggins=0), stop=stop)


class Decision(NamedTuple):
    scene: Scene
    """The table as that player saw it."""
    grade: Grade


def judge(scene: Scene, move: Move, stop: Stop = None) -> Decision | None:
    """None if there was nothing to decide."""
    graded = grade(scene.view, move, stop=stop)
    return Decision(scene, graded) if graded else None


class Review:
    """The real decisions of one finished hand, or with no `hand` of them all."""

    def __init__(self, replay: Replay, hand: int | None = None) -> None:
        self.rules, self.hand = replay.rules, hand
        self.players: tuple[Player, ...] = replay.players
        self._choices = [
            (Scene(view, replay.players, Phase.PERSON, waiting_for=view.seat), move)
            for view, move in replay.finished_moves()
            # Under the claim rule even a forced tile leaves the call to decide.
            if hand in (None, view.hand) and (self.rules.claim or len(view.legal) > 1)
        ]
        self.length = len(self._choices)

    def decisions(self, stop: Stop = None) -> Iterator[Decision | None]:
        """`length` answers, each slow; None for a move that turns out to have been forced."""
        return (judge(scene, move, stop) for scene, move in self._choices)
