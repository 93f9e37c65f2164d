"""Puzzles, the daily deal and progress. Each is imported on first use, with the coach it needs."""

from datetime import date

from ...engine.players import typed_name
from ...training.people import usual_player
from ..console import Console
from ..waiting import progress_told


def puzzles(console: Console, name: str | None, theme: str | None = None) -> None:
    from ...words.puzzles import theme_named
    from .solving import solve

    solve(console, _player(console, name), theme_named(theme) if theme else None)


def daily(console: Console, day: date | None = None) -> None:
    from .daily_table import play

    play(console, day or date.today(), _player(console, None))


def progress(console: Console, name: str | None) -> None:
    from .report import read_out

    read_out(console, _player(console, name))


def _player(console: Console, name: str | None) -> str:
    with progress_told(console):
        return typed_name(name) if name else usual_player()
