"""Reading records for a command, with their warnings and without a silent wait."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..jobs import Job, JobStatus
from ..language import tr
from ..records import Record, load_record
from ..records.files import about
from ..records.history import match_to_resume

_PATIENCE = 0.3
"""Seconds before progress first shows, and between its updates."""


@contextmanager
def progress_shown() -> Iterator[None]:
    """Count off the block's long jobs on one line of the terminal, and wipe it afterwards.

    It writes no escape sequence, so the typed game can use it. Open no screen inside it.
    """
    width, due = 0, time.monotonic() + _PATIENCE

    def show(status: JobStatus) -> None:
        nonlocal width, due
        if time.monotonic() >= due and sys.stderr and sys.stderr.isatty():
            line = tr("{status}. Ctrl+C cancels.", status=status)
            width, due = max(width, len(line)), time.monotonic() + _PATIENCE
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)

    try:
        with Job(show).running():
            yield
    finally:
        if width:  # Two more for the ^C that a terminal echoes.
            print(f"\r{'':{width + 2}}\r", end="", file=sys.stderr, flush=True)


def read_record(path: Path | str) -> Record:
    with progress_shown():
        record = load_record(path)
    warn_about(path, record)
    return record


def warn_about(path: Path | str, record: Record) -> list[str]:
    """Print a record's warnings, and return them for a screen that would hide them."""
    return warn(*(about(path, warning) for warning in record.warnings))


def warn(*warnings: str) -> list[str]:
    for warning in warnings:
        print(f"dominoes: {warning}", file=sys.stderr)
    return [*warnings]


def file_to_resume(file: str | None, warnings: list[str]) -> Path:
    """FILE, or the latest unfinished match. Each bad file on the way to it is warned of."""
    if file is not None:
        return Path(file)
    problems: list[str] = []
    try:
        with progress_shown():
            return match_to_resume(problems.extend, begun=False)
    finally:
        # Translators: {problem} is a file's name and what is wrong with it.
        warnings += warn(*(tr("skipped {problem}", problem=problem) for problem in problems))
