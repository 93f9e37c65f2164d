"""Messages put together for a speech engine, which skips some signs and misreads others."""

import re
from collections.abc import Callable, Mapping
from numbers import Real
from string import Formatter

from ...engine import Tile
from ...language import Sign, in_english, tr, trc, usual_spelling
from .vocabulary import NUMBERS

_MARKS = str.maketrans({"\N{NO-BREAK SPACE}": " ", "…": "."})
_SIGN = re.compile(r"(?<= )[&+=-](?= )|(?<=[\s(])([+-])(?=[0-9{])")
_TILE = re.compile(r"(?<![\w-])([0-9])-([0-9])(?![\w-])")


class Speech(Formatter):
    """Gives signs as words, and while `tile_words` says so, 5-2 as `five two`.

    It sees a message before its values go in, so a name or a file's name is never changed.
    """

    def __init__(self, tile_words: Callable[[], bool]) -> None:
        self._tile_words = tile_words

    def fill(self, message: str, values: Mapping[str, object]) -> str:
        message = message.translate(_MARKS)
        if in_english():  # An English voice reads it out by name.
            message = message.replace("¡", "")
        message = _SIGN.sub(lambda it: _word(Sign(it[0])) + (" " if it[1] else ""), message)
        message = _TILE.sub(lambda it: self.format_field(Tile(*map(int, it.groups())), ""), message)
        return self.vformat(message, (), values) if values else message

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Sign):
            return _word(value)
        if isinstance(value, Tile) and self._tile_words():
            one, other = (usual_spelling(NUMBERS[number]) for number in value)
            # Translators: a double in words, such as "double six".
            return tr("double {word}", word=one) if value.is_double else f"{one} {other}"
        text = format(value, format_spec)
        if isinstance(value, Real) and text[0] in "+-":
            return f"{_word(Sign(text[0]))} {text[1:]}"
        return text


def _word(sign: Sign) -> str:
    return {
        Sign.AND: trc("a sign, read aloud", "and"),
        Sign.PLUS: trc("a sign, read aloud", "plus"),
        Sign.MINUS: trc("a sign, read aloud", "minus"),
        Sign.EQUALS: trc("a sign, read aloud", "equals"),
        # Translators: between two scores, as in "3 to 2". Keep the spaces.
        Sign.TO: trc("a sign, read aloud", " to "),
    }[sign]
