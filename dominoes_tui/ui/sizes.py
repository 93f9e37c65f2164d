"""The sizes of terminal that the stylesheet tells apart."""

from textual.geometry import Size

SMALLEST = Size(80, 24)
SEATED = Size(120, 40)
"""From here three or four players sit round the felt."""
WIDE, PANEL_BESIDE_SEATS = 120, 156
WIDTHS = [(0, "-too-narrow"), (SMALLEST.width, "-narrow"), (WIDE, "-wide")]
HEIGHTS = [(0, "-too-low"), (SMALLEST.height, "-low"), (28, "-middling"), (40, "-tall")]
ANY_SIZE = "-any-size"
"""The class of a screen that is shown, and takes keys, in a terminal that is too small."""


def too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


def classes_for(size: Size) -> str:
    """Textual sets these only after a screen's first layout, which would cost a second one."""
    steps = zip(size, (WIDTHS, HEIGHTS), strict=True)
    return " ".join(max(step for step in each if step[0] <= cells)[1] for cells, each in steps)
