"""A name in letters large enough to read across a room, in any script."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from unicodedata import bidirectional, category, combining, normalize
from zipfile import ZipFile

from .names import ways_to_write

FONT = Path(__file__).parent / "font" / "letters.zip"
SIDE, PAGE = 16, 2048  # A letter's pixels each way, and the letters in each file of the font.

# A cell's character, by its pixels: upper left 1, upper right 2, lower left 4, lower right 8.
_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_ASCII = ' """o###o###o###'
_WORD_GAP = 3
_LOW = 7  # Rows of cells in which small letters and accents may have no room.
# The font's rows of pixels that make each of the eight. Under an accent, a capital has only five.
_CAPITAL_ROWS = ((4,), (5,), (7,), (8,), (9,), (10,), (12,), (13,))
_ACCENTED_ROWS = ((0,), (1,), (), (4,), (6,), (8, 9), (11,), (13,))
_ABOVE = 230  # Unicode's combining class for a mark above its letter.

_Columns = list[int]  # Left to right, each with its top pixel in bit 0.


def large(
    name: str, width: int, height: int, among: Sequence[str] = (), *, ascii: bool = False
) -> tuple[str, ...]:
    """Rows of as much of the name as fits: all of it, its first word, or its initial."""
    return first_that_fits(ways_to_write(normalize("NFC", name), among), width, height, ascii)


@lru_cache(maxsize=16)
def first_that_fits(ways: tuple[str, ...], width: int, height: int, ascii: bool) -> tuple[str, ...]:
    """Rows of large letters for the first of these texts that has room, or none."""
    for words in ways:
        columns = _columns(words) if height > _LOW else _low_capitals(words)
        if len(_rows(columns, 1, _BLOCKS)) > height:
            break
        # Block characters can hold two pixels side by side, which halves the letters' width.
        for across in (1,) if ascii else (1, 2):
            rows = _rows(columns, across, _ASCII if ascii else _BLOCKS)
            if rows and len(rows[0]) <= width:
                return rows
    return ()


def _columns(words: str) -> _Columns:
    """Nothing if the letters join or combine, as in Arabic and Hindi: they would be wrong."""
    directions = {bidirectional(char) for char in words}
    if len(words) > 1 and ("AL" in directions or any(category(c)[0] == "M" for c in words)):
        return []
    columns: _Columns = []
    with ZipFile(FONT) as font:
        for char in reversed(words) if "R" in directions else words:
            letter = [0] * _WORD_GAP if char == " " else _letter(font, ord(char))
            if not letter:
                return []
            columns += [*letter, 0]
    return columns[:-1]


def _low_capitals(words: str) -> _Columns:
    """Capitals eight pixels high, with any one accent above them."""
    capitals = normalize("NFC", words.upper())
    if not all(char.isupper() or not char.isalpha() for char in capitals):
        return _columns(words)
    letters = [_low_capital(char) for char in capitals if not combining(char)]
    return [column for letter in letters for column in (*letter, 0)][:-1] if all(letters) else []


def _low_capital(char: str) -> _Columns:
    parts = normalize("NFD", char)
    accented = [*map(combining, parts[1:])] == [_ABOVE]
    rows = _ACCENTED_ROWS if accented else _CAPITAL_ROWS
    return [
        sum(any(column >> row & 1 for row in each) << y for y, each in enumerate(rows))
        for column in _columns(char if accented else parts[0])
    ]


def _letter(font: ZipFile, code: int) -> _Columns:
    page, place = divmod(code, PAGE)
    if str(page) not in font.namelist():
        return []
    data = font.read(str(page))[2 * SIDE * place :]
    rows = [int.from_bytes(data[2 * y : 2 * y + 2]) for y in range(SIDE)]
    columns = [
        sum((row >> SIDE - 1 - x & 1) << y for y, row in enumerate(rows)) for x in range(SIDE)
    ]
    inked = [x for x, column in enumerate(columns) if column]
    return columns[inked[0] : inked[-1] + 1] if inked else []


def _rows(columns: _Columns, across: int, chars: str) -> tuple[str, ...]:
    """Two pixels down and `across` along to each cell, without the blank rows round them."""
    inked = [y for y in range(SIDE) if any(column >> y & 1 for column in columns)]
    if not inked:
        return ()
    pairs = list(zip(columns[::across], [*columns, 0][across - 1 :: across], strict=False))

    def pixels(left: int, right: int) -> int:
        return left & 1 | (right & 1) << 1 | (left & 2) << 1 | (right & 2) << 2

    return tuple(
        "".join(chars[pixels(left >> y, right >> y)] for left, right in pairs)
        for y in range(inked[0], inked[-1] + 1, 2)
    )
