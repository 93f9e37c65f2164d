"""A few tiles in a straight line, to show a game or a look."""

from itertools import pairwise

from textual.geometry import Offset, Size

from .canvas import Canvas
from .faces import HALF, SPINNER_MARK, Dress
from .look import Look
from .tiles import draw_tile


def sample_size(numbers: tuple[int, ...], size: str) -> Size:
    tiles = [_footprint(size, upright=one == other) for one, other in pairwise(numbers)]
    return Size(sum(tile.width for tile in tiles), _footprint(size, upright=True).height)


def _footprint(size: str, *, upright: bool) -> Size:
    """With its edge. `layout` knows these too, but importing it would delay the first frame."""
    across, down = HALF[size]
    if upright:  # A medium tile has no row for its divider.
        return Size(across + 1, 2 * down + (1 if size == "medium" else 2))
    return Size(2 * across + 2, down + 1)


def draw_sample(
    canvas: Canvas,
    corner: Offset,
    numbers: tuple[int, ...],
    size: str,
    look: Look,
    *,
    spinner: bool = False,
) -> None:
    """The tiles that join these numbers. The corner is that of the room a double would take."""
    x = corner.x
    for halves in pairwise(numbers):
        double = halves[0] == halves[1]
        width, height = _footprint(size, upright=double)
        dress = Dress(edge="spinner", mark=SPINNER_MARK) if double and spinner else Dress()
        y = corner.y + (_footprint(size, upright=True).height - height) // 2
        draw_tile(canvas, x, y, halves, upright=double, size=size, look=look, dress=dress)
        x += width
