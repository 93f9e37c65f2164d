"""What the game remembers between runs: its look, the last setup and named house rules."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec

from ..engine import DominoesError, Level
from ..engine.games import RuleValue
from ..engine.players import clean_name
from ..engine.rules import check_value
from .files import about, data_folder, decode, read_limited, why, write_atomically
from .record import RecordError

House = dict[str, RuleValue]


class Seat(msgspec.Struct, frozen=True):
    name: str
    bot: Level | None = None


class RuleSet(msgspec.Struct, frozen=True):
    game: str
    house: House


class Settings(msgspec.Struct, frozen=True):
    format: Literal[1] = 1
    theme: Literal["felt", "light", "contrast"] = "felt"
    digits: bool = False
    ascii: bool = False
    animation: Literal["off", "fast", "normal", "slow"] = "normal"
    pace: Literal["fast", "normal", "slow"] = "normal"
    preview: bool = True
    tracker: bool = True
    hints: bool = True
    review: bool = True
    game: str = "all-fives"
    seats: tuple[Seat, ...] = ()
    houses: dict[str, House] = {}
    """The house rules last used with each game."""
    rule_sets: dict[str, RuleSet] = {}
    keys: dict[str, str] = {}
    """A binding's id, and the keys that work it, separated by commas."""


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    path = settings_path()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder we may not enter)
        return Settings()
    try:
        return _checked(decode(read_limited(path), Settings))
    except DominoesError as error:
        raise RecordError(about(path, error)) from None


def change_settings(change: Callable[[Settings], Settings]) -> None:
    """Apply a change to what is on disk now, so that another running game's changes stay.

    A damaged file raises RecordError and is left as it is.
    """
    path, settings = settings_path(), change(load_settings())
    try:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(_checked(settings))) + b"\n")
    except OSError as error:
        raise RecordError(about(path, why(error))) from None
    except DominoesError as error:
        raise RecordError(about(path, error)) from None


def _checked(settings: Settings) -> Settings:
    """Names and house rules go to the screen as they are, so they are held to a record's limits."""
    for name in (*(seat.name for seat in settings.seats), *settings.rule_sets):
        clean_name(name)
    for house in (*settings.houses.values(), *(each.house for each in settings.rule_sets.values())):
        for key, value in house.items():
            check_value(key, value)
    return settings
