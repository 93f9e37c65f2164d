"""The moments worth a cheer: points scored and a match won."""

import random

from textual.geometry import Region, clamp

from .canvas import Canvas
from .look import GOLD, Ink


def draw_points(canvas: Canvas, tile: Region, points: int, progress: float) -> None:
    """The points, floating away from the tile that made them."""
    words = f" ★ +{points} ★ "
    drift = 1 + int(progress * 3)
    y = tile.y - drift if tile.y >= 3 else tile.bottom + drift - 1
    x = clamp(tile.x + (tile.width - len(words)) // 2, 1, canvas.width - 1 - len(words))
    canvas.text(x, clamp(y, 0, canvas.height - 1), words, GOLD)


def draw_confetti(canvas: Canvas, progress: float) -> None:
    """A shower that falls through the canvas as `progress` goes from 0 to 1, behind its text."""
    chance = random.Random(0)
    for _ in range(canvas.width * max(canvas.height, 8) // 12):
        x, start = chance.randrange(1, canvas.width - 1), chance.random()
        char, colour = chance.choice("•✦▮"), f"side{chance.randrange(4)}"
        y = int((progress * 2 - start) * (canvas.height + 1)) - 1
        clear = all(canvas.char_at(x + step, y) == " " for step in (-1, 0, 1))
        if 0 <= y < canvas.height and clear and canvas.inks[y][x].on == canvas.ground:
            canvas.text(x, y, char, Ink(colour))
