"""Starts the game by forking a process that has already done its imports."""

import fcntl
import multiprocessing
import os
import signal
import sys
import termios
from multiprocessing import forkserver

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.terminal.preloaded"])
READ_AT_START = ("LC_", "LANG", "PYTHON", "TEXTUAL", "ESCDELAY")
"""Variables that Python or Textual has read by then. A test that sets one needs a real start."""


class ForkedGame:
    """As much of `Popen` as the tests use."""

    def __init__(self, args, terminal, env):
        self._process = _CONTEXT.Process(target=_play, args=(args, os.ttyname(terminal), env))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.returncode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


def stop_forking():
    """Waiting for the server also adds its children's processor time to the suite's."""
    forkserver._forkserver._stop()


def _play(args, terminal, env):
    from dominoes_tui.cli import main

    os.setsid()
    opened = os.open(terminal, os.O_RDWR)
    fcntl.ioctl(opened, termios.TIOCSCTTY, 0)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(opened, number)
        stream = os.fdopen(number, "w" if number else "r", 1, "utf-8", closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    os.environ.clear()
    os.environ.update(env)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.exit(main(args))
