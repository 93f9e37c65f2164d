"""The three sizes of tile, and which one suits a felt."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TileSize:
    """Footprints as (columns, rows). The last column and row of each are the tile's edge."""

    name: str
    flat: tuple[int, int]
    upright: tuple[int, int]


SMALL = TileSize("small", (8, 2), (4, 4))
MEDIUM = TileSize("medium", (12, 3), (6, 5))
LARGE = TileSize("large", (16, 4), (8, 8))
SIZES = (LARGE, MEDIUM, SMALL)

# The least width, height and area in which a size lasts a hand. Area alone is not enough:
# a narrow felt leaves the arms no room to pass each other.
_ROOM_NEEDED = {LARGE: (120, 36, 6400), MEDIUM: (90, 24, 2450)}


def size_for(width: int, height: int) -> TileSize:
    """The largest size that will last a hand on this felt."""
    for size, (least_width, least_height, least_area) in _ROOM_NEEDED.items():
        if width >= least_width and height >= least_height and width * height >= least_area:
            return size
    return SMALL
