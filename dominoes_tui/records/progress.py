"""Lets whoever is waiting follow a long job, such as replaying a record, and cancel it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Watcher = Callable[[str, int, int], None]
"""Is told the job, how much of it is done and the total. It cancels the job by raising."""

MANY_HANDS = 100
"""A match with fewer is read too quickly to be worth counting."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(BaseException):
    """For a watcher to raise. As with Ctrl+C, no handler of errors catches it."""


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    """Follow every job that this thread does inside the block."""
    before = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(before)


def counted(items: Sequence[T], job: str, fewest: int = 0) -> Iterator[T]:
    """The same items, telling the watcher of each, unless there are fewer than `fewest`."""
    for done, item in enumerate(items):
        if len(items) >= fewest and (watcher := _watcher.get()):
            watcher(job, done, len(items))
        yield item


def progress_words(job: str, done: int, total: int) -> str:
    return f"{job}: {done:,} of {total:,}"
