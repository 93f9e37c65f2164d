"""A slow job's progress, with a way to give it up."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import CenterMiddle

from ...engine import DominoesError
from ...language import marked
from .. import keys
from ..background import BackgroundJob
from ..widgets.job_bar import JobBar
from .base import BaseScreen


class WaitingScreen(BaseScreen):
    DEFAULT_CSS = "WaitingScreen JobBar { width: 70; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        keys.button(keys.reused(keys.BACK, "back", marked("Cancel")))
    ]

    def __init__(self, job: BackgroundJob[Any], then: Callable[[], object]) -> None:
        super().__init__()
        self._job, self._then = job, then
        self._ended = False

    def content(self) -> ComposeResult:
        yield CenterMiddle(JobBar())

    def on_mount(self) -> None:
        self._follow()

    def on_unmount(self) -> None:
        self._job.outcome.cancel()

    @work
    async def _follow(self) -> None:
        bar = self.query_one(JobBar)
        bar.status = self._job.status
        with suppress(DominoesError):  # `then` tells of it.
            await bar.follow(self._job)
        self._ended = True
        self.call_later(self.on_screen_resume)

    def on_screen_resume(self) -> None:
        """The job may have ended while another screen was open over this one."""
        if self._ended and self.is_active:
            self.app.pop_screen()
            self._then()
