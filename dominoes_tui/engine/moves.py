"""Moves, and their notation in a record."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from ..language import tr, trc
from .errors import NotationError, quoted
from .tiles import Tile


class End(StrEnum):
    """An arm of the line. The name stays with the arm however the table bends it."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"

    @property
    def label(self) -> str:
        """The name as a player reads it, in lower case."""
        return {
            End.LEFT: trc("end of the line", "left"),
            End.RIGHT: trc("end of the line", "right"),
            End.UP: trc("end of the line", "up"),
            End.DOWN: trc("end of the line", "down"),
        }[self]


@dataclass(frozen=True, slots=True)
class Play:
    """Lay a tile. The lead has no end, and its high number lies left unless `flipped`."""

    tile: Tile
    end: End | None = None
    call: int | None = None
    flipped: bool = False

    def __str__(self) -> str:
        tile = f"{self.tile.low}-{self.tile.high}" if self.flipped else str(self.tile)
        end = f" {self.end}" if self.end else ""
        call = "" if self.call is None else f" call {self.call}"
        return tile + end + call


class Action(StrEnum):
    """The moves that lay no tile."""

    DRAW = "draw"
    PASS = "pass"
    MUGGINS = "muggins"


Move = Play | Action

CALLS = range(10_000)
"""The calls that the notation can hold."""
_PLAY = re.compile(r"([0-9]) ?- ?([0-9])(?: (left|right|up|down))?(?: call ([0-9]{1,4}))?")


@lru_cache(maxsize=1024)
def parse_move(text: str, highest: int = 9) -> Move:
    """Read `draw`, `pass`, `muggins`, `3-5`, `5-2 right` or `5-2 right call 10`."""
    words = " ".join(text.lower().split())
    if words in tuple(Action):
        return Action(words)
    found = _PLAY.fullmatch(words)
    if not found:
        raise NotationError(
            # Translators: a record is always in English, so keep draw, pass and the four ends.
            tr(
                "{text} is not a move: write draw, pass, or a tile and an end "
                "(left, right, up or down), such as 5-2 right",
                text=quoted(text),
            )
        )
    first, second, end, call = found.groups()
    tile = Tile.of(int(first), int(second))
    if tile.high > highest:
        raise NotationError(
            tr(
                "{text} is not a move: the numbers go from 0 to {highest}",
                text=quoted(text),
                highest=highest,
            )
        )
    return Play(
        tile,
        End(end) if end else None,
        int(call) if call else None,
        flipped=not end and first < second,
    )
