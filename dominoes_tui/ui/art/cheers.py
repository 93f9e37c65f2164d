"""The moments worth a cheer: points scored and a match won."""

import random
from collections.abc import Sequence

from textual.geometry import Offset, Region

from .canvas import Canvas
from .look import GOLD, Ink


def draw_points(canvas: Canvas, taken: Sequence[Region], points: str, elapsed: float) -> None:
    """The points, floating away from the last area taken, over the barest felt beside it."""
    words, tile = f" ★ {points} ★ ", taken[-1]
    lefts = tile.x + (tile.width - len(words)) // 2, tile.x, tile.right - 1 - len(words)
    y = tile.y + (tile.height - 1) // 2
    felt = Region(1, 0, canvas.width - 2, canvas.height)
    ways = [
        [Region(*start, len(words), 1).translate(Offset(*way) * step) for step in range(3)]
        for start, way in (
            *(((left, tile.y - 1), (0, -1)) for left in lefts),
            *(((left, tile.bottom), (0, 1)) for left in lefts),
            ((tile.right, y), (2, 0)),
            ((tile.x - 1 - len(words), y), (-2, 0)),
        )
    ]
    ways = [[spot.translate_inside(felt) for spot in way] for way in ways]
    way = min(ways, key=lambda way: sum(s.intersection(t).area for s in way for t in taken))
    canvas.text(*way[int(elapsed * 3)].offset, words, GOLD)


def draw_confetti(canvas: Canvas, elapsed: float) -> None:
    """A shower that falls through the canvas as `elapsed` goes from 0 to 1, round its words."""
    letters = [
        Region(x - 2, y, 5, 1)
        for y, row in enumerate(canvas.chars)
        for x, char in enumerate(row)
        if char.isalnum() and canvas.inks[y][x].on == canvas.ground
    ]
    chance, words = random.Random(0), Region.from_union(letters or [Region()])
    for _ in range(canvas.width * max(canvas.height, 8) // 12):
        x, start = chance.randrange(1, canvas.width - 1), chance.random()
        char, colour = chance.choice("•✦▮"), f"side{chance.randrange(4)}"
        y = int((elapsed * 2 - start) * (canvas.height + 1)) - 1
        if 0 <= y < canvas.height and not words.contains(x, y):
            clear = all(canvas.char_at(x + step, y) == " " for step in (-1, 0, 1))
            if clear and canvas.inks[y][x].on == canvas.ground:
                canvas.text(x, y, char, Ink(colour))
