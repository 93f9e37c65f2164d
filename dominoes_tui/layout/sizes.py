"""The sizes of tile, and which of them suit a felt."""

from typing import NamedTuple


class TileSize(NamedTuple):
    """Footprints as (columns, rows). The last column and row of each are the tile's edge."""

    name: str
    flat: tuple[int, int]
    upright: tuple[int, int]


SMALL = TileSize("small", (8, 2), (4, 4))
SNUG = TileSize("snug", (8, 3), (4, 5))
MEDIUM = TileSize("medium", (12, 3), (6, 5))
TRUE = TileSize("true", (12, 4), (6, 8))
LARGE = TileSize("large", (16, 4), (8, 8))

# The least width and height of felt on which a hand starts in each size. Pips are as large as
# will do for most of a hand. Digits need no room to be read, so they take a size that lasts. So
# does a double-nine line, whose pips would turn to digits if it shrank to two rows.
_FOR_PIPS = {LARGE: (136, 30), TRUE: (84, 20), MEDIUM: (96, 15), SNUG: (40, 7), SMALL: (0, 0)}
_FOR_DIGITS = {LARGE: (160, 40), TRUE: (138, 32), MEDIUM: (90, 24), SMALL: (0, 0)}


def sizes_for(width: int, height: int, *, digits: bool = False) -> tuple[TileSize, ...]:
    """The size in which a hand starts on this felt, and then those that it may shrink to."""
    needs = _FOR_DIGITS if digits else _FOR_PIPS
    fit = [max(width, 0) >= wide and max(height, 0) >= high for wide, high in needs.values()]
    return tuple(needs)[fit.index(True) :]
