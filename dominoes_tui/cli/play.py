"""`dominoes`, `dominoes play` and `dominoes resume`."""

import argparse
import gc
import sys
from pathlib import Path

from ..engine import DominoesError, Rules
from ..play.session import Session
from ..records import Record
from ..records.files import about
from ..records.history import saved_matches
from ..records.store import MatchFile
from .terminal import require_terminal


def run(args: argparse.Namespace) -> int:
    file, record = MatchFile(), None
    skipped: list[str] = []
    if args.command == "play":
        rules = Rules.of(args.game, len(args.players), args.house)
        record = Record.start(rules, args.players, args.seed)
    elif args.command == "resume":
        file, record = MatchFile.open(_latest(skipped) if args.file is None else Path(args.file))
    require_terminal()

    # Modules live for good. Keeping the collector off them shortens start-up and its pauses.
    gc.disable()
    from ..ui.launch import launch

    gc.freeze()
    gc.enable()
    return launch(Session(record, file) if record else None, warnings=skipped)


def _latest(skipped: list[str]) -> Path:
    """The latest unfinished match. Names each unreadable file on the way to it."""
    for match in saved_matches():
        if match.unfinished:
            return match.path
        if match.problem:
            problem = about(match.path, match.problem)
            skipped.append(f"Skipped {problem}")
            print(f"dominoes: {problem}", file=sys.stderr)
    raise DominoesError("there is no unfinished match to resume")
