"""A tile's face, in pips or digits, at each size."""

from functools import lru_cache
from typing import NamedTuple

from ...engine import Tile
from .canvas import Canvas, Span
from .look import Ink, Look

# One half's columns and rows, by size.
HALF = {"slim": (1, 1), "small": (3, 1), "medium": (5, 2), "large": (7, 3)}
SPINNER_MARK, LAST_MARK = "◆", "✦"

_PIPS = (
    ("   ", "   ", "   "),
    ("   ", " ● ", "   "),
    ("  ●", "   ", "●  "),
    ("  ●", " ● ", "●  "),
    ("● ●", "   ", "● ●"),
    ("● ●", " ● ", "● ●"),
    ("● ●", "● ●", "● ●"),
    ("● ●", "●●●", "● ●"),
    ("●●●", "● ●", "●●●"),
    ("●●●", "●●●", "●●●"),
)
_TURNED = {6: ("●●●", "   ", "●●●"), 7: ("●●●", " ● ", "●●●")}
_LARGE_DIGITS = (
    ("┏━┓", "┃ ┃", "┗━┛"),
    ("╺┓ ", " ┃ ", "╺┻╸"),
    ("╺━┓", "┏━┛", "┗━╸"),
    ("╺━┓", " ━┫", "╺━┛"),
    ("╻ ╻", "┗━┫", "  ╹"),
    ("┏━╸", "┗━┓", "╺━┛"),
    ("┏━╸", "┣━┓", "┗━┛"),
    ("╺━┓", "  ┃", "  ╹"),
    ("┏━┓", "┣━┫", "┗━┛"),
    ("┏━┓", "┗━┫", "╺━┛"),
)
# Two rows have no middle, and a centre pip built from block characters comes apart with extra
# line spacing. So the odd numbers are stacked, each to an outline of its own.
_MEDIUM_PIPS = (
    ("   ", "   "),
    (" ● ", "   "),
    ("  ●", "●  "),
    (" ● ", "● ●"),
    ("● ●", "● ●"),
    ("● ● ●", " ● ● "),
    ("●●●", "●●●"),
    (" ●●● ", "●● ●●"),
    ("●● ●●", "●● ●●"),
    ("●●●●●", "●● ●●"),
)


class Dress(NamedTuple):
    """How one tile is set off from the rest."""

    face: str = "face"
    edge: str = "edge"
    pips: str | None = None
    """One colour for every number, in place of each number's own."""
    mark: str = ""
    counted: tuple[bool, bool] = (False, False)
    dashed: bool = False

    @property
    def lit(self) -> bool:
        return self.edge not in ("edge", "dull_edge")


BRIGHT, DULL = Dress(), Dress("dull", "dull_edge", pips="faded")


@lru_cache(maxsize=512)
def face(halves: tuple[int, int], upright: bool, size: str, dress: Dress, look: Look) -> Canvas:
    """The face alone, with its first half left or on top."""
    width, height = HALF[size]
    # An upright medium tile has no row to spare for the divider, so it is underlined.
    ruled = upright and size == "medium"
    step = (0, height + (not ruled)) if upright else (width + 1, 0)
    canvas = Canvas(width + step[0], height + step[1], dress.face)
    line = Ink(dress.pips or "divider", dress.face)
    for index, number in enumerate(halves):
        ground = "counted" if dress.counted[index] else dress.face
        colour = dress.pips or f"pip{number}"
        for row, text in enumerate(_half(number, size, upright, index, look)):
            underline = ruled and (index, row) == (0, 1)
            for column, char in enumerate(text.center(width)):
                if char == " ":
                    ink = Ink(line.colour, ground, underline=underline)
                else:
                    tallied = dress.counted[index] and char.isdigit()
                    ink = Ink(colour, ground, char.isdigit(), underline or tallied)
                canvas.text(index * step[0] + column, index * step[1] + row, char, ink)
    if not upright:
        for row in range(height):
            canvas.text(width, row, "╎" if look.outlined else "│", line)
    elif not ruled:
        inset = size == "large"
        canvas.text(inset, height, ("╌" if look.outlined else "─") * (width - 2 * inset), line)
    if dress.mark and (look.outlined or not ruled):
        x, y = (canvas.width - 1, 1) if ruled else (canvas.width // 2, (canvas.height - 1) // 2)
        canvas.text(x, y, dress.mark, Ink("mark", bold=True, underline=ruled))
    return canvas


def _half(number: int, size: str, upright: bool, index: int, look: Look) -> tuple[str, ...]:
    if size == "large":
        if look.digits:
            return ("", str(number), "") if look.ascii else _LARGE_DIGITS[number]
        return tuple(" ".join(row) for row in pips_of(number, upright))
    if size == "medium":
        if look.digits or look.outlined:
            return ("", str(number)) if upright and index else (str(number), "")
        return _MEDIUM_PIPS[number]
    return (str(number),)


def pips_of(number: int, upright: bool) -> tuple[str, ...]:
    """A number's pips on three rows of three. The rows of a six run along the tile."""
    return _PIPS[number] if upright else _TURNED.get(number, _PIPS[number])


def number_chip(number: int, width: int, dress: Dress = BRIGHT) -> Span:
    """One number in its own colour, as on half a tile."""
    return str(number).center(width), Ink(dress.pips or f"pip{number}", dress.face, bold=True)


def chip(tile: Tile, look: Look, dress: Dress = BRIGHT) -> list[Span]:
    """A tile five cells wide, to stand in a line of text."""
    if look.outlined:
        return [
            (
                f"[{tile.high}|{tile.low}]",
                Ink("muted" if dress.pips else "text", bold=not dress.pips),
            )
        ]
    # The underline keeps it apart from a tile in the next line.
    high, low = (Ink(dress.pips or f"pip{n}", dress.face, bold=True, underline=True) for n in tile)
    line = Ink(dress.pips or "divider", dress.face, underline=True)
    return [(" ", line), (str(tile.high), high), ("│", line), (str(tile.low), low), (" ", line)]
