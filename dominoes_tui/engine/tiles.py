"""Tiles, and the sets they come in."""

from collections.abc import Iterable
from typing import NamedTuple

from ..language import marked, tr
from .errors import NotationError, quoted


class Tile(NamedTuple):
    """One domino, the higher number first."""

    high: int
    low: int

    @staticmethod
    def of(one: int, other: int) -> "Tile":
        """The tile with these two numbers, in either order."""
        return Tile(max(one, other), min(one, other))

    @staticmethod
    def parse(text: str, highest: int = 9) -> "Tile":
        """Read `5-3` or `3-5`, from a set whose numbers go up to `highest`."""
        tile = _SPELLINGS.get("".join(text.split()))
        if tile is None or tile.high > highest:
            raise NotationError(
                tr(
                    "{text} is not a tile: write two numbers from 0 to {highest}, such as 5-3",
                    text=quoted(text),
                    highest=highest,
                )
            )
        return tile

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other(self, number: int) -> int:
        """The number on the half that is not `number`."""
        return self.pips - number

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


SET_NAMES = {6: marked("double-six"), 9: marked("double-nine")}
SETS = {
    highest: tuple(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))
    for highest in SET_NAMES
}
"""Each set by its highest number. A smaller set is the start of a larger one."""
_SPELLINGS = {
    f"{one}-{other}": tile for tile in SETS[max(SETS)] for one, other in (tile, reversed(tile))
}


def tiles_of_set(highest: int, double_blank: bool = True) -> tuple[Tile, ...]:
    """The tiles of the set that goes up to `highest`, with or without 0-0."""
    return SETS[highest] if double_blank else SETS[highest][1:]


def pips_in(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    """Orders tiles for a `highest` lead: doubles, then pips, then the higher end."""
    return tile.is_double, tile.pips, tile.high
