"""The `dominoes` command."""

import errno
import locale
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from ..catalogues import AUTO, ENGLISH, narrow_encoding, use_language
from ..engine import DominoesError
from ..language import UNACCENTED, english
from ..records.files import why
from ..records.settings import load_settings
from .arguments import parse

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    # The C locale names no real encoding, and Python's own guess of UTF-8 is the better one.
    as_python_has_it = "PYTHONIOENCODING" in os.environ or locale.setlocale(locale.LC_CTYPE) == "C"
    encoding = None if as_python_has_it else narrow_encoding()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=UNACCENTED)
    with english():  # A program that calls this gets its library back in English.
        return _run(argv)


def _run(argv: Sequence[str] | None) -> int:
    try:
        use_language(_language_setting())
        args = parse(argv)
        if getattr(args, "json", False) or (args.command == "hint" and args.file == "-"):
            use_language(ENGLISH)  # A program reads the answers.
        # Imported on demand, so that no command waits for another's libraries.
        status: int = import_module(f".{args.module}", __name__).run(args)
        _flush()
    except DominoesError as error:
        print(f"dominoes: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not _reader_left(error):
            print(f"dominoes: {why(error)}", file=sys.stderr)
        _drop_unwritable_output()
        return 1
    return status


def _language_setting() -> str:
    try:
        return load_settings().language
    except DominoesError:  # The commands that need the settings tell of it.
        return AUTO


def _flush() -> None:
    if sys.stdout:  # There is none when the output was closed at the start.
        sys.stdout.flush()


def _reader_left(error: OSError) -> bool:
    """Whether the pipe was closed early, as by `head`. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _drop_unwritable_output() -> None:
    """Python would otherwise complain again on its last flush."""
    try:
        _flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
