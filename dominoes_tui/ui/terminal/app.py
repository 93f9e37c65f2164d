"""The app on a real terminal: picture tiles, the mouse, and Ctrl+Z."""

import sys
from collections.abc import Callable
from functools import partial
from typing import cast

from rich.color import ColorSystem
from textual import events, work
from textual.driver import Driver
from textual.geometry import Size

from ...records.settings import Settings
from ..app import DominoesApp
from ..art.look import Look
from ..widgets.painted import Painted
from .driver import TerminalDriver
from .enquiry import Enquiry
from .environment import pictures_allowed, takes_unicode


class TerminalApp(DominoesApp):
    _cell: Size | None = None
    """A cell's pixels, once the terminal has said that it can show pictures."""

    def get_driver_class(self) -> type[Driver]:
        return TerminalDriver

    @property
    def terminal(self) -> TerminalDriver:
        return cast(TerminalDriver, self._driver)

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
        self._ask_after_the_first_frame()

    @work
    async def _ask_after_the_first_frame(self) -> None:
        await self.first_frame.wait()
        self._ask_about_pictures()

    def _ask_about_pictures(self) -> None:
        wanted = self.settings.pictures and pictures_allowed() and not self.look.outlined
        if wanted and sys.platform != "win32" and not self.terminal.enquiry:
            # The answer is heard on the driver's thread.
            said_yes = partial(self.call_later, self._take_pictures)
            self.terminal.enquiry = Enquiry(self.terminal.write, said_yes)
            self.terminal.enquiry.begin()

    def _take_pictures(self, cell: Size) -> None:
        if cell != self._cell:
            from .gallery import Gallery

            # Whatever TERM says, this terminal has every colour; a picture's number needs them.
            self.console._color_system = ColorSystem.TRUECOLOR  # noqa: SLF001
            self._cell = cell
            self.terminal.use_gallery(Gallery(cell))
            self.look = self._chosen_look()
            self.refresh()

    def on_resize(self, event: events.Resize) -> None:
        if self._cell and self.terminal.enquiry:
            self.terminal.enquiry.measure_again()

    def _end_update(self) -> None:
        """The images change within the same synchronised update as the cells that show them."""
        if gallery := self.terminal.gallery:
            drawings = self.screen.walk_children(Painted)
            shown = set[int]().union(*(drawing.pictures for drawing in drawings))
            if commands := gallery.show(shown):
                self.terminal.write(commands)
        super()._end_update()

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
