"""Where each tile of the line lies on the felt. Pure geometry, in terminal cells.

The *felt* is the area for the line. The *lead* is its first tile, and an *arm* is the tiles played
on one of its ends. The *spinner* is a double that can also be played on at its two *tips*.
"""

from .laying import lay_out, lay_out_in_place
from .shapes import Heading, Layout, Placed, Rect

__all__ = ["Heading", "Layout", "Placed", "Rect", "lay_out", "lay_out_in_place"]
