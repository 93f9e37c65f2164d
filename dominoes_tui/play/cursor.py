"""What a person is pointing at in their rack, and what each step does to that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..engine import Action, End, Move, Play, Tile, View
from .scene import Scene

CALLS = (None, 5, 10, 15, 20, 25, 30, 35)
"""The calls worth making under the claim rule."""


class Snag(Enum):
    """Why the last step led nowhere."""

    NO_TILE = auto()
    MISFIT = auto()
    NOT_HELD = auto()


def end_matters(view: View, tile: Tile | None) -> bool:
    """Whether this tile has two places that leave different ends or a different count."""
    return len({view.outcome(play) for play in view.plays if play.tile == tile}) > 1


@dataclass(frozen=True, slots=True)
class Cursor:
    tile: Tile | None = None
    end: End | None = None
    asking: bool = False
    """The arrows are choosing an end, not a tile."""
    call: int | None = None
    typed: tuple[int, ...] = ()
    """The numbers of a tile being typed."""
    snag: Snag | None = None

    @staticmethod
    def start(scene: Scene) -> "Cursor":
        """On the latest tile drawn that fits, or else the first in the rack that does.

        What another seat laid is not guessed at.
        """
        playable = {play.tile for play in scene.view.plays}
        if scene.for_another and len(playable) > 1:
            return Cursor()
        order = [*reversed(scene.drawn), *scene.rack]
        return Cursor(next((tile for tile in order if tile in playable), None))

    @staticmethod
    def on_move(move: Move) -> "Cursor":
        """Ready to make this move, with the arrows still on the rack."""
        return Cursor(move.tile, move.end, call=move.call) if isinstance(move, Play) else Cursor()

    @property
    def midway(self) -> bool:
        """Whether there is an unfinished choice to step back from."""
        return self.asking or len(self.typed) == 1

    def plays(self, view: View) -> list[Play]:
        return [play for play in view.plays if play.tile == self.tile]

    def play(self, view: View) -> Play | None:
        """The play chosen so far. Where every end comes to the same, the first stands for all."""
        any_end = not end_matters(view, self.tile)
        return next((play for play in self.plays(view) if any_end or play.end is self.end), None)

    def on_tile(self, tile: Tile | None) -> "Cursor":
        return Cursor(tile, call=self.call)

    def on_end(self, view: View, end: End | None) -> "Cursor":
        return Cursor(self.tile, end, end_matters(view, self.tile), self.call)

    def stepped_back(self) -> "Cursor":
        return self.on_tile(self.tile)

    def stepped(self, scene: Scene, by: int, ends: Sequence[End]) -> "Cursor":
        """Along the rack, or from end to end. `ends` are in the order that they are seen."""
        if self.asking and self.end:
            fitting = self._fitting(scene.view, ends)
            return replace(self, end=fitting[(fitting.index(self.end) + by) % len(fitting)])
        rack = scene.rack
        place = rack.index(self.tile) + by if self.tile else min(by, 0)
        return self.on_tile(rack[place % len(rack)] if rack else None)

    def with_number(self, scene: Scene, number: int) -> "Cursor":
        """The first number typed waits for the second, and the two choose a tile."""
        if len(self.typed) != 1:
            return replace(self.stepped_back(), typed=(number,))
        tile, view = Tile.of(self.typed[0], number), scene.view
        if tile not in scene.rack:
            return replace(self, typed=tile, snag=Snag.NOT_HELD)
        chosen = self.on_tile(tile)
        return chosen.misfit() if view.plays and not chosen.plays(view) else chosen

    def with_next_call(self, by: int) -> "Cursor":
        place = CALLS.index(self.call) if self.call in CALLS else 0
        return replace(self, call=CALLS[(place + by) % len(CALLS)])

    def misfit(self) -> "Cursor":
        return replace(self.stepped_back(), snag=Snag.MISFIT)

    def laid_on(self, end: End | None) -> Play:
        assert self.tile is not None
        return Play(self.tile, end, self.call)

    def confirmed(self, view: View, ends: Sequence[End]) -> "Cursor | Move":
        """The obvious thing: a move to make, or the cursor with a question or a snag."""
        if not view.plays:
            return Action.DRAW if Action.DRAW in view.legal else Action.PASS
        if self.tile is None:
            return replace(self, snag=Snag.NO_TILE)
        if not self.plays(view):
            return self.misfit()
        if play := self.play(view):
            return self.laid_on(play.end)
        return self.on_end(view, self._fitting(view, ends)[0])

    def _fitting(self, view: View, ends: Sequence[End]) -> list[End]:
        fitting = {play.end for play in self.plays(view)}
        return [end for end in ends if end in fitting]
