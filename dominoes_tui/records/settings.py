"""What the game remembers between runs: its look, the last setup and named house rules."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import inspect

from ..catalogues import AUTO
from ..engine import DominoesError, Level
from ..engine.errors import quoted
from ..engine.games import RuleValue
from ..engine.players import clean_name
from ..engine.rules import check_value
from ..language import tr
from .files import (
    about,
    data_folder,
    decode,
    read_limited,
    why,
    within_limit,
    write_atomically,
    wrong_shape,
)
from .record import RecordError
from .values import respelt

House = dict[str, RuleValue]


class SeatChoice(msgspec.Struct, frozen=True):
    name: str
    bot: Level | None = None


class RuleSet(msgspec.Struct, frozen=True):
    game: str
    house: House
    corrected: bool = False
    """Whether `house` lies on top of the corrected way to play, and not the earlier one."""


class Settings(msgspec.Struct, frozen=True):
    format: Literal[1] = 1
    language: str = AUTO
    """The code of one of `catalogues.languages`, or `auto` to go by the environment."""
    theme: Literal["felt", "light", "contrast"] = "felt"
    felt: Literal["green", "blue", "red", "slate"] = "green"
    pictures: bool = True
    mouse: bool = True
    digits: bool = False
    ascii: bool = False
    animation: Literal["off", "fast", "normal", "slow"] = "normal"
    pace: Literal["fast", "normal", "slow"] = "normal"
    preview: bool = True
    tracker: bool = True
    hints: bool = True
    review: bool = True
    tile_words: bool = False
    """The typed game says `five two` for 5-2."""
    bell: bool = False
    game: str = "all-fives"
    seats: tuple[SeatChoice, ...] = ()
    stood_up: tuple[str, ...] = ()
    """The people who sat out the last match, and have seats again when people play together."""
    houses: dict[str, House] = {}
    """The house rules last used with each game."""
    rule_sets: dict[str, RuleSet] = {}
    keys: dict[str, str] = {}
    """A binding's id, and the keys that work it, separated by commas."""


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    return _load()[1]


def change_settings(change: Callable[[Settings], Settings]) -> None:
    """Apply a change to what is on disk now, so that another running game's changes stay.

    So do the keys of a newer release. A damaged file raises RecordError and is left as it is.
    """
    stored, old = _load()
    try:
        before, after = msgspec.to_builtins(old), msgspec.to_builtins(_checked(change(old)))
        merged = after | _merged(stored, before, after)
        data = msgspec.json.format(msgspec.json.encode(merged)) + b"\n"
        write_atomically(settings_path(), within_limit(data))
    except OSError as error:
        raise RecordError(about(settings_path(), why(error))) from None
    except DominoesError as error:
        raise RecordError(about(settings_path(), error)) from None


def _merged(stored: Any, before: Any, after: Any) -> Any:
    """`after`, with whatever was stored and was not understood as part of `before`."""
    if before == after:
        return stored
    if not isinstance(after, dict):
        return after
    return {key: value for key, value in stored.items() if key not in before} | {
        key: _merged(stored[key], before[key], value) if key in stored and key in before else value
        for key, value in after.items()
    }


def _load() -> tuple[dict[str, Any], Settings]:
    """What the file holds, and what that means."""
    path = settings_path()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder we may not enter)
        return {}, Settings()
    try:
        stored = decode(read_limited(path), dict[str, Any])
        if isinstance(version := stored.get("format"), int) and version > 1:
            raise RecordError(
                tr("format {found} needs a newer dominoes-tui", found=quoted(version))
            )
        stored = respelt(stored, inspect.type_info(Settings), "settings")
        return stored, _checked(msgspec.convert(stored, Settings))
    except msgspec.ValidationError as error:
        raise RecordError(about(path, wrong_shape(error))) from None
    except DominoesError as error:
        raise RecordError(about(path, error)) from None


def _checked(settings: Settings) -> Settings:
    """Names and house rules go to the screen as they are, so they are held to a record's limits."""
    for name in (*(seat.name for seat in settings.seats), *settings.stood_up, *settings.rule_sets):
        clean_name(name)
    for house in (*settings.houses.values(), *(each.house for each in settings.rule_sets.values())):
        for key, value in house.items():
            check_value(key, value)
    return settings
