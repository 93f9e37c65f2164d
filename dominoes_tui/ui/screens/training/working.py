"""How far a worker has got, as a message and as a bar."""

import time
from contextlib import AbstractContextManager
from dataclasses import dataclass

from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.worker import get_current_worker

from ....records.progress import Cancelled, watched_by
from ...art.canvas import Canvas, width_of
from ...art.look import MUTED, Ink
from ...widgets.painted import Painted

_SECONDS_BETWEEN = 0.15


@dataclass
class Working(Message, bubble=False):
    job: str
    done: int
    total: int


def followed(screen: Widget) -> AbstractContextManager[None]:
    """In a worker: tell the screen of any long job, and give it up once cancelled."""
    worker, due = get_current_worker(), time.monotonic() + _SECONDS_BETWEEN

    def tell(job: str, done: int, total: int) -> None:
        nonlocal due
        if worker.is_cancelled:
            raise Cancelled
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN
            screen.post_message(Working(job, done, total))

    return watched_by(tell)


class WorkingBar(Painted):
    DEFAULT_CSS = "WorkingBar { height: 1; }"
    working: var[Working | None] = var(None)
    watch_working = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        if working := self.working:
            before, after = (
                (f"{working.job} ", MUTED),
                (f" {working.done:,} of {working.total:,}", MUTED),
            )
            width = max(canvas.width - width_of([before]) - 2 * len(f"{working.total:,}") - 5, 0)
            filled = width * working.done // working.total
            bar = ("━" * filled, Ink("accent")), ("─" * (width - filled), Ink("faint"))
            canvas.write(0, 0, [before, *bar, after])
