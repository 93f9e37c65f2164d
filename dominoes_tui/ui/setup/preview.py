"""A corner of the table, to show the settings at work."""

from textual.geometry import Offset
from textual.reactive import var

from ...layout import LARGE, MEDIUM, SMALL, TileSize
from ..art.canvas import Canvas
from ..art.look import GOLD
from ..art.sample import draw_sample, sample_width
from ..widgets.painted import Painted

_SAMPLES: dict[TileSize, tuple[int, ...]] = {
    LARGE: (1, 4, 6, 3, 3),
    MEDIUM: (3, 1, 6, 6, 2),
    SMALL: (0, 4, 4, 5),
}


class Preview(Painted):
    """Tiles at each size. The first line slides in as `arrived` goes from 0 to 1."""

    GROUND = "felt"
    arrived = var(1.0)
    points = var(True)
    watch_arrived = watch_points = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        y = (canvas.height - sum(size.upright[1] + 1 for size in _SAMPLES)) // 2 + 1
        for size, numbers in _SAMPLES.items():
            while sample_width(numbers, size) > canvas.width - 2:
                numbers = numbers[1:]
            x = (canvas.width - sample_width(numbers, size) + 1) // 2
            slide = round((1 - self.arrived) * canvas.width) if size is LARGE else 0
            draw_sample(canvas, Offset(x + slide, y), numbers, size, self.look)
            if size is SMALL and self.points:
                canvas.text(x + sample_width(numbers, size) - 4, y, "+5", GOLD)
            y += size.upright[1] + 1
