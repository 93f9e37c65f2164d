"""Runs the app on a real terminal, and leaves that terminal as it found it."""

import asyncio
import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Sequence
from contextlib import suppress

from rich.console import RenderableType

from ..words import saving
from .app import Start
from .terminal.app import TerminalApp
from .terminal.environment import tidy_environment

_SECONDS_TO_LEAVE = 1.5


class _Launched(TerminalApp):
    crash: str | None = None
    """What to print about the error that ended the game."""
    stopped_by: int | None = None

    def on_load(self) -> None:
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self._stop, number)

    def on_ready(self) -> None:
        self.run_worker(self._collect_garbage_again())

    async def _collect_garbage_again(self) -> None:
        await self.first_frame.wait()
        gc.freeze()  # Most of what exists by now lives for good, and walking it delays a move.
        gc.enable()

    def _stop(self, number: int) -> None:
        self.stopped_by = number
        if self.session:
            self.session.close()  # So that it can be resumed at once.
        self.exit()
        # With the terminal gone, Textual can wait for ever to write. Every move is saved already.
        last_resort = threading.Timer(_SECONDS_TO_LEAVE, os._exit, [128 + number])
        last_resort.daemon = True
        last_resort.start()

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or _report(
            getattr(error, "error", error)
        )  # A worker wraps its own.
        super()._handle_exception(error)

    def panic(self, *renderables: RenderableType) -> None:
        """An error in the input thread arrives only here, as Rich's traceback of it."""
        from rich.traceback import Traceback  # Slow to import.

        for each in renderables:
            if isinstance(each, Traceback):
                error = each.trace.stacks[0]
                frames = [(it.filename, it.lineno, it.name, None) for it in error.frames]
                self.crash = self.crash or _worded(error.exc_type, traceback.format_list(frames))
        self.crash = self.crash or _worded("error", [])
        super().panic(*renderables)

    def _print_error_renderables(self) -> None:
        """Textual's own report prints local variables, and so the racks."""


def _report(error: BaseException) -> str:
    return _worded(type(error).__name__, traceback.format_tb(error.__traceback__))


def _worded(kind: str, frames: list[str]) -> str:
    """The error's own message is left out, since it could name a hidden tile."""
    return f"{''.join(frames)}dominoes: unexpected {kind}"


def launch(start: Start, warnings: Sequence[str] = ()) -> int:
    """Run until the players leave, and return the exit status."""
    tidy_environment()
    app = _Launched(start, warnings)
    try:
        app.run(mouse=app.settings.mouse)
    except Exception as error:
        app.crash = _report(error)
    gc.enable()
    return _take_leave(app)


def _take_leave(app: _Launched) -> int:
    from ..training.daily import Daily  # Not before the first frame.
    from ..words.daily import parting

    session = app.session
    if session:
        session.close()
    lost = bool(session and session.save_problem and not session.copy)
    if app.stopped_by:
        if session and lost:
            with suppress(OSError):  # The terminal may have gone.
                print(f"dominoes: {saving.lost(session)}", file=sys.stderr)
        return 128 + app.stopped_by
    if app.crash:
        print(app.crash, file=sys.stderr)
    if session and session.moved_from:
        print(saving.moved(session), file=sys.stderr)
    if session and session.copy:
        print(saving.kept(session.copy), file=sys.stderr)
    elif session and lost:
        print(f"dominoes: {saving.lost(session)}", file=sys.stderr)
    elif isinstance(session, Daily):
        print(parting(session), file=sys.stderr)
    elif session and session.path and (app.crash or session.scene.view.winner is None):
        saved = f"The match is saved in {session.path}"
        print(f"{saved}\nGo on with: dominoes resume", file=sys.stderr)
    return 1 if app.crash or lost else app.return_code or 0
