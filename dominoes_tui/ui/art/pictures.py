"""Picture tiles on a canvas: cells that each stand for one part of an image.

These are the kitty graphics protocol's Unicode placeholders. A cell's two combining marks give
its row and column in the image, and its colour gives the image's number.
"""

from functools import cache
from typing import NamedTuple

from .canvas import Canvas
from .faces import Dress
from .look import Look

PLACEHOLDER = "\U0010eeee"
MARKS = (
    "\u0305\u030d\u030e\u0310\u0312\u033d\u033e\u033f\u0346\u034a\u034b\u034c"
    "\u0350\u0351\u0352\u0357\u035b\u0363\u0364\u0365\u0366\u0367\u0368\u0369"
)


class Picture(NamedTuple):
    """One tile as it looks, and the cells it covers. With no halves it lies face down."""

    halves: tuple[int, int] | None
    columns: int
    rows: int
    upright: bool
    dress: Dress
    look: Look
    size: str = "small"


_pictures: list[Picture] = []


@cache
def number_of(picture: Picture) -> int:
    """Pictures are numbered as they first appear, so a number says nothing of its tile."""
    _pictures.append(picture)
    return len(_pictures)


def numbered(number: int) -> Picture:
    return _pictures[number - 1]


def draw_picture(canvas: Canvas, x: int, y: int, picture: Picture) -> None:
    number = number_of(picture)
    colour = f"#{number:06x}"
    canvas.pictures.add(number)
    for row, cells in enumerate(_cells(picture.columns, picture.rows)):
        canvas.dots(x, y + row, cells, colour)


@cache
def _cells(columns: int, rows: int) -> list[list[str]]:
    return [[PLACEHOLDER + row + column for column in MARKS[:columns]] for row in MARKS[:rows]]
