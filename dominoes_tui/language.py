"""Translation of what is said to a player. Until a catalogue is put to use, it is English.

A message is one whole sentence or label, written out where it is used so that Babel finds it.
Values go in by name: `tr("{name} laid {tile}.", name=name, tile=tile)`.
"""

import codecs
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from typing import Protocol

TYPED = "typed"
"""The context of the messages that list what a player may type."""
UNACCENTED = "unaccented"
"""As a stream's `errors`: a letter that it lacks loses its accent, or else becomes a `?`."""
_PUNCTUATION = dict(zip("¿¡«»“”‘’–—", '  """"\'\'--', strict=True))


class Catalogue(Protocol):
    """The part of gettext's translations that the game uses."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, n: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


class Voice(Protocol):
    """Another way to put a message together. The typed game has one, for speech."""

    def fill(self, message: str, values: Mapping[str, object], /) -> str: ...
    def format_field(self, value: object, format_spec: str, /) -> str: ...


class Sign(StrEnum):
    """A sign between values. Pass it through `said`, so that it can be spoken."""

    AND = "&"
    PLUS = "+"
    MINUS = "-"
    EQUALS = "="
    TO = "–"
    """Between two scores."""


_catalogue: Catalogue | None = None
_voice: Voice | None = None


def use_catalogue(catalogue: Catalogue | None) -> None:
    """Translate with this catalogue from now on, in every thread. None is English."""
    global _catalogue
    _catalogue = catalogue


def in_english() -> bool:
    return _catalogue is None


@contextmanager
def english() -> Iterator[None]:
    """Begin the block in English, and afterwards go back to the language of before."""
    before = _catalogue
    use_catalogue(None)
    try:
        yield
    finally:
        use_catalogue(before)


@contextmanager
def in_voice(voice: Voice | None) -> Iterator[None]:
    """Have this voice fill in the block's messages. With None they are written for the eye."""
    global _voice
    before, _voice = _voice, voice
    try:
        yield
    finally:
        _voice = before


def said(value: object, format_spec: str = "") -> str:
    """A tile, a sign or a signed number that stands outside any message."""
    return _voice.format_field(value, format_spec) if _voice else format(value, format_spec)


def _filled(text: str, values: Mapping[str, object]) -> str:
    if _voice:
        return _voice.fill(text, values)
    return text.format_map(values) if values else text


def tr(message: str, /, **values: object) -> str:
    text = _catalogue.gettext(message) if _catalogue and message else message
    return _filled(text, values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """The form that suits the number, which the message may name as `{n}`."""
    text = _catalogue.ngettext(one, many, n) if _catalogue else one if n == 1 else many
    return _filled(text, {"n": n, **values})


def trc(context: str, message: str, /, **values: object) -> str:
    """For English words with two meanings, such as "draw". The context says which is meant."""
    text = _catalogue.pgettext(context, message) if _catalogue else message
    return _filled(text, values)


def marked(message: str) -> str:
    """Marks a constant for translation. Pass it through `tr` each time that it is shown."""
    return message


def typeable(words: str) -> str:
    """Marks the ways to type one thing, with commas between them and the usual way first."""
    return words


def spellings(words: str) -> tuple[str, ...]:
    """All the ways to type something marked `typeable`, folded. The English ones always work."""
    return _each_folded(words) + _each_folded(trc(TYPED, words))


@cache
def _each_folded(words: str) -> tuple[str, ...]:
    return tuple(map(folded, words.split(",")))


def usual_spelling(words: str) -> str:
    """The way to type something marked `typeable` that the game teaches."""
    return trc(TYPED, words).partition(",")[0].strip()


def unaccented(char: str) -> str:
    """The ASCII character to write for an accented letter or a mark of punctuation, if any."""
    plain = _PUNCTUATION.get(char) or unicodedata.normalize("NFKD", char)[0]
    return plain if plain.isascii() else char


def _nearest_ascii(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = "".join(map(unaccented, error.object[error.start : error.end]))
    return plain.encode("ascii", "replace"), error.end


codecs.register_error(UNACCENTED, _nearest_ascii)


def folded(text: str) -> str:
    """Typed text without capitals, accents or spare spaces."""
    letters = unicodedata.normalize("NFKD", text).lower()
    return " ".join("".join(char for char in letters if not unicodedata.combining(char)).split())
