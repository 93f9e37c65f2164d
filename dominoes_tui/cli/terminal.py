"""The check that a command which opens a screen has somewhere to open it."""

import os
import sys

from ..engine import DominoesError
from ..language import tr


def require_terminal() -> None:
    # Textual reads keys from standard input and draws on standard error; on Windows, on output.
    if not (os.isatty(0) and os.isatty(1 if sys.platform == "win32" else 2)):
        raise DominoesError(
            tr("this command needs a terminal; with --plain it is typed, and needs none")
        )
