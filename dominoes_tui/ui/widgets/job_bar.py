"""How far a background job has got."""

from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.reactive import var
from textual.widgets import ProgressBar, Static

from ...jobs import JobStatus
from ..background import BackgroundJob

T = TypeVar("T")
_SECONDS_BETWEEN = 0.15


class JobBar(HorizontalGroup):
    """Blank until a job has taken a moment, so that a quick one does not flash by."""

    DEFAULT_CSS = """
    JobBar {
        height: 1;
        visibility: hidden;
        &.-busy { visibility: visible; }
        Static { width: auto; margin-right: 1; color: $muted; }
        ProgressBar, Bar { width: 1fr; }
        Bar > .bar--bar, Bar > .bar--complete { color: $accent; background: $muted; }
    }
    """
    status: var[JobStatus | None] = var(None, init=False)

    def compose(self) -> ComposeResult:
        yield Static()
        yield ProgressBar(1, show_percentage=False, show_eta=False)

    async def follow(self, job: BackgroundJob[T]) -> T:
        timer = self.set_interval(_SECONDS_BETWEEN, lambda: setattr(self, "status", job.status))
        try:
            return await job
        finally:
            timer.stop()
            self.status = None

    def watch_status(self, status: JobStatus | None) -> None:
        self.set_class(status is not None, "-busy")
        if status:
            self.query_one(Static).update(Content(str(status)))
            self.query_one(ProgressBar).update(total=status.total, progress=status.done)
