"""A whole tile on a canvas: its face, with a raised edge or an outline."""

from textual.geometry import Region

from .canvas import Canvas
from .faces import BRIGHT, Dress, face
from .look import Ink, Look
from .pictures import Picture, draw_picture

# A box character's place in this string is the sum of its arms: up 1, right 2, down 4, left 8.
_BOX = "   └ │┌├ ┘─┴┐┤┬┼"


def draw_tile(
    canvas: Canvas,
    x: int,
    y: int,
    halves: tuple[int, int],
    *,
    upright: bool,
    size: str,
    look: Look,
    dress: Dress = BRIGHT,
) -> Region:
    """Draw a tile with its face's corner at (x, y), and return the face's area."""
    drawn = face(halves, upright, size, dress, look)
    area = Region(x, y, drawn.width, drawn.height)
    if look.pictures:
        draw_picture(canvas, x, y, Picture(halves, *_with_edge(area, canvas), upright, dress, look))
        return area
    canvas.paste(x, y, drawn)
    _surround(canvas, area, dress, look)
    if dress.mark and upright and size == "medium" and not look.outlined:
        # This face has no divider to carry the mark, and among the pips it would pass for one.
        canvas.text(area.right, y + 1, dress.mark, Ink("on_gold", dress.edge, bold=True))
    return area


def draw_back(canvas: Canvas, area: Region, look: Look) -> None:
    """A tile lying face down."""
    if look.pictures:
        columns, rows = _with_edge(area, canvas)
        upright = columns <= 2 * rows  # A cell is about twice as high as it is wide.
        draw_picture(canvas, *area.offset, Picture(None, columns, rows, upright, Dress(), look))
        return
    canvas.fill(area, Ink("on_back", "back"), "░" if look.outlined else " ")
    if area.width % 2 and not look.outlined:
        canvas.text(area.x + area.width // 2, area.y + area.height // 2, "✦", Ink("on_back"))
    _surround(canvas, area, Dress(), look)


def _with_edge(area: Region, canvas: Canvas) -> tuple[int, int]:
    """A picture takes the cells of the face, and of the edge where the canvas has room for it."""
    return area.width + (area.right != canvas.width), area.height + (area.bottom != canvas.height)


def _surround(canvas: Canvas, area: Region, dress: Dress, look: Look) -> None:
    if look.outlined:
        _outline(canvas, area.grow((1, 1, 1, 1)), dress)
        return
    if dress.dashed:  # A ghost has no thickness.
        return
    x, y, width, height = area
    canvas.dots(x, y + height, ["▀"] * width, dress.edge)
    # With extra line spacing a side edge breaks into dashes, so only a lit tile has one.
    if dress.lit:
        for row in range(y, y + height):
            canvas.dot(x + width, row, "▌", dress.edge)
        canvas.dot(x + width, y + height, "▘", dress.edge)


def _outline(canvas: Canvas, box: Region, dress: Dress) -> None:
    left, top, right, bottom = box.x, box.y, box.right - 1, box.bottom - 1
    cells = [(left, top, 6), (right, top, 12), (left, bottom, 3), (right, bottom, 9)]
    cells += [(x, y, 10) for x in range(left + 1, right) for y in (top, bottom)]
    cells += [(x, y, 5) for x in (left, right) for y in range(top + 1, bottom)]
    for x, y, arms in cells:
        there = max(_BOX.find(canvas.char_at(x, y)), 0)
        if not dress.dashed:
            canvas.dot(x, y, _BOX[arms | there], dress.edge)  # Neighbours share their common side.
        elif not there:
            canvas.dot(x, y, "╎" if arms == 5 else "╌", dress.edge)
