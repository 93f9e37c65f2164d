"""The settings that matter to the typed game."""

from collections.abc import Iterator

from msgspec.structs import replace

from ..engine import DominoesError
from ..language import tr
from ..records.settings import change_settings
from ..records.values import as_key, as_one_of
from ..words.spoken import setup as spoken_setup
from .console import Console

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
        for name, field in _FIELDS.items():
            yield spoken_setup.setting(name, getattr(console.settings, field))
        yield tr(spoken_setup.HOW_TO_SET)
        return
    name, _, typed = text.replace("=", " ").partition(" ")
    name, value = as_key(name), as_one_of(typed, (False, True))
    if name not in _FIELDS or not isinstance(value, bool):
        raise DominoesError(spoken_setup.not_a_setting(_FIELDS))
    chosen = {_FIELDS[name]: value}
    console.settings = replace(console.settings, **chosen)
    yield spoken_setup.setting(name, value)
    change_settings(lambda old: replace(old, **chosen))


def switch_speech(console: Console) -> Iterator[str]:
    return change(console, "speech off" if console.settings.tile_words else "speech on")
