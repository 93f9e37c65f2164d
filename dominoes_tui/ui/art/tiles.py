"""A whole tile on a canvas: its face, with a raised edge or an outline."""

from textual.geometry import Region

from .canvas import Canvas
from .faces import BRIGHT, Dress, face, face_size
from .look import Ink, Look
from .pictures import Picture, draw_picture

# A box character's place in this string is the sum of its arms: up 1, right 2, down 4, left 8.
_BOX = "   └ │┌├ ┘─┴┐┤┬┼"
_HEAVY_BOX = "   ┗ ┃┏  ┛━ ┓"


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
    area = Region(x, y, *face_size(size, upright=upright))
    if look.pictures:
        picture = Picture(halves, *_with_edge(area, canvas), upright, dress, look, size)
        draw_picture(canvas, x, y, picture)
        return area
    canvas.paste(x, y, face(halves, upright, size, dress, look))
    _surround(canvas, area, dress, look)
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
        _outline(canvas, area.grow((1, 1, 1, 1)), dress, look)
        return
    canvas.dots(area.x, area.bottom, ["▀"] * area.width, dress.edge)
    if dress.ringed:
        _ring(canvas, area, dress.edge)


def _ring(canvas: Canvas, area: Region, colour: str) -> None:
    """Half a cell wide, so that it stops short of the next tile."""
    left, top, right, bottom = area.x - 1, area.y - 1, area.right, area.bottom
    cells = [(left, bottom, "▝"), (right, bottom, "▘")]
    cells += [(x, y, char) for x, char in ((left, "▐"), (right, "▌")) for y in area.line_range]
    for x, y, char in cells + [(x, top, "▂") for x in area.column_range]:
        if canvas.char_at(x, y) == " ":
            canvas.dot(x, y, char, colour)
        elif canvas.char_at(x, y) == "▀":  # The edge of the tile above has the cell's upper half.
            canvas.text(x, y, "▀", Ink(canvas.inks[y][x].colour, colour))


def _outline(canvas: Canvas, box: Region, dress: Dress, look: Look) -> None:
    left, top, right, bottom = box.x, box.y, box.right - 1, box.bottom - 1
    cells = [(left, top, 6), (right, top, 12), (left, bottom, 3), (right, bottom, 9)]
    cells += [(x, y, 10) for x in range(left + 1, right) for y in (top, bottom)]
    cells += [(x, y, 5) for x in (left, right) for y in range(top + 1, bottom)]
    for x, y, arms in cells:
        char = canvas.char_at(x, y)
        there = 10 if char == "═" else max(_BOX.find(char), 0)
        if dress.dashed:
            if char == " ":
                canvas.dot(x, y, "╎" if arms == 5 else "╌", dress.edge)
        elif dress.ringed:
            canvas.dot(x, y, "#" if look.ascii else _HEAVY_BOX[arms], dress.edge)
        elif (char, arms) != ("═", 10):
            canvas.dot(x, y, _BOX[arms | there], dress.edge)  # Neighbours share their common side.
    if look.colours == "none" and dress.edge == "side1":
        for x in range(left + 1, right):  # With no colour, the second side has a double foot.
            if canvas.char_at(x, bottom) in "─━":
                canvas.dot(x, bottom, "═", dress.edge)
