"""A few tiles in a straight line, to show a game or a look."""

from itertools import pairwise

from textual.geometry import Offset

from ...layout import TileSize
from .canvas import Canvas
from .faces import SPINNER_MARK, Dress
from .look import Look
from .tiles import draw_tile


def sample_width(numbers: tuple[int, ...], size: TileSize) -> int:
    return sum((size.upright if one == other else size.flat)[0] for one, other in pairwise(numbers))


def draw_sample(
    canvas: Canvas,
    corner: Offset,
    numbers: tuple[int, ...],
    size: TileSize,
    look: Look,
    *,
    spinner: bool = False,
) -> None:
    """The tiles that join these numbers. The corner is that of the room a double would take."""
    x = corner.x
    for halves in pairwise(numbers):
        double = halves[0] == halves[1]
        width, height = size.upright if double else size.flat
        dress = Dress(edge="spinner", mark=SPINNER_MARK) if double and spinner else Dress()
        y = corner.y + (size.upright[1] - height) // 2
        draw_tile(canvas, x, y, halves, upright=double, size=size.name, look=look, dress=dress)
        x += width
