"""A corner of the table, to show the settings at work."""

from textual.geometry import Offset
from textual.reactive import var

from ..art.canvas import Canvas
from ..art.look import GOLD
from ..art.sample import draw_sample, sample_size
from ..widgets.painted import Painted

_SAMPLES: dict[str, tuple[int, ...]] = {
    "large": (1, 4, 6, 3, 3),
    "medium": (3, 1, 6, 6, 2),
    "small": (0, 4, 4, 5),
}


class Preview(Painted):
    """Tiles at each size. The first line slides in as `arrived` goes from 0 to 1."""

    GROUND = "felt"
    arrived = var(1.0)
    points = var(True)
    watch_arrived = watch_points = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        needed = sum(sample_size(numbers, size).height + 1 for size, numbers in _SAMPLES.items())
        y = (canvas.height - needed) // 2 + 1
        for size, numbers in _SAMPLES.items():
            while sample_size(numbers, size).width > canvas.width - 2:
                numbers = numbers[1:]
            x = (canvas.width - sample_size(numbers, size).width + 1) // 2
            slide = round((1 - self.arrived) * canvas.width) if size == "large" else 0
            draw_sample(canvas, Offset(x + slide, y), numbers, size, self.look)
            if size == "small" and self.points:
                canvas.text(x + sample_size(numbers, size).width - 4, y, "+5", GOLD)
            y += sample_size(numbers, size).height + 1
