"""A few tiles in a straight line, to show a game or a look."""

from itertools import pairwise

from textual.geometry import Offset, Size

from .canvas import Canvas
from .faces import face_size
from .look import Look
from .tiles import draw_tile


def sample_size(numbers: tuple[int, ...], size: str) -> Size:
    tiles = [_footprint(size, upright=one == other) for one, other in pairwise(numbers)]
    return Size(sum(tile.width for tile in tiles), _footprint(size, upright=True).height)


def _footprint(size: str, *, upright: bool) -> Size:
    """A tile's face and its edge."""
    return face_size(size, upright=upright) + Size(1, 1)


def draw_sample(
    canvas: Canvas,
    corner: Offset,
    numbers: tuple[int, ...],
    size: str,
    look: Look,
) -> None:
    """The tiles that join these numbers. The corner is that of the room a double would take."""
    x, look = corner.x, look.for_set(max(numbers))
    for halves in pairwise(numbers):
        double = halves[0] == halves[1]
        width, height = _footprint(size, upright=double)
        y = corner.y + (_footprint(size, upright=True).height - height) // 2
        draw_tile(canvas, x, y, halves, upright=double, size=size, look=look)
        x += width
