"""`--plain`: each command that would open a screen, as a typed game."""

import argparse
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress

from ..engine import DominoesError
from ..jobs import Job
from ..language import in_voice, tr
from ..plain import table, training
from ..plain.console import Console, NewMatch, Quit
from ..plain.replay import Viewer
from ..plain.setup import Setup
from ..plain.words.speech import Speech
from ..play.house import starting_rules
from ..play.session import Session
from ..records.files import about
from ..records.settings import Settings, load_settings
from .replay import open_replay
from .waiting import file_to_resume, progress_shown, warn


def run(args: argparse.Namespace) -> int:
    warn(*args.warnings)
    # Leaving by an exception clears a rack from the screen and frees the match's file.
    before = {signal.SIGTERM: signal.signal(signal.SIGTERM, lambda n, _: sys.exit(128 + n))}
    console = Console(_settings())
    if sys.platform != "win32":
        before[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, console.suspend)
    try:
        speech = Speech(lambda: console.settings.tile_words)
        with suppress(Quit), in_voice(speech), Job(console.tell_progress).running():
            _converse(console, args)
    except (DominoesError, OSError):
        raise
    except Exception as error:
        # The error's own message is left out, since it could name a hidden tile.
        frames = "".join(traceback.format_tb(error.__traceback__))
        print(frames, end="", file=sys.stderr)
        warn(tr("unexpected {kind}", kind=type(error).__name__))
        return 1
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        console.flush()
    return 1 if console.match_lost else 0


def _converse(console: Console, args: argparse.Namespace) -> None:
    command = _COMMANDS[args.command]
    while True:
        try:
            return command(console, args)
        except NewMatch:
            command, console.settings = _setup, _settings()


def _settings() -> Settings:
    try:
        return load_settings()
    except DominoesError as error:
        warn(str(error))
        return Settings()


def _setup(console: Console, _: argparse.Namespace) -> None:
    Setup(console).run()


def _play(console: Console, args: argparse.Namespace) -> None:
    rules = starting_rules(args.game, len(args.players), args.house)
    table.play(console, Session.start(rules, args.players, args.seed))


def _resume(console: Console, args: argparse.Namespace) -> None:
    path = file_to_resume(args.file, [])
    with progress_shown():
        session = Session.resume(path)
    warn(*(about(path, warning) for warning in session.warnings))
    table.play(console, session)


def _replay(console: Console, args: argparse.Namespace) -> None:
    Viewer(console, open_replay(args.files)[0]).run()


_COMMANDS: dict[str | None, Callable[[Console, argparse.Namespace], None]] = {
    None: _setup,
    "play": _play,
    "resume": _resume,
    "replay": _replay,
    "puzzles": lambda console, args: training.puzzles(console, args.player, args.theme, args.game),
    "analyse": lambda console, args: training.analyse(console, args.file),
    "daily": lambda console, args: training.daily(console, args.date),
    "progress": lambda console, args: training.progress(console, args.player),
}
