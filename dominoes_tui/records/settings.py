"""What the game remembers between runs: its look, the last setup and named house rules."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import msgspec

from ..engine import DominoesError, Level
from ..engine.games import RuleValue
from .files import data_folder, decode, read_limited, why, write_atomically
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


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    path = settings_path()
    try:
        return decode(read_limited(path), Settings) if os.path.exists(path) else Settings()  # noqa: PTH110
    except DominoesError as error:
        raise RecordError(f"{path}: {error}") from None


def change_settings(change: Callable[[Settings], Settings]) -> None:
    """Apply a change to what is on disk now, so that another running game's changes stay.

    A damaged file raises RecordError and is left as it is.
    """
    data = msgspec.json.format(msgspec.json.encode(change(load_settings())))
    try:
        write_atomically(settings_path(), data + b"\n")
    except OSError as error:
        raise RecordError(f"{settings_path()}: {why(error)}") from None
