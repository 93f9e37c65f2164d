"""Words laid on the felt, where they hide the least."""

import random
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import inf
from operator import add

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Offset, Region, Size

from ...words.grammar import Note
from .canvas import Canvas
from .look import ACCENT, BOLD, GOLD, MUTED, PLAIN, Ink

_WIDEST, _NARROWEST, _MARGINS = 78, 20, 3
_LAST_TILES_WORTH = 20  # A plaque hides this many cells of other tiles before one of the last.
_TIE = "\N{BRAILLE PATTERN BLANK}"
"""Stands in for a no-break space, at which Textual's wrapping does break."""


@lru_cache(maxsize=256)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    lines = Content(text.replace("\N{NO-BREAK SPACE}", _TIE)).wrap(max(width, 2))
    return tuple(line.plain.rstrip().replace(_TIE, " ") for line in lines)


def draw_card(canvas: Canvas, note: Note, tiles: Sequence[Region], ends: Sequence[Region]) -> bool:
    """Draw the card on bare felt, as wide as has room there, and say whether there was room."""
    area = _card_area(Size(canvas.width, canvas.height), note, tuple(tiles), tuple(ends))
    if area is None:
        return False
    lines = _lines(note, area.width)
    canvas.fill(area, Ink(on="bar"))
    canvas.fill(Region(area.x, area.y, 1, area.height), Ink("accent"), "┃")
    for y, (line, ink) in enumerate(lines, area.y + (area.height - len(lines)) // 2):
        canvas.text(area.x + 2, y, line, ink)
    return True


def draw_plaque(
    canvas: Canvas,
    letters: Sequence[str],
    ink: Ink,
    tiles: Sequence[Region],
    words: Sequence[str] = (),
) -> None:
    """Rows of large letters with any words under them, clear of the last tile above all."""
    below = [line for text in words for line in wrapped(text, canvas.width - 8)]
    rows = [*((row, ink) for row in letters), *((line, BOLD) for line in below)]
    if rows:
        shape = Size(max(cell_len(text) for text, _ in rows) + 4, len(rows) + 2)
        costs = dict.fromkeys(tiles, 1) | dict.fromkeys(tiles[-1:], _LAST_TILES_WORTH)
        area = _barest(Size(canvas.width, canvas.height), [shape], costs)
        canvas.fill(area, Ink(on="backdrop"))
        for y, (text, colour) in enumerate(rows, area.y + 1):
            canvas.text(area.x + (area.width - cell_len(text)) // 2, y, text, colour)


def clear_spot(
    canvas: Canvas, width: int, wanted: Region, tile: Region, taken: Sequence[Region]
) -> Region:
    """For a label of one row: in the area `wanted`, or else at a side of its tile that is clear."""
    row, middle = wanted.y + (wanted.height - 1) // 2, tile.y + (tile.height - 1) // 2
    centred, left = wanted.x + (wanted.width - width + 1) // 2, tile.x - width - 1
    corners = [(centred, row), (wanted.x, row), (wanted.right - width, row)]
    corners += [(tile.right + 1, middle), (left, middle)]
    corners += [(x, y) for y in (tile.y - 1, tile.bottom + 1) for x in (tile.x, tile.right - width)]
    felt = Region(1, 0, canvas.width - 2, canvas.height)
    spots = [Region(x, y, width, 1).translate_inside(felt) for x, y in corners]
    # A column is kept clear on the right, as a tile's own edge keeps one on the left.
    return min(spots, key=lambda s: sum(s.grow((0, 1, 0, 0)).intersection(t).area for t in taken))


def _lines(note: Note, width: int) -> list[tuple[str, Ink]]:
    parts = zip(note, (ACCENT, PLAIN, MUTED), strict=True)
    return [(line, ink) for text, ink in parts if text for line in wrapped(text, width - _MARGINS)]


@lru_cache(maxsize=16)
def _card_area(
    felt: Size, note: Note, tiles: tuple[Region, ...], ends: tuple[Region, ...]
) -> Region | None:
    widest, shapes = min(felt.width - 4, _WIDEST), []
    for width in (widest, *range(widest - 4, _NARROWEST - 1, -4)):
        lines = _lines(note, width)
        longest = max((cell_len(line) for line, _ in lines), default=0)
        shapes.append(Size(longest + _MARGINS, len(lines)))
    padded = [shape + (0, 2) for shape in shapes[:1] if felt.height > 20]  # noqa: RUF005
    shapes = list(dict.fromkeys(padded + shapes))
    near = [tile.grow((1, 0, 0, 1)) for tile in tiles]  # Its edge is a gap on the other sides.
    near += [end.grow((0, 1, 0, 1)) for end in ends]
    area = _barest(felt, shapes, dict.fromkeys(near, 1))
    return area if felt.region.contains_region(area) and not any(map(area.overlaps, near)) else None


def _barest(felt: Size, shapes: Sequence[Size], costs: Mapping[Region, int]) -> Region:
    """The first shape that hides nothing, as near the top or foot as it can be; or the least."""
    cells = [[0] * (felt.width + 1) for _ in range(felt.height + 1)]
    for area, cost in costs.items():
        x, y, width, height = area.intersection(felt.region)
        for row in cells[y + 1 : y + height + 1]:
            row[x + 1 : x + width + 1] = [cost] * width
    # Each entry is the cost of all that lies above it and to its left.
    sums = list(
        accumulate((list(accumulate(row)) for row in cells), lambda a, b: [*map(add, a, b)])
    )
    least, barest = inf, Region(1, 0, *shapes[0])
    for width, height in shapes:
        across, down = felt.width - width, felt.height - height
        columns = sorted(range(1, across), key=lambda x: abs(2 * x - across))
        for y in sorted(range(down + 1), key=lambda y: abs(min(y, down - y) - 0.75)):
            top, foot = sums[y], sums[y + height]
            for x in columns:
                if (cost := foot[x + width] - foot[x] - top[x + width] + top[x]) < least:
                    least, barest = cost, Region(x, y, width, height)
            if not least:
                return barest
    return barest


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
