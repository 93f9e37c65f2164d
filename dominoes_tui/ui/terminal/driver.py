"""The driver that the game runs on. It leaves nothing of a rack behind in the terminal."""

import sys
from typing import TYPE_CHECKING, Any

if sys.platform == "win32":
    from .internals import DriverHooks as _Driver
else:
    from .posix import PosixDriver as _Driver

if TYPE_CHECKING:
    from .gallery import Gallery


class TerminalDriver(_Driver):
    gallery: "Gallery | None" = None

    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
        app.terminal = self  # Textual has no public name for an app's driver.

    def use_gallery(self, gallery: "Gallery | None") -> None:
        """Free the images of the last gallery, and go on with this one."""
        if self.gallery:
            self.write(self.gallery.clear())
        self.gallery = gallery

    def stop_application_mode(self) -> None:
        self.use_gallery(self.gallery)
        # A terminal with no alternate screen would go on showing the rack.
        self.write("\x1b[0m\x1b[2J\x1b[H")
        super().stop_application_mode()
