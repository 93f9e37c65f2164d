"""The game's name on a strip of felt, between two lines of tiles."""

from itertools import cycle, pairwise

from ..art.canvas import Canvas
from ..art.faces import HALF
from ..art.look import Ink
from ..art.tiles import draw_tile
from .painted import Painted

_NAME = "D O M I N O E S"
_ARMS = ((6, 3, 5, 1, 4, 2, 0, 6, 4, 5), (6, 2, 5, 4, 3, 1, 2, 3, 0, 5))


class Banner(Painted):
    GROUND = "felt"

    def paint(self, canvas: Canvas) -> None:
        size = "large" if canvas.height >= 7 else "medium" if canvas.height >= 4 else "small"
        across, down = HALF[size]
        pitch, top = 2 * across + 2, (canvas.height - down) // 2 + (canvas.height < 4)
        middle, gap = canvas.width // 2, len(_NAME) // 2 + 4
        canvas.centre(canvas.height // 2, [(_NAME, Ink("on_felt", bold=True))])
        for way, numbers in zip((-1, 1), _ARMS, strict=True):
            x = middle + gap + 1 if way > 0 else middle - gap - pitch + 1
            for inner, outer in pairwise(cycle(numbers)):
                if not 1 <= x <= canvas.width - pitch:
                    break
                halves = (inner, outer) if way > 0 else (outer, inner)
                draw_tile(canvas, x, top, halves, upright=False, size=size, look=self.look)
                x += way * pitch
