"""The settings that matter to the typed game."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..catalogues import AUTO, language_named, use_language
from ..engine import DominoesError
from ..language import tr
from ..records.settings import change_settings
from .console import Console
from .words import before_match
from .words.vocabulary import AUTOMATIC, SETTINGS, chosen, means, yes_or_no

_FIELDS = {
    "speech": "tile_words",
    "preview": "preview",
    "tracker": "tracker",
    "hints": "hints",
    "review": "review",
    "bell": "bell",
}


def change(console: Console, text: str) -> Iterator[str]:
    """With no text, says each setting; `hints off` changes one."""
    if not text:
        for each, field in _FIELDS.items():
            yield before_match.setting(each, getattr(console.settings, field))
        yield tr(before_match.HOW_TO_SET)
        yield before_match.language(console.settings.language)
        return
    word, _, rest = text.replace("=", " ").partition(" ")
    name, on = chosen(word, SETTINGS), yes_or_no(rest)
    if name == "language":
        yield from _change_language(console, rest)
    elif name and on is not None:
        yield from _switch(console, name, on)
    else:
        raise DominoesError(before_match.not_a_setting(_FIELDS))


def switch_speech(console: Console) -> Iterator[str]:
    return _switch(console, "speech", not console.settings.tile_words)


def _switch(console: Console, name: str, on: bool) -> Iterator[str]:
    """A change holds for this game, and is told, even if it then cannot be saved."""
    values = {_FIELDS[name]: on}
    console.settings = replace(console.settings, **values)
    yield before_match.setting(name, on)
    change_settings(lambda old: replace(old, **values))


def _change_language(console: Console, text: str) -> Iterator[str]:
    code = AUTO if means(text, AUTOMATIC) else language_named(text)
    if code is None:
        yield before_match.language(console.settings.language)
    else:
        yield from speak(console, code)


def speak(console: Console, code: str) -> Iterator[str]:
    console.settings = replace(console.settings, language=code)
    use_language(code)
    yield before_match.language(code)
    change_settings(lambda old: replace(old, language=code))
