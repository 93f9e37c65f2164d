"""The real command on a real pty, with pyte as the screen."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

from .forked import READ_AT_START, ForkedGame

ROOT = Path(__file__).parents[2]
GAME = ("-m", "dominoes_tui")


class Terminal:
    def __init__(self, *args, size=(80, 24), python_args=GAME, **env):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.written = b""
        self._set_size(*size)
        self.mode_before = termios.tcgetattr(self.slave)
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "TEXTUAL_ANIMATIONS": "none"}
        whole_env = inherited | usual | {"LC_ALL": "C.UTF-8", "STY": ""} | env
        if python_args == GAME and not any(name.startswith(READ_AT_START) for name in env):
            self.process = ForkedGame([*map(str, args)], self.slave, whole_env)
        else:
            self.process = subprocess.Popen(
                [sys.executable, *python_args, *map(str, args)],
                stdin=self.slave,
                stdout=self.slave,
                stderr=self.slave,
                cwd=ROOT,
                env=whole_env,
                start_new_session=True,
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        for end in (self.master, self.slave):
            if end is not None:
                os.close(end)
        self.master = self.slave = None

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self._set_size(columns, rows)

    @property
    def text(self):
        if self.screen.dirty:  # pyte is slow to make its lines.
            self.screen.dirty.clear()
            self._text = "\n".join(self.screen.display)
        return self._text

    def type(self, keys):
        os.write(self.master, keys.encode())

    def receive(self, timeout):
        """The next bytes written, not yet shown on `screen`."""
        return (
            os.read(self.master, 1 << 16)
            if select.select([self.master], [], [], timeout)[0]
            else b""
        )

    def show(self, data):
        self.written += data
        self._stream.feed(data)

    def read(self, timeout=0.05):
        data = self.receive(timeout)
        self.show(data)
        return data

    def wait_for(self, words):
        self.wait_until(lambda: words in self.text, repr(words))

    def wait_until(self, condition, wanted="it"):
        deadline = time.monotonic() + 20
        while not condition():
            running = self.process.poll() is None
            more = self.read() or running
            assert more and time.monotonic() < deadline, f"never saw {wanted}:\n{self.text}"

    def settle(self, quiet=0.3):
        while self.read(quiet):
            pass

    def wait_for_exit(self):
        deadline = time.monotonic() + 20
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
            self.read()
        self.settle(0.05)
        return self.process.returncode

    def is_as_it_was_found(self):
        undone = all(
            self.written.rfind(b"\x1b[?%dl" % mode) > self.written.rfind(b"\x1b[?%dh" % mode)
            for mode in (1049, 1000, 1003, 2004)
        )
        restored = termios.tcgetattr(self.slave) == self.mode_before
        return undone and restored and not self.screen.cursor.hidden
