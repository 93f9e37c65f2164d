"""What the game does when it is signalled to end or to stop."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable

_SECONDS_TO_LEAVE = 1.5


def on_signal_to_end(leave: Callable[[int], None]) -> None:
    """Have `leave` called with the signal's number. The process ends soon after in any case."""

    def end(number: int) -> None:
        leave(number)
        # With the terminal gone, Textual can wait for ever to write. Every move is saved already.
        last_resort = threading.Timer(_SECONDS_TO_LEAVE, os._exit, [128 + number])
        last_resort.daemon = True
        last_resort.start()

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            asyncio.get_running_loop().add_signal_handler(number, end, number)


def on_signal_to_stop(suspend: Callable[[], object]) -> None:
    """Replace the handlers of Textual's driver, which would stop with a rack on the screen."""
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, suspend)
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
