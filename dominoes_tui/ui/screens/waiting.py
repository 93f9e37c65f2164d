"""A slow job's progress, with a way to give it up."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from ...engine import DominoesError
from ...records.progress import Cancelled, progress_words, watched_by
from .. import keys
from ..workers import stop_if_cancelled
from .base import BaseScreen


@dataclass
class _Ended(Message, bubble=False):
    go_on: Callable[[], object]


class WaitingScreen(BaseScreen):
    DEFAULT_CSS = "WaitingScreen > #progress { height: 1fr; content-align: center middle; }"
    BINDINGS: ClassVar[list[BindingType]] = [keys.reused(keys.BACK, "back", "Cancel")]

    def __init__(self, job: Callable[[], Any], then: Callable[[Any], object], so_far: str) -> None:
        super().__init__()
        self._job, self._then, self._so_far = job, then, so_far
        self._go_on: Callable[[], object] | None = None
        self._line = Static(Content(so_far), id="progress")

    def content(self) -> ComposeResult:
        yield self._line

    def on_mount(self) -> None:
        self.set_interval(0.1, lambda: self._line.update(Content(self._so_far), layout=False))
        self._work()

    @work(thread=True)
    def _work(self) -> None:
        def watch(job: str, done: int, total: int) -> None:
            stop_if_cancelled()
            self._so_far = progress_words(job, done, total)

        with suppress(Cancelled), watched_by(watch):
            try:
                result = self._job()
            except DominoesError as error:
                problem = str(error)
                self.post_message(_Ended(lambda: self.app.warn(problem)))
            else:
                self.post_message(_Ended(lambda: self._then(result)))

    @on(_Ended)
    def _ended(self, ended: _Ended) -> None:
        self._go_on = ended.go_on
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        """The job may have ended while another screen was open over this one."""
        if self._go_on and self.is_active:
            self.app.pop_screen()
            self._go_on()
