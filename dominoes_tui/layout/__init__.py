"""Where each tile of the line lies on the felt. Pure geometry, in terminal cells."""

from .laying import lay_out, lay_out_in_place
from .shapes import Heading, Layout, Placed, Rect

__all__ = ["Heading", "Layout", "Placed", "Rect", "lay_out", "lay_out_in_place"]
