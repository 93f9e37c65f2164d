"""Saying how far a long job has got, seldom enough for a voice to keep up."""

import time
from contextlib import AbstractContextManager

from ..records.progress import progress_words, watched_by
from .console import Console

_PATIENCE, _BETWEEN = 0.4, 5.0


def progress_told(console: Console) -> AbstractContextManager[None]:
    due = time.monotonic() + _PATIENCE

    def tell(job: str, done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _BETWEEN
            console.say(f"{progress_words(job, done, total)}. Control C stops it.")

    return watched_by(tell)
