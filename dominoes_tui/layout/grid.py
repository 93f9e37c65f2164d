"""The felt as a grid of squares, and any set of squares as the bits of one integer.

A square is the smallest step by which two tiles can be offset, so a felt has about the same
number of them whatever the size of its tiles. A *spot* is a square's number. The mask of a
shape is made once, at spot 0, and shifted left by a spot to put it there.
"""

from .shapes import Heading, Rect
from .sizes import TileSize

# Wide enough that a tile tried just off the felt neither wraps round nor falls below bit 0.
_MARGIN = 9
# No hand needs more squares than this, and every mask costs time in proportion.
_MOST_COLUMNS, _MOST_ROWS = 120, 64


class Grid:
    """The squares of one felt for one size of tile."""

    def __init__(self, size: TileSize, width: int, height: int) -> None:
        self.size = size
        self.square_width = size.flat[0] // 4
        self.square_height = (size.upright[1] - size.flat[1]) // 2
        self.columns = min(max(width, 0) // self.square_width, _MOST_COLUMNS)
        self.rows = min(max(height, 0) // self.square_height, _MOST_ROWS)
        self.stride = self.columns + _MARGIN
        self._left = (width - self.columns * self.square_width + 1) // 2
        self._top = (height - self.rows * self.square_height + 1) // 2
        self.flat = self.squares(Rect(0, 0, *size.flat))
        self.upright = self.squares(Rect(0, 0, *size.upright))
        self.half = Rect(0, 0, self.upright.width, self.flat.height)
        felt = Rect(0, 0, self.columns, self.rows)
        # One square back from the felt, since a tile needs a gap from tiles but not from the rail.
        self.rail = self.mask(felt.grown(_MARGIN - 1)) & ~self.mask(felt.grown(1))
        self.half_spots = self.mask(
            Rect(0, 0, self.columns - self.half.width + 1, self.rows - self.half.height + 1)
        )

    def tile(self, heading: Heading) -> Rect:
        return self.upright if heading.upright else self.flat

    def spot(self, column: int, row: int) -> int:
        return row * self.stride + column

    def mask(self, rect: Rect) -> int:
        row = (1 << max(rect.width, 0)) - 1
        first = self.spot(rect.x + _MARGIN, rect.y + _MARGIN)
        mask = 0
        for down in range(rect.height):
            mask |= row << first + down * self.stride
        return mask

    def bounds(self, mask: int) -> Rect:
        """The least rectangle that holds these squares."""
        row = (1 << self.stride) - 1
        top = ((mask & -mask).bit_length() - 1) // self.stride
        bottom = (mask.bit_length() - 1) // self.stride + 1
        columns = 0
        for y in range(top, bottom):
            columns |= mask >> y * self.stride & row
        left = (columns & -columns).bit_length() - 1
        return Rect(left - _MARGIN, top - _MARGIN, columns.bit_length() - left, bottom - top)

    def at(self, spot: int, rect: Rect) -> Rect:
        """A rectangle of squares, moved to a spot."""
        row, column = divmod(spot, self.stride)
        return rect.moved(column, row)

    def squares(self, cells: Rect) -> Rect:
        """The squares that cover these cells, both counted from a tile's corner."""
        left, top = cells.x // self.square_width, cells.y // self.square_height
        right = -(-(cells.x + cells.width) // self.square_width)
        bottom = -(-(cells.y + cells.height) // self.square_height)
        return Rect(left, top, right - left, bottom - top)

    def cells(self, squares: Rect) -> Rect:
        """The cells of these squares, both counted from a tile's corner."""
        wide, high = self.square_width, self.square_height
        return Rect(squares.x * wide, squares.y * high, squares.width * wide, squares.height * high)

    def on_screen(self, spot: int, cells: Rect) -> Rect:
        """Where on the felt these cells are, given their place from a tile's corner at `spot`."""
        row, column = divmod(spot, self.stride)
        return cells.moved(
            self._left + column * self.square_width, self._top + row * self.square_height
        )
