"""Two moves shown on the table a step at a time, on a deal that the coach imagined."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..bots.choices import called
from ..engine import Action, Event, Move
from ..engine.deal import Racks
from ..play.scene import Phase, Scene, points_since, racks_of
from .examples import imagined
from .reasons import Continuation, Reason


class Frame(NamedTuple):
    """The table with every rack face up, and what has just happened on it."""

    scene: Scene
    events: tuple[Event, ...]


class Variation(NamedTuple):
    """One way that the hand could go after a move. The first frame is from before the move."""

    move: Move
    frames: tuple[Frame, ...]

    @property
    def scored(self) -> list[int]:
        """By side, the points from the move on."""
        return points_since(self.frames[0].scene.view, self.frames[-1].scene.view)


def demonstrate(scene: Scene, reason: Reason) -> list[Variation]:
    """The two moves that the reason compares, the better first, on the deal that it imagined."""
    if reason.example is None:
        return []
    racks, continuations, _ = reason.example
    moves = reason.move, reason.rival or reason.move
    return [
        Variation(move, tuple(_frames(scene, racks, continuation)))
        for move, continuation in zip(moves, continuations, strict=True)
    ]


def _frames(scene: Scene, racks: Racks, continuation: Continuation) -> Iterator[Frame]:
    match, moves = imagined(scene.view, racks, continuation.boneyard), iter(continuation.moves)
    events: tuple[Event, ...] = ()
    while True:
        shown = replace(
            scene,
            view=match.view(None),
            phase=Phase.WATCHING,
            face_up=racks_of(match),
            can_take_back=False,
            waiting_for=match.turn,
            open_racks=None,
        )
        yield Frame(shown, events)
        if match.turn is None:
            return
        move = Action.PASS if Action.PASS in match.legal_moves() else next(moves)
        match, events = match.play(called(match.view(match.turn), move))
