"""The ways to train. Each is imported on first use, with the coach it needs."""

from datetime import date

from ...engine.players import typed_name
from ...training.people import usual_player
from ..console import Console


def puzzles(
    console: Console, name: str | None, theme: str | None = None, game: str | None = None
) -> None:
    from ..words.puzzles import puzzles_named
    from .solving import solve

    solve(console, puzzles_named(_player(name), theme, game))


def daily(console: Console, day: date | None = None) -> None:
    from .daily_table import play

    play(console, day or date.today(), usual_player())


def progress(console: Console, name: str | None) -> None:
    from .report import read_out

    read_out(console, _player(name))


def analyse(console: Console, file: str | None) -> None:
    from .entering import enter

    enter(console, file)


def _player(name: str | None) -> str:
    return typed_name(name) if name else usual_player()
