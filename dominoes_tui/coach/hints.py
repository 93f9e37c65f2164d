"""The hints at one table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..engine import Action, Move
from ..play.scene import Scene
from .reasons import Reason

if TYPE_CHECKING:
    from .grading import Hint


class Hints:
    """It keeps the latest, for as long as its position stands and its rack is on show."""

    def __init__(self) -> None:
        self._latest: tuple[Scene, Hint] | None = None

    def give(self, scene: Scene, instead: Sequence[Move] = ()) -> "Hint":
        """The best move, and why not those `instead`. It takes a moment, in any thread.

        Under `claim` it never calls Muggins or plays a move out, which would give the count away.
        """
        from .grading import advise  # A table opens without the computer players.

        legal = tuple(move for move in scene.view.legal if move is not Action.MUGGINS)
        hint = advise(replace(scene.view, legal=legal, muggins=0), instead=instead)
        if scene.rules.claim or scene.for_a_child:
            hint = replace(hint, reason=replace(hint.reason, example=None))
        self._latest = scene, hint
        return hint

    def to_watch(self, scene: Scene) -> Reason | None:
        """That of a hint given in this very position, if it has moves to play out."""
        given, hint = self._latest or (None, None)
        current = given and given.view == scene.view
        return hint.reason if current and hint and hint.reason.example else None
