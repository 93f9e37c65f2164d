"""Files in the data folder, and second processes that use it."""

import os
import subprocess
import sys
from pathlib import Path

from dominoes_tui.records import dump_record
from dominoes_tui.records.store import matches_folder
from tests.positions import recorded

UNFINISHED = recorded("all-fives", "5-5 6-1 2-2", "5-0 6-5 3-3", play="5-5")
FINISHED = recorded("all-fives", "5-5 6-1", "5-0 6-5", play="5-5", target=10)


def saved(name, record, at=None):
    """Put a record, or any bytes, among the saved matches; `at` is its time in seconds."""
    matches_folder().mkdir(parents=True, exist_ok=True)
    path = matches_folder() / name
    path.write_bytes(record if isinstance(record, bytes) else dump_record(record))
    if at is not None:
        os.utime(path, (at, at))
    return path


def python(code, *args):
    """Start a process that can import these tests' helpers, with pipes to talk to it."""
    return subprocess.Popen(
        [sys.executable, "-B", "-c", code, *map(str, args)],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
