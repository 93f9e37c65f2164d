"""Progress and cancelling, for all slow work.

Slow code calls `checkpoint` or loops over `counted`. Whoever waits for it runs it in a `Job`.
Outside a job both do nothing, so no function needs a parameter for them.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

from .language import tr

T = TypeVar("T")


class Cancelled(BaseException):
    """Ends a job that is no longer wanted. As with Ctrl+C, no handler of errors catches it."""


class JobStatus(NamedTuple):
    label: str
    done: int
    total: int

    def __str__(self) -> str:
        return tr("{label}: {done:,} of {total:,}", **self._asdict())


class Job:
    """Another thread may read its `status`, and cancel it."""

    def __init__(self, on_status: Callable[[JobStatus], object] = lambda status: None) -> None:
        self.status: JobStatus | None = None
        self.cancelled = False
        self.on_status = on_status

    def cancel(self) -> None:
        self.cancelled = True

    @contextmanager
    def running(self) -> Iterator[None]:
        """Whatever this thread does inside the block belongs to the job."""
        before = _current.set(self)
        try:
            yield
        finally:
            _current.reset(before)


_current: ContextVar[Job | None] = ContextVar("job", default=None)


def checkpoint() -> None:
    """Raise `Cancelled` if the running job has been cancelled."""
    if (job := _current.get()) and job.cancelled:
        raise Cancelled


def counted(items: Sequence[T], label: str, fewest: int = 0) -> Iterator[T]:
    """The same items, with a checkpoint before each. The job is told of `fewest` or more."""
    for done, item in enumerate(items):
        checkpoint()
        if len(items) >= fewest and (job := _current.get()):
            job.status = JobStatus(label, done, len(items))
            job.on_status(job.status)
        yield item
