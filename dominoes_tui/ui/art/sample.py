"""A few tiles in a straight line, to show a game or a look."""

from itertools import pairwise

from textual.geometry import Offset, Size

from .canvas import Canvas
from .faces import HALF
from .look import Look
from .tiles import draw_tile


def sample_size(numbers: tuple[int, ...], size: str) -> Size:
    tiles = [_footprint(size, upright=one == other) for one, other in pairwise(numbers)]
    return Size(sum(tile.width for tile in tiles), _footprint(size, upright=True).height)


def _footprint(size: str, *, upright: bool) -> Size:
    """With its edge. `layout` knows these too, but importing it would delay the first frame."""
    across, down = HALF[size]
    if upright:  # Halves of two rows have no row for a divider between them.
        return Size(across + 1, 2 * down + (1 if down == 2 else 2))
    return Size(2 * across + 2, down + 1)


def draw_sample(
    canvas: Canvas,
    corner: Offset,
    numbers: tuple[int, ...],
    size: str,
    look: Look,
) -> None:
    """The tiles that join these numbers. The corner is that of the room a double would take."""
    x = corner.x
    for halves in pairwise(numbers):
        double = halves[0] == halves[1]
        width, height = _footprint(size, upright=double)
        y = corner.y + (_footprint(size, upright=True).height - height) // 2
        draw_tile(canvas, x, y, halves, upright=double, size=size, look=look)
        x += width
