"""`--plain`: each command that would open a screen, as a typed game."""

import argparse
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..engine import DominoesError, Rules
from ..plain import table
from ..plain.console import Console, Quit
from ..play.replay import Replay
from ..play.session import Session
from ..records.files import about
from ..records.history import saved_matches
from ..records.settings import Settings, load_settings
from .waiting import progress_shown, read_record, warn


def run(args: argparse.Namespace) -> int:
    warn(*args.warnings)
    try:
        settings = load_settings()
    except DominoesError as error:
        settings = Settings()
        warn(str(error))
    # Leaving by an exception clears a rack from the screen and frees the match's file.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with suppress(Quit):
            _COMMANDS[args.command](Console(settings), args)
    except (DominoesError, OSError):
        raise
    except Exception as error:
        import traceback

        # The error's own message is left out, since it could name a hidden tile.
        frames = "".join(traceback.format_tb(error.__traceback__))
        print(f"{frames}dominoes: unexpected {type(error).__name__}", file=sys.stderr)
        return 1
    finally:
        signal.signal(signal.SIGTERM, before)
    return 0


def _setup(console: Console, _: argparse.Namespace) -> None:
    from ..plain.setup import Setup

    Setup(console).run()


def _play(console: Console, args: argparse.Namespace) -> None:
    rules = Rules.of(args.game, len(args.players), args.house)
    table.play(console, Session.start(rules, args.players, args.seed))


def _resume(console: Console, args: argparse.Namespace) -> None:
    with progress_shown():
        path = _latest() if args.file is None else Path(args.file)
        session = Session.resume(path)
    warn(*(about(path, warning) for warning in session.warnings))
    table.play(console, session)


def _latest() -> Path:
    for match in saved_matches():
        if match.unfinished:
            return match.path
        if match.problem:
            warn(about(match.path, match.problem))
    raise DominoesError("there is no unfinished match to resume")


def _replay(console: Console, args: argparse.Namespace) -> None:
    from ..plain.replay import Viewer

    if len(args.files) > 1:
        raise DominoesError("the viewer opens one file; add --json to report on several")
    record = read_record(args.files[0])
    if not record.hands:
        raise DominoesError(about(args.files[0], "nothing has been dealt, so nothing to replay"))
    Viewer(console, Replay(record)).run()


_COMMANDS: dict[str | None, Callable[[Console, argparse.Namespace], None]] = {
    None: _setup,
    "play": _play,
    "resume": _resume,
    "replay": _replay,
}
