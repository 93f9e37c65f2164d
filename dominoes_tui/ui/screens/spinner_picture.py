"""A few tiles on a scrap of felt, to show how the spinner counts."""

from textual.geometry import Offset, Region

from ...engine.line import Line
from ...layout import lay_out
from ..art.canvas import Canvas
from ..art.line import draw_line
from ..widgets.painted import Painted


class SpinnerPicture(Painted):
    GROUND = "felt"

    def __init__(self, line: Line) -> None:
        super().__init__()
        layout = lay_out(line, 78, 16, digits=True)  # The sum beside it is in digits too.
        assert layout is not None
        self._line, self._laid_out = line, layout
        self._bounds = Region.from_union([Region(*placed.rect) for placed in layout.tiles])
        self.styles.height = self._bounds.height + 1

    def paint(self, canvas: Canvas) -> None:
        x, y, width, _ = self._bounds
        origin = Offset((canvas.width - width + 1) // 2 - x, 1 - y)
        draw_line(
            canvas, origin, self._line, self._laid_out, self.look, show_count=True, mark_last=False
        )
