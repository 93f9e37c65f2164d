"""The values that the layout returns: rectangles of cells, and the way each tile faces."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from ..engine import End
from .sizes import TileSize


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def moved(self, right: int, down: int) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def grown(self, by: int) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Heading(Enum):
    """A direction on the screen; its value is one step that way."""

    NORTH = (0, -1)
    EAST = (1, 0)
    SOUTH = (0, 1)
    WEST = (-1, 0)

    @property
    def upright(self) -> bool:
        return self in (Heading.NORTH, Heading.SOUTH)

    @property
    def opposite(self) -> "Heading":
        return Heading((-self.value[0], -self.value[1]))

    @property
    def across(self) -> tuple["Heading", "Heading"]:
        """The two headings at right angles to this one."""
        return (Heading.WEST, Heading.EAST) if self.upright else (Heading.NORTH, Heading.SOUTH)


class Placed(NamedTuple):
    """A tile's footprint, the way from its inner half to its outer, and the tile it is on."""

    rect: Rect
    heading: Heading
    joined_to: int | None


class Layout(NamedTuple):
    """A line on the felt: `tiles` is parallel to `Line.laid`, and each open end has a marker.

    The tiles at the places in `folded` are all in one pile, which lies where `tiles[0]` says.
    """

    size: TileSize
    tiles: tuple[Placed, ...]
    markers: Mapping[End, Rect]
    folded: frozenset[int] = frozenset()
