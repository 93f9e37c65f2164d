import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from dominoes_tui.arena import usable_cores
from tests.terminal.terminal import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or usable_cores() < 2,
    reason="needs two workers, and /proc to find them",
)


def a_worker_of(pid):
    """The youngest descendant: under a fork server the workers are grandchildren."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return a_worker_of(int(children[-1])) if children else pid


def stopped(stop):
    """The status, the output and the terminal's text, once every process has let go of it."""
    screen, terminal = os.openpty()
    arguments = "arena --game block --seats casual,casual --matches 99999 --jobs 2 --json"
    with subprocess.Popen(
        [sys.executable, "-m", "dominoes_tui", *arguments.split()],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
        start_new_session=True,
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"\d\d/99999", shown):
            shown += os.read(screen, 65536)
        stop(process.pid)
        with suppress(OSError):  # Linux's way to say that the last process has let go.
            while more := os.read(screen, 65536):
                shown += more
        os.close(screen)
        return process.wait(), process.stdout.read(), shown.decode()


@pytest.mark.parametrize(
    ("stop", "status", "cause"),
    [
        (lambda pid: os.killpg(pid, signal.SIGINT), 130, "interrupted"),
        (lambda pid: os.kill(pid, signal.SIGTERM), 143, "terminated"),
        (lambda pid: os.kill(a_worker_of(pid), signal.SIGKILL), 1, "a worker process was killed"),
    ],
    ids=["Ctrl+C", "SIGTERM", "worker killed"],
)
def test_a_stopped_arena_says_why_and_gives_the_results_so_far(stop, status, cause):
    ended, output, shown = stopped(stop)
    report = json.loads(output)
    assert (ended, report["stopped"], "Traceback" in shown) == (status, cause, False)
    assert sum(side["wins"] for side in report["sides"]) == report["matches"] >= 10
    assert f"stopped after {report['matches']} of 99999 matches: {cause}" in shown


def test_no_worker_outlives_a_killed_arena():
    status, _, shown = stopped(lambda pid: os.kill(pid, signal.SIGKILL))
    assert (status, "Traceback" in shown) == (-signal.SIGKILL, False)


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_does_not_reach_a_worker_that_is_still_starting(method, tmp_path):
    program = tmp_path / "program.py"
    program.write_text(f"""
import multiprocessing, signal
if __name__ != "__main__":  # A worker, in the middle of its imports.
    signal.raise_signal(signal.SIGINT)
else:
    from dominoes_tui.cli import main
    multiprocessing.set_start_method({method!r})
    raise SystemExit(main("arena --game block --seats casual,casual --matches 2 --jobs 2".split()))
""")
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, program], capture_output=True, text=True, env=env)
    assert (done.returncode, done.stderr) == (0, "")
