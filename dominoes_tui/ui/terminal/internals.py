"""Every private name of Textual and Rich that the game uses, behind public ones.

A test checks that each exists and that no other file has one. pyproject.toml pins both libraries.
"""

import os
import sys

from rich.color import ColorSystem
from textual._xterm_parser import XTermParser
from textual.app import App

__all__ = ["AppHooks", "DriverHooks", "XTermParser"]


class AppHooks(App[None]):
    def before_crash(self, error: Exception) -> None:
        """Called with any error that nothing has handled."""

    def _handle_exception(self, error: Exception) -> None:
        self.before_crash(error)
        super()._handle_exception(error)

    def before_frame_ends(self) -> None:
        """What is written here reaches the terminal in the same update as the frame's cells."""

    def _end_update(self) -> None:
        self.before_frame_ends()
        super()._end_update()

    def use_true_colour(self) -> None:
        self.console._color_system = ColorSystem.TRUECOLOR


if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as _PlatformDriver
else:
    from textual.drivers.linux_driver import LinuxDriver

    class _PlatformDriver(LinuxDriver):
        pixels_known = True
        """Whether the terminal has a size in pixels, without which the mouse must be in cells."""

        def _get_terminal_size(self) -> tuple[int, int]:
            """Of standard error, which is drawn on. Textual asks standard output, maybe a file."""
            try:
                columns, rows = os.get_terminal_size(2)
            except OSError:
                columns = rows = 0
            return columns or 80, rows or 24

        def _enable_mouse_support(self) -> None:
            super()._enable_mouse_support()
            if self._in_band_window_resize:  # From then on Textual reads the mouse in pixels.
                self._enable_mouse_pixels()

        def _enable_mouse_pixels(self) -> None:
            if self.pixels_known:
                super()._enable_mouse_pixels()

        def _disable_mouse_support(self) -> None:
            if self._mouse_pixels:
                self.write("\x1b[?1016l")
            super()._disable_mouse_support()


class DriverHooks(_PlatformDriver):
    def use_mouse(self, wanted: bool) -> None:
        """Take the mouse, or leave it to the terminal for selecting text."""
        if wanted != self._mouse:
            self._disable_mouse_support()
            self._mouse = wanted
            self._enable_mouse_support()

    def restart_mouse(self) -> None:
        self._disable_mouse_support()
        self._enable_mouse_support()
