"""Text made fit for a speech engine, which skips some signs and misreads others."""

import re
from collections.abc import Iterable

from ...language import tr, usual_spelling
from .vocabulary import NUMBERS

_SIGNS = {
    "&": "and",
    "+": "plus",
    "-": "minus",
    "=": "equals",
    "\N{NO-BREAK SPACE}": " ",
    "…": ".",
    "¡": "",
}
_UNSPOKEN = (
    r"(?<= )[&+=-](?= )|(?<=[\s(])[+-][0-9]|[\N{NO-BREAK SPACE}…¡]|(?<![\w-])[0-9]-[0-9](?![\w-])"
)


def for_the_ear(text: str, names: Iterable[str] = (), tile_words: bool = False) -> str:
    """Signs as words, and with `tile_words` 5-2 as `five two`. The `names` stay as they are."""
    kept = sorted((name for name in names if re.search(_UNSPOKEN, name)), key=len, reverse=True)

    def spoken(found: re.Match[str]) -> str:
        piece = found[0]
        if piece in kept:
            return piece
        if piece in _SIGNS:
            return _SIGNS[piece]
        if piece[0] in _SIGNS:
            return f"{_SIGNS[piece[0]]} {piece[1]}"
        return _in_words(int(piece[0]), int(piece[2])) if tile_words else piece

    return re.sub("|".join([*map(re.escape, kept), _UNSPOKEN]), spoken, text)


def _in_words(first: int, second: int) -> str:
    one, other = usual_spelling(NUMBERS[first]), usual_spelling(NUMBERS[second])
    # Translators: a double in words, such as "double six".
    return tr("double {word}", word=one) if first == second else f"{one} {other}"
