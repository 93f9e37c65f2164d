"""The driver that the game runs on. It leaves nothing of a rack behind in the terminal."""

import sys
from typing import TYPE_CHECKING, Any

if sys.platform == "win32":
    from .internals import DriverHooks as _Driver
else:
    from .posix import PosixDriver as _Driver

if TYPE_CHECKING:
    from .images import ImageStore


class TerminalDriver(_Driver):
    images: "ImageStore | None" = None

    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
        app.terminal = self  # Textual has no public name for an app's driver.

    def use_images(self, images: "ImageStore | None") -> None:
        """Free the images of the last images, and go on with this one."""
        if self.images:
            self.write(self.images.clear())
        self.images = images

    def stop_application_mode(self) -> None:
        self.use_images(self.images)
        # A terminal with no alternate screen would go on showing the rack.
        self.write("\x1b[0m\x1b[2J\x1b[H")
        super().stop_application_mode()
