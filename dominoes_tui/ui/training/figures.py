"""A number three rows high."""

from textual.renderables.digits import DIGITS, DIGITS3X3_BOLD

from ..art.canvas import Canvas
from ..art.look import Ink, Look


def draw_figure(canvas: Canvas, x: int, y: int, figure: str, colour: str, look: Look) -> int:
    """Returns the column after it. In ASCII it is one row high."""
    ink = Ink(colour, bold=True)
    if look.ascii:
        return canvas.text(x, y + 1, figure, ink)
    for place, char in enumerate(figure):
        for row in range(3):
            canvas.text(x + 3 * place, y + row, DIGITS3X3_BOLD[DIGITS.index(char) * 3 + row], ink)
    return x + 3 * len(figure)
