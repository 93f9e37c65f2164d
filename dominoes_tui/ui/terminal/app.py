"""The app on a real terminal: picture tiles, the mouse, signals and crashes."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial

from rich.console import RenderableType
from textual import events, work
from textual.driver import Driver
from textual.geometry import Size

from ...records.settings import Settings
from ..app import DominoesApp, Start
from ..art.look import Look
from ..widgets.painted import Painted
from .crash import report_error, report_panic
from .driver import TerminalDriver
from .environment import pictures_allowed, takes_unicode
from .internals import AppHooks
from .picture_query import PictureQuery


class TerminalApp(DominoesApp, AppHooks):
    terminal: TerminalDriver
    crash: str | None = None
    """What to print about the error that ended the game."""
    ended_by: int | None = None
    """The signal that ended the game."""
    _cell: Size | None = None
    """A cell's pixels, once the terminal has said that it can show pictures."""

    def __init__(self, start: Start, warnings: Sequence[str], started: Callable[[], None]) -> None:
        """`started` is called after the first frame."""
        super().__init__(start, warnings)
        self._started = started
        self.error_console.quiet = True  # Textual's crash report prints variables, and so racks.

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    def on_load(self) -> None:
        on_signal_to_end(self._end)

    def on_mount(self) -> None:
        on_signal_to_stop(partial(self.call_later, self.action_suspend_process))

    def _end(self, signal: int) -> None:
        self.ended_by = signal
        if self.session:
            self.session.close()  # So that it can be resumed at once.
        self.exit()

    def before_crash(self, error: Exception) -> None:
        self.crash = self.crash or report_error(error)

    def panic(self, *renderables: RenderableType) -> None:
        self.crash = self.crash or report_panic(*renderables)
        super().panic(*renderables)

    def remember(self, change: Callable[[Settings], Settings]) -> bool:
        saved = super().remember(change)
        self.terminal.use_mouse(self.settings.mouse)
        self._ask_about_pictures()
        return saved

    def _chosen_look(self) -> Look:
        look = super()._chosen_look()
        if not takes_unicode():
            return look._replace(ascii=True)
        if self._cell and self.settings.pictures and not look.outlined:
            return look._replace(colours="all", pictures=True)
        return look

    def on_ready(self) -> None:
        self._finish_starting()

    @work
    async def _finish_starting(self) -> None:
        await self.first_frame.wait()
        self._started()
        self._ask_about_pictures()

    def _ask_about_pictures(self) -> None:
        wanted = self.settings.pictures and pictures_allowed() and not self.look.outlined
        if wanted and sys.platform != "win32" and not self.terminal.picture_query:
            # The answer is heard on the driver's thread.
            said_yes = partial(self.call_later, self._take_pictures)
            self.terminal.picture_query = PictureQuery(self.terminal.write, said_yes)
            self.terminal.picture_query.begin()

    def _take_pictures(self, cell: Size) -> None:
        if cell != self._cell:
            from .images import ImageStore

            # Whatever TERM says, this terminal has every colour; a picture's number needs them.
            self.use_true_colour()
            self._cell = cell
            self.terminal.use_images(ImageStore(cell))
            self.look = self._chosen_look()
            self.refresh()

    def on_resize(self, event: events.Resize) -> None:
        if self._cell and self.terminal.picture_query:
            self.terminal.picture_query.measure_again()

    def before_frame_ends(self) -> None:
        if images := self.terminal.images:
            drawings = self.screen.walk_children(Painted)
            shown = set[int]().union(*(drawing.pictures for drawing in drawings))
            if commands := images.show(shown):
                self.terminal.write(commands)

    def action_suspend_process(self) -> None:
        """Whoever brings the game back may not be whoever left it."""
        if sys.platform == "win32":
            return
        if self.session and self.session.scene.choosing and self.session.alone is None:
            self.session.cover_rack()
            while len(self.screen_stack) > 2:  # The tracker tells of the rack too.
                self.pop_screen()
        self.call_after_refresh(self._sleep)

    def _sleep(self) -> None:
        with self.suspend():
            self.terminal.stop_the_job()


_SECONDS_TO_LEAVE = 1.5


def on_signal_to_end(leave: Callable[[int], None]) -> None:
    """Have `leave` called with the signal's number. The process ends soon after in any case."""

    def end(number: int) -> None:
        leave(number)
        # With the terminal gone, Textual can wait for ever to write. Every move is saved already.
        last_resort = threading.Timer(_SECONDS_TO_LEAVE, os._exit, [128 + number])
        last_resort.daemon = True
        last_resort.start()

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            asyncio.get_running_loop().add_signal_handler(number, end, number)


def on_signal_to_stop(suspend: Callable[[], object]) -> None:
    """Replace the handlers of Textual's driver, which would stop with a rack on the screen."""
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, suspend)
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
