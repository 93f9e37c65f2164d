"""A tile's face, in pips or digits, at each size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Size

from ...engine import Tile
from .canvas import Canvas, Span
from .look import BOLD, MUTED, Ink, Look

# One half's columns and rows, by size.
HALF = {
    "slim": (1, 1),
    "small": (3, 1),
    "snug": (3, 2),
    "medium": (5, 2),
    "true": (5, 3),
    "large": (7, 3),
}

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
# line spacing. So the odd numbers are stacked. More than six cannot be told at a glance.
_TWO_ROWS = (
    ("   ", "   "),
    (" • ", "   "),
    ("  •", "•  "),
    (" • ", "• •"),
    ("• •", "• •"),
    ("•••", "• •"),
    ("•••", "•••"),
)


class Dress(NamedTuple):
    """How one tile is set off from the rest."""

    face: str = "face"
    edge: str = "edge"
    pips: str | None = None
    """One colour for every number, in place of each number's own."""
    counted: tuple[bool, bool] = (False, False)
    ringed: bool = False
    """The edge runs all the way round, as on the tile just laid."""
    dashed: bool = False
    """A ghost: a tile that is not there yet."""
    faded: bool = False
    """Each number has a muted form of its colour."""

    def colour_of(self, number: int) -> str:
        return self.pips or (f"faded{number}" if self.faded else f"pip{number}")

    @property
    def divider(self) -> str:
        return self.pips or ("faded" if self.faded else "divider")


BRIGHT, DULL = Dress(), Dress("dull", "dull_edge", faded=True)


def face_size(size: str, *, upright: bool) -> Size:
    """Two halves and a divider. An upright tile with halves of two rows has no row for that."""
    width, height = HALF[size]
    return Size(width, 2 * height + (height != 2)) if upright else Size(2 * width + 1, height)


@lru_cache(maxsize=1024)
def face(halves: tuple[int, int], upright: bool, size: str, dress: Dress, look: Look) -> Canvas:
    """The face alone in characters, with its first half left or on top."""
    width, height = HALF[size]
    look = look._replace(pictures=False, nines=look.nines or max(halves) >= len(_TWO_ROWS))
    canvas = Canvas(*face_size(size, upright=upright), dress.face)
    step = canvas.width - width, canvas.height - height
    back_to_back = step == (0, height)
    for index, number in enumerate(halves):
        ground = "counted" if dress.counted[index] else dress.face
        ink = Ink(dress.colour_of(number), ground, bold=True)
        rows = _half(number, size, upright, look)
        if back_to_back and index:  # Turned round, so that its emptier row is at the middle.
            rows = tuple(row[::-1] for row in reversed(rows))
        for row, text in enumerate(rows):
            canvas.text(index * step[0], index * step[1] + row, text.center(width), ink)
    line = Ink(dress.divider, dress.face)
    if back_to_back:
        _divide_between_rows(canvas, look)
    elif upright:
        rule = ("╌" if look.outlined else "─") * (width - 2 * (size == "large"))
        canvas.text(0, height, rule.center(width), line)
    else:
        for row in range(height):
            canvas.text(width, row, "╎" if look.outlined else "│", line)
    return canvas


def _divide_between_rows(canvas: Canvas, look: Look) -> None:
    """Underline the upper half of a face of four rows, and mark the halves in one more way.

    A terminal may drop the underline. So the lower half is shaded, or where there are too few
    colours for that, the line is also drawn in characters in the cells that have no pip.
    """
    chars, inks = canvas.chars, canvas.inks
    inks[1] = [ink._replace(underline=True) for ink in inks[1]]
    if look.colours == "all":
        inks[2:] = [[ink._replace(shaded=True) for ink in row] for row in inks[2:]]
    else:
        row, stroke = (1, "_") if " " in chars[1] else (2, "▔")
        chars[row] = [char.replace(" ", stroke) for char in chars[row]]


def _half(number: int, size: str, upright: bool, look: Look) -> tuple[str, ...]:
    width, height = HALF[size]
    if height == 1:
        return (str(number),)
    if height == 2:
        return _TWO_ROWS[number] if look.small_pips else (str(number), "")
    if look.digits:
        return ("", str(number), "") if look.ascii else _LARGE_DIGITS[number]
    if width > 5:
        return tuple(" ".join(row) for row in pips_of(number, upright))
    # A `●` fills its cell, so side by side they would fuse. A `•` keeps a margin.
    return tuple(row.replace("●", "•") if number > 6 else row for row in _PIPS[number])


def pips_of(number: int, upright: bool) -> tuple[str, ...]:
    """A number's pips on three rows of three. The rows of a six run along the tile."""
    return _PIPS[number] if upright else _TURNED.get(number, _PIPS[number])


def number_chip(number: int, width: int, dress: Dress = BRIGHT) -> Span:
    """One number in its own colour, as on half a tile."""
    return str(number).center(width), Ink(dress.colour_of(number), dress.face, bold=True)


def chip(tile: Tile, look: Look, dress: Dress = BRIGHT) -> list[Span]:
    """A tile five cells wide, to stand in a line of text."""
    if look.outlined:
        return [(f"[{tile.high}|{tile.low}]", MUTED if dress.faded else BOLD)]
    # The underline sets it off from a tile in the next line.
    high, low = (Ink(dress.colour_of(n), dress.face, bold=True, underline=True) for n in tile)
    line = Ink(dress.divider, dress.face, underline=True)
    return [(" ", line), (str(tile.high), high), ("│", line), (str(tile.low), low), (" ", line)]
