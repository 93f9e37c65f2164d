"""A grid of cells to draw on. Text put here is never read as markup."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, set_cell_size, split_graphemes
from textual.geometry import Region

from .look import PLAIN, Ink

Span = tuple[str, Ink]
Spans = Sequence[Span]
_ink = lru_cache(maxsize=256)(Ink)


def width_of(spans: Spans) -> int:
    return sum(cell_len(text) for text, _ in spans)


def shortened(text: str, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than this."""
    if cell_len(text) <= width:
        return text
    if width > 0 and cell_len(text.rstrip()) <= width:
        return set_cell_size(text, width)
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def padded(text: str, width: int) -> str:
    """The text in exactly this many cells."""
    return set_cell_size(shortened(text, width), width)


@lru_cache(maxsize=512)
def _cells(text: str) -> list[str]:
    """One entry a cell; a wide character is followed by an empty one."""
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            cells += [text[start:end], *[""] * (width - 1)]
    return cells


class Canvas:
    """Rows of cells, each with a character and an ink. Drawing outside them is clipped."""

    def __init__(self, width: int, height: int, ground: str = "backdrop") -> None:
        self.width = width
        self.ground = ground
        self.chars: list[list[str]] = []
        self.inks: list[list[Ink]] = []
        self.pictures: set[int] = set()
        """The numbers of the picture tiles drawn here."""
        self.grow(height)

    @property
    def height(self) -> int:
        return len(self.chars)

    def grow(self, height: int) -> None:
        blank = Ink(on=self.ground)
        for _ in range(self.height, height):
            self.chars.append([" "] * self.width)
            self.inks.append([blank] * self.width)

    def dot(self, x: int, y: int, char: str, colour: str) -> None:
        """One narrow character on whatever ground is there. Quicker than `text`."""
        if 0 <= x < self.width and 0 <= y < len(self.chars):
            self.chars[y][x] = char
            self.inks[y][x] = _ink(colour, self.inks[y][x].on)

    def dots(self, x: int, y: int, cells: list[str], colour: str) -> None:
        """Draw a row of cells of dots."""
        if 0 <= y < len(self.chars):
            start = max(x, 0)
            grounds = self.inks[y][start : max(x + len(cells), 0)]
            inks = {ground: _ink(colour, ground.on) for ground in set(grounds)}
            self.chars[y][start : start + len(grounds)] = cells[start - x :][: len(grounds)]
            self.inks[y][start : start + len(grounds)] = map(inks.__getitem__, grounds)

    def char_at(self, x: int, y: int) -> str:
        return self.chars[y][x] if 0 <= x < self.width and 0 <= y < self.height else " "

    def text(self, x: int, y: int, text: str, ink: Ink = PLAIN) -> int:
        """Draw one line of text and return the column after it."""
        cells = _cells(text)
        if 0 <= y < self.height and x < self.width:
            if ink.on is None:
                ink = _ink(ink.colour, self.inks[y][max(x, 0)].on, ink.bold, ink.underline)
            self._put(x, y, cells, [ink] * len(cells))
        return x + len(cells)

    def write(self, x: int, y: int, spans: Spans, room: int | None = None) -> int:
        """Draw spans side by side, in at most `room` cells, and return the column after them."""
        limit = self.width if room is None else x + room
        for text, ink in spans:
            x = self.text(x, y, shortened(text, limit - x), ink)
        return x

    def centre(self, y: int, spans: Spans) -> None:
        self.write(max(0, (self.width - width_of(spans)) // 2), y, spans)

    def fill(self, area: Region, ink: Ink, char: str = " ") -> None:
        for y in area.line_range:
            self.text(area.x, y, char * area.width, ink)

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        self.pictures |= picture.pictures
        for row in range(max(0, -y), min(picture.height, self.height - y)):
            self._put(x, y + row, picture.chars[row], picture.inks[row])

    def runs(self, y: int) -> Iterator[Span]:
        """A row as its stretches of one ink."""
        chars, start = self.chars[y], 0
        for ink, cells in groupby(self.inks[y]):
            end = start + len(list(cells))
            yield "".join(chars[start:end]), ink
            start = end

    def plain_text(self) -> str:
        return "".join("".join(row).rstrip() + "\n" for row in self.chars)

    def _put(self, x: int, y: int, chars: list[str], inks: list[Ink]) -> None:
        start, end = max(x, 0), min(x + len(chars), self.width)
        if start < end:
            self.chars[y][start:end] = chars[start - x : end - x]
            self.inks[y][start:end] = inks[start - x : end - x]
