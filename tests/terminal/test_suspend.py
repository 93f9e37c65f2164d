import os
import shlex
import signal
import sys

import pytest

from tests.ui.sitting import dealt

from .kitty import PLACEHOLDER, Kitty
from .terminal import Terminal

# A shell with job control. The game runs under a wrapper, as it does with `uvx`.
SHELL = ("-c", "import os; os.execvp('sh', ['sh', '-i'])")


@pytest.fixture
def match(on_disk):
    return on_disk(dealt("draw", "6-6 6-1 2-2", "6-5 3-3 4-0"))


def start(shell, match):
    game = shlex.join([sys.executable, "-m", "dominoes_tui", "resume", str(match)])
    shell.type(f"sh -c {shlex.quote(game + '; true')}\n")
    shell.wait_for("Show tiles")


def test_ctrl_z_leaves_for_the_shell_and_comes_back_with_the_rack_covered(match):
    with Terminal(python_args=SHELL, PS1="ready> ") as shell:
        start(shell, match)
        shell.type(" t")
        shell.wait_for("THE HAND SO FAR")
        shell.type("\x1a")
        shell.wait_for("ready>")
        assert shell.is_as_it_was_found()
        shell.written = b""
        shell.type("bg\n")
        shell.settle()
        shell.type("fg\n")
        shell.wait_for("Show tiles")
        shell.settle()
        assert "•" not in shell.written.decode()
        assert b"SO FAR" not in shell.written
        shell.type(" ")
        shell.wait_for("•")


def test_the_pictures_are_freed_on_the_way_out_and_sent_again_on_the_way_back(on_disk):
    match = on_disk(dealt("draw", "6-6 6-1 2-2", "6-5 3-3 4-0", moves=["6-6"]))
    with Kitty(python_args=SHELL, PS1="ready> ") as shell:
        start(shell, match)
        shell.wait_for(PLACEHOLDER)
        shell.settle()
        covered = set(shell.images)
        shell.type(" ")
        shell.wait_for("enter lay")
        shell.type("\x1a")
        shell.wait_for("ready>")
        assert not shell.images
        shell.type("fg\n")
        shell.wait_for("Show tiles")
        shell.settle()
        assert set(shell.images) == shell.placed == covered


def test_with_no_shell_to_leave_for_a_stop_only_covers_the_rack(match):
    with Terminal("resume", match) as game:
        game.wait_for("Show tiles")
        game.type(" ")
        game.wait_for("•")
        os.kill(game.process.pid, signal.SIGTSTP)
        game.wait_for("Show tiles")
        game.type("q")
        assert game.wait_for_exit() == 0
        assert game.is_as_it_was_found()
