"""Where each tile of the line lies on the felt. Pure geometry, in terminal cells."""

from .laying import lay_out, lay_out_quickly
from .shapes import Heading, Layout, Placed, Rect
from .sizes import LARGE, MEDIUM, SMALL, TileSize, size_for

__all__ = [
    "LARGE",
    "MEDIUM",
    "SMALL",
    "Heading",
    "Layout",
    "Placed",
    "Rect",
    "TileSize",
    "lay_out",
    "lay_out_quickly",
    "size_for",
]
