"""The driver that the game runs on. It leaves nothing of a rack behind in the terminal."""

import sys
from typing import TYPE_CHECKING

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as _Driver
else:
    from .posix import PosixDriver as _Driver

if TYPE_CHECKING:
    from .gallery import Gallery


class TerminalDriver(_Driver):
    gallery: "Gallery | None" = None

    def use_gallery(self, gallery: "Gallery | None") -> None:
        """Free the images of the last gallery, and go on with this one."""
        if self.gallery:
            self.write(self.gallery.clear())
        self.gallery = gallery

    def use_mouse(self, wanted: bool) -> None:
        """Take the mouse, or leave it to the terminal for selecting text."""
        if wanted != self._mouse:
            self._disable_mouse_support()
            self._mouse = wanted
            self._enable_mouse_support()

    def stop_application_mode(self) -> None:
        self.use_gallery(self.gallery)
        # A terminal with no alternate screen would go on showing the rack.
        self.write("\x1b[0m\x1b[2J\x1b[H")
        super().stop_application_mode()
