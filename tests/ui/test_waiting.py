import threading

import pytest

from dominoes_tui.engine import DominoesError
from dominoes_tui.jobs import counted
from dominoes_tui.ui import app
from dominoes_tui.ui.setup.screen import SetupScreen
from tests.records.saves import FINISHED, UNFINISHED, saved

from .sitting import sitting


class Job:
    """It stays at step 7 of 5,000 until it is let go."""

    def __init__(self, result):
        self.let_go, self.result = threading.Event(), result
        self.running = False

    def __call__(self):
        self.running = True
        try:
            for step in counted(range(5000), "Replaying hands"):
                if step == 7:
                    assert self.let_go.wait(60)
            return self.result()
        finally:
            self.running = False


@pytest.fixture(autouse=True)
def no_patience(monkeypatch):
    monkeypatch.setattr(app, "_PATIENCE", 0.001)


def refuse():
    raise DominoesError("hand 900 is wrong")


@pytest.mark.parametrize(
    ("result", "keys", "results", "notices"),
    [(int, [], [0], []), (refuse, [], [], ["hand 900 is wrong"]), (int, ["escape"], [], [])],
    ids=["finished", "refused", "cancelled"],
)
async def test_a_slow_job_shows_its_progress(result, keys, results, notices):
    job, got = Job(result), []
    async with sitting() as table:
        await table.app.wait_for(job, got.append)
        await table.wait_for("Replaying hands: 7 of 5,000")
        await table.press(*keys)
        job.let_go.set()
        await table.wait_for(lambda: "Replaying" not in table.text and not job.running)
        await table.press()
        assert (got, table.notices) == (results, notices)


async def test_continue_works_before_setup_has_found_the_match(monkeypatch):
    monkeypatch.setattr(SetupScreen, "_read_the_matches", lambda _: None)
    latest = saved("unfinished.json", UNFINISHED, at=1)
    for number in range(25):
        saved(f"{number}.json", FINISHED)
    async with sitting() as table:
        await table.press("c")
        await table.wait_for("Show tiles")
        assert table.session.path == latest


async def test_a_job_that_ends_under_another_screen_goes_on_afterwards():
    job, got = Job(int), []
    async with sitting() as table:
        await table.app.wait_for(job, got.append)
        await table.wait_for("Replaying hands: 7")
        await table.press("f2")
        job.let_go.set()
        await table.app.workers.wait_for_complete()
        await table.press("f2")
        assert got == [0]
