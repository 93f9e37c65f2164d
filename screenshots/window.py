"""The game in a real terminal, on an X display of its own."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import ImageGrab

ROOT = Path(__file__).parents[1]
FONT = "DejaVu Sans Mono"
_MOST_SECONDS = 120


def _kitty(columns, rows):
    options = {
        "font_family": FONT,
        "font_size": 12,
        "remember_window_size": "no",
        "initial_window_width": f"{columns}c",
        "initial_window_height": f"{rows}c",
        "update_check_interval": 0,
    }
    return ["--config=NONE", *(f"--override={key}={value}" for key, value in options.items())]


def _xfce(columns, rows):
    bare = ["--disable-server", "--hide-menubar", "--hide-scrollbar", "--hide-toolbar"]
    return [*bare, f"--font={FONT} 12", f"--geometry={columns}x{rows}+0+0", "-x"]


class Window:
    def __init__(self, terminal, env):
        self._env = env
        self._id = self.xdotool("search", "--sync", "--onlyvisible", "--class", terminal)
        self.xdotool("windowfocus", self._id)
        self.xdotool("mousemove", 2099, 1399)

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        return subprocess.check_output(command, env=self._env, text=True, timeout=60).strip()

    def press(self, *keys):
        self.xdotool("key", "--delay", 600, *keys)

    def capture(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self._id).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        box = at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"]
        return ImageGrab.grab(box, xdisplay=self._env["DISPLAY"])

    def still(self, seconds=1.5):
        """A capture, once the window has something in it that has stopped changing."""
        last = None
        for _ in range(int(_MOST_SECONDS / seconds)):
            time.sleep(seconds)
            image = self.capture()
            if image == last and image.getcolors(256) is None:
                return image
            last = image
        raise TimeoutError("the window never came to rest")


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def window(terminal, *args, size=(80, 24), **env):
    """Run `dominoes` with these arguments in "kitty" or "xfce4-terminal"."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "2100x1400x24", "-dpi", "96"]
    with ExitStack() as stack:
        display = stack.enter_context(_running(server, stdout=subprocess.PIPE, text=True))
        usual = {"LC_ALL": "C.UTF-8", "LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1"}
        env = os.environ | usual | env | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        program = os.environ.get("KITTY", terminal) if terminal == "kitty" else terminal
        options = {"kitty": _kitty, "xfce4-terminal": _xfce}[terminal](*size)
        game = [sys.executable, "-m", "dominoes_tui", *map(str, args)]
        stack.enter_context(_running([program, *options, *game], env=env, cwd=ROOT))
        yield Window(terminal, env)
