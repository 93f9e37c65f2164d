"""A player's tiles: stood up in a row, or lying at their side of the table."""

from collections.abc import Sequence

from textual.geometry import Region

from ...engine import Tile
from .canvas import Canvas
from .faces import HALF, Dress, chip, number_chip
from .look import ACCENT, Look
from .tiles import draw_back, draw_tile

# The columns and rows that one lying tile takes, from the largest down.
_FACES = {"medium": (12, 3), "snug": (8, 3), "small": (8, 2), "chip": (6, 1), "pair": (3, 1)}
_BACKS = ((8, 2), (4, 2))


def stood(tiles: Sequence[Tile], room: Region, look: Look) -> tuple[str, dict[Tile, Region]]:
    """The largest size at which these stand in a row, and the columns of each one's face."""
    two_rows = 4 + look.outlined
    sizes = [("large", 8), ("medium", two_rows), ("snug", two_rows), ("small", 0), ("slim", 0)]
    fitting = (
        (size, HALF[size][0] + gap)
        for size, rows in sizes
        if rows <= room.height
        for gap in (3, 2, 1)
        if len(tiles) * (HALF[size][0] + gap) - gap + 2 <= room.width
    )
    size, pitch = next(fitting, ("slim", 2))
    across = HALF[size][0]
    left = room.x + (room.width - (len(tiles) - 1) * pitch - across) // 2
    return size, {
        tile: Region(left + place * pitch, room.y, across, room.height)
        for place, tile in enumerate(tiles)
    }


def draw_backs(canvas: Canvas, room: Region, tiles: int, look: Look) -> None:
    width, height = next((size for size in _BACKS if _holds(room, size) >= tiles), _BACKS[-1])
    for x, y in _spots(room, (width, height), tiles):
        draw_back(canvas, Region(x, y, width - 1, height - 1), look)


def draw_faces(
    canvas: Canvas, room: Region, tiles: Sequence[Tile], look: Look, dress: Dress
) -> None:
    """As large as they all fit. If even the smallest do not, the last place counts the rest."""
    size = next((size for size in _FACES if _holds(room, _FACES[size]) >= len(tiles)), "pair")
    spots = _spots(room, _FACES[size], len(tiles))
    if 0 < len(spots) < len(tiles):
        canvas.text(*spots.pop(), f"+{len(tiles) - len(spots)}", ACCENT)
    for tile, (x, y) in zip(tiles, spots, strict=False):
        if size == "pair":
            canvas.write(x, y, [number_chip(number, 1, dress) for number in tile])
        elif size == "chip":
            canvas.write(x, y, chip(tile, look, dress))
        else:
            draw_tile(canvas, x, y, tile, upright=False, size=size, look=look, dress=dress)


def _holds(room: Region, size: tuple[int, int]) -> int:
    return (room.width // size[0]) * (room.height // size[1])


def _spots(room: Region, size: tuple[int, int], tiles: int) -> list[tuple[int, int]]:
    """Where the tiles go: in rows, centred, and only as many as there is room for."""
    (width, height), tiles = size, min(tiles, _holds(room, size))
    across = max(min(tiles, room.width // width), 1)
    down = -(-tiles // across)
    x = room.x + (room.width - across * width + 1) // 2
    y = room.y + (room.height - down * height + 1) // 2
    return [(x + at % across * width, y + at // across * height) for at in range(tiles)]
