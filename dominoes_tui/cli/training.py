"""`dominoes puzzles`, `dominoes daily` and `dominoes progress`."""

import argparse
from datetime import date

from ..engine.players import typed_name
from ..training.daily import Daily
from ..training.people import usual_player
from ..ui.launch import launch
from .terminal import require_terminal
from .waiting import progress_shown


def run(args: argparse.Namespace) -> int:
    with progress_shown():
        name = getattr(args, "player", None)
        name = usual_player() if name is None else typed_name(name)
    return {"puzzles": _puzzles, "daily": _daily, "progress": _progress}[args.command](args, name)


def _puzzles(args: argparse.Namespace, name: str) -> int:
    from ..plain.words.puzzles import puzzles_named
    from ..ui.training.puzzle_screen import PuzzleScreen

    puzzles = puzzles_named(name, args.theme, args.game)
    require_terminal()
    return launch(lambda: PuzzleScreen(puzzles))


def _daily(args: argparse.Namespace, name: str) -> int:
    require_terminal()
    return launch(Daily(args.date or date.today(), name))


def _progress(_: argparse.Namespace, name: str) -> int:
    from ..ui.training.progress_screen import ProgressScreen

    require_terminal()
    return launch(lambda: ProgressScreen(name))
