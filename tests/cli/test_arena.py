import json
import os
import pty
import signal
import subprocess
import sys
from contextlib import suppress

from dominoes_tui.cli import main

SHORT = ["arena", "--game", "block", "--target", "20", "--matches", "6", "--jobs", "1"]


def test_json_gives_each_sides_wins_and_interval(capsys):
    assert main([*SHORT, "--seats", "casual,beginner", "--json"]) == 0
    out, err = capsys.readouterr()
    sides = json.loads(out)["sides"]
    assert [side["levels"] for side in sides] == [["casual"], ["beginner"]]
    assert sum(side["wins"] for side in sides) == 6
    assert all(side["interval"][0] <= side["rate"] <= side["interval"][1] for side in sides)
    assert err == ""


def test_partners_share_a_line(capsys):
    assert main([*SHORT, "--seats", "casual,beginner,casual,beginner", "--rule", "teams=true"]) == 0
    assert "casual + casual" in capsys.readouterr().out


def test_one_seat_is_refused(capsys):
    assert main([*SHORT, "--seats", "casual"]) == 1
    assert "2 to 4 players" in capsys.readouterr().err


def test_a_terminal_shows_progress_and_ctrl_c_ends_every_process_quietly():
    screen, terminal = pty.openpty()
    arguments = "arena --game block --seats casual,casual --matches 99999 --jobs 2"
    process = subprocess.Popen(
        [sys.executable, "-m", "dominoes_tui", *arguments.split()],
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
        start_new_session=True,
    )
    os.close(terminal)
    shown = b""
    while b"20/99999" not in shown:
        shown += os.read(screen, 65536)
    os.killpg(process.pid, signal.SIGINT)
    with suppress(OSError):  # Linux's way to say that the last process has let go.
        while more := os.read(screen, 65536):
            shown += more
    os.close(screen)
    assert process.wait() == 130
    assert b"Traceback" not in shown
