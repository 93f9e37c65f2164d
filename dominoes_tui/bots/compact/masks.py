"""Sets of tiles as the bits of an int."""

from collections.abc import Iterable
from functools import cache

from ...engine import Rules, Tile
from ...engine.tiles import lead_rank, tiles_of_set


class Masks:
    """Which bit stands for each tile of one set."""

    def __init__(self, highest: int, double_blank: bool = True) -> None:
        # In this order a mask's top bit is both its highest lead and the tile the book sheds first.
        self.tiles = tuple(sorted(tiles_of_set(highest, double_blank), key=lead_rank))
        self.index = {tile: index for index, tile in enumerate(self.tiles)}
        self.bit = {tile: 1 << index for tile, index in self.index.items()}
        self.pips = tuple(tile.pips for tile in self.tiles)
        self.every = (1 << len(self.tiles)) - 1
        self.suits = tuple(
            self.of(tile for tile in self.tiles if number in tile) for number in range(highest + 1)
        )
        """For each number, the tiles that have it."""

    def of(self, tiles: Iterable[Tile]) -> int:
        return sum(self.bit[tile] for tile in tiles)

    def tiles_in(self, mask: int) -> list[Tile]:
        return [tile for tile, bit in self.bit.items() if mask & bit]

    def bearing(self, numbers: Iterable[int]) -> int:
        """The tiles that have any of these numbers."""
        mask = 0
        for number in numbers:
            mask |= self.suits[number]
        return mask

    def pips_of(self, mask: int) -> int:
        total, pips = 0, self.pips
        while mask:
            index = mask.bit_length() - 1
            total += pips[index]
            mask ^= 1 << index
        return total


_masks_of_set = cache(Masks)


def masks_for(rules: Rules) -> Masks:
    return _masks_of_set(rules.set, rules.double_blank)
