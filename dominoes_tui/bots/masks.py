"""Sets of tiles as the bits of an int."""

from collections.abc import Iterable

from ..engine import Tile
from ..engine.tiles import FULL_SET, NUMBERS, lead_rank

# In this order a set's top bit is both its highest lead and the tile the book sheds first.
TILES = tuple(sorted(FULL_SET, key=lead_rank))
INDEX = {tile: index for index, tile in enumerate(TILES)}
BIT = {tile: 1 << index for tile, index in INDEX.items()}
PIPS = tuple(tile.pips for tile in TILES)
EVERY_TILE = (1 << len(TILES)) - 1


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(BIT[tile] for tile in tiles)


def tiles_in(mask: int) -> list[Tile]:
    return [tile for tile in TILES if mask & BIT[tile]]


SUITS = tuple(mask_of(tile for tile in TILES if number in tile) for number in NUMBERS)


def bearing(numbers: Iterable[int]) -> int:
    """The tiles that have any of these numbers."""
    mask = 0
    for number in numbers:
        mask |= SUITS[number]
    return mask


def pips_of(mask: int) -> int:
    total = 0
    while mask:
        index = mask.bit_length() - 1
        total += PIPS[index]
        mask ^= 1 << index
    return total
