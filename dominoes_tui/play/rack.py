"""The order in which a person stands their tiles. It is theirs alone, and is in no record."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..engine import Tile


class Sort(StrEnum):
    NUMBER = "by number"
    WEIGHT = "by weight"
    DEALT = "as dealt"


@dataclass(frozen=True, slots=True)
class RackOrder:
    sort: Sort = Sort.NUMBER
    placed: tuple[Tile, ...] = ()
    """The rack as it stood when a tile was last moved. It overrides the sort."""

    def of(self, dealt: Sequence[Tile]) -> list[Tile]:
        """A rack, given in the order its tiles came, as it stands."""
        if self.placed:
            drawn_since = [tile for tile in dealt if tile not in self.placed]
            return [tile for tile in self.placed if tile in dealt] + drawn_since
        if self.sort is Sort.NUMBER:
            return sorted(dealt, reverse=True)
        if self.sort is Sort.WEIGHT:
            return sorted(dealt, key=lambda tile: (tile.pips, tile), reverse=True)
        return list(dealt)

    @property
    def next_sort(self) -> Sort:
        sorts = list(Sort)
        return sorts[(sorts.index(self.sort) + 1) % len(sorts)]

    def with_moved(self, dealt: Sequence[Tile], tile: Tile, place: int) -> "RackOrder":
        """With one tile taken out and stood at `place`, counted from 0, or at the nearer end."""
        others = [other for other in self.of(dealt) if other != tile]
        others.insert(max(place, 0), tile)
        return RackOrder(self.sort, tuple(others))


UNTOUCHED = RackOrder()
