"""The double-six set."""

from collections.abc import Iterable
from typing import NamedTuple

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
    def parse(text: str) -> "Tile":
        """Read `5-3` or `3-5`."""
        try:
            return _SPELLINGS["".join(text.split())]
        except KeyError:
            raise NotationError(
                f"{quoted(text)} is not a tile: write two numbers from 0 to 6, such as 5-3"
            ) from None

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


NUMBERS = range(7)
FULL_SET = tuple(Tile(high, low) for high in NUMBERS for low in range(high + 1))
_SPELLINGS = {f"{one}-{other}": Tile.of(one, other) for one in NUMBERS for other in NUMBERS}


def pips_in(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    """Orders tiles for a `highest` lead: doubles, then pips, then the higher end."""
    return tile.is_double, tile.pips, tile.high
