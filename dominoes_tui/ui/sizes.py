"""The sizes of terminal that the stylesheet tells apart."""

from textual.geometry import Size

SMALLEST = Size(80, 24)
WIDTHS = [(0, "-too-narrow"), (SMALLEST.width, "-narrow"), (120, "-wide")]
HEIGHTS = [(0, "-too-low"), (SMALLEST.height, "-low"), (28, "-middling"), (40, "-tall")]


def too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


def classes_for(size: Size) -> str:
    """Textual sets these only after a screen's first layout, which would cost a second one."""
    steps = zip(size, (WIDTHS, HEIGHTS), strict=True)
    return " ".join(max(step for step in each if step[0] <= cells)[1] for cells, each in steps)
