"""Runs the app on a real terminal. All tuning of the interpreter is here: see docs/speed.md."""

import gc
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ..words import saving
from .terminal.environment import tidy_environment

if TYPE_CHECKING:
    from .app import Start
    from .terminal.app import TerminalApp


def launch(start: "Start", warnings: Sequence[str] = ()) -> int:
    """Run until the players leave, and return the exit status."""
    gc.disable()  # Until the first frame: collecting slows Textual's imports most of all.
    from .terminal.app import TerminalApp
    from .terminal.crash import report_error

    # A key waits this long for a background job at each system call, and saving makes dozens.
    # Windows counts in whole milliseconds, and would make less than one a busy wait.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    tidy_environment()
    app = TerminalApp(start, warnings, _collect_garbage_again)
    try:
        app.run(mouse=app.settings.mouse)
    except Exception as error:
        app.crash = report_error(error)
    gc.enable()
    return _take_leave(app)


def _collect_garbage_again() -> None:
    gc.freeze()  # Most of what exists by now lives for good, and walking it delays a move.
    gc.enable()


def _take_leave(app: "TerminalApp") -> int:
    session = app.session
    if session:
        session.close()
    if app.ended_by:
        if session and session.lost:
            with suppress(OSError):  # The terminal may have gone.
                print(f"dominoes: {saving.lost(session)}", file=sys.stderr)
        return 128 + app.ended_by
    if app.crash:
        print(app.crash, file=sys.stderr)
    for line in saving.farewell(session, crashed=bool(app.crash)) if session else ():
        print(line, file=sys.stderr)
    return 1 if app.crash or (session and session.lost) else app.return_code or 0
