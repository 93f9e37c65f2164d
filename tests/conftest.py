import gc
import os
import signal
import sys
from dataclasses import replace

import pytest
from textual.css.stylesheet import Stylesheet

from dominoes_tui.bots import reading, search
from dominoes_tui.bots.compact import ends
from dominoes_tui.bots.levels import EFFORTS
from dominoes_tui.coach import holds, weighing
from dominoes_tui.jobs import Job
from dominoes_tui.language import english
from tests.bots.tables import KINDS


def pytest_configure():
    # A background job ignores Ctrl+C, and so would every game that these tests start.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Without bytecode, each of those games would compile the whole package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DOMINOES_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    with english():  # A test may change the language.
        yield folder


@pytest.fixture
def little_effort(monkeypatch):
    """The same searches on far fewer deals, for tests that need many moves but not good ones."""
    for level, effort in EFFORTS.items():
        less = replace(
            effort, playouts=1, round_size=1, endgame_positions=effort.endgame_positions // 40
        )
        monkeypatch.setitem(EFFORTS, level, less)
    monkeypatch.setattr(search, "_FEWEST_DEALS", 4)
    monkeypatch.setattr(reading, "_BATCH", 4)
    monkeypatch.setattr(reading, "_FEWEST_KEPT", 4)
    monkeypatch.setattr(weighing, "_FEWEST_DEALS", 4)
    monkeypatch.setattr(weighing, "_MOST_DEALS", 4)
    monkeypatch.setattr(holds, "_MOST_DEALS", 8)


@pytest.fixture
def rough_luck(monkeypatch):
    """A review's luck from a few playouts, for tests that are not about its size."""
    monkeypatch.setattr("dominoes_tui.coach.luck._PLAYOUTS", 20)


@pytest.fixture
def cancelled_job():
    job = Job()
    job.cancel()
    return job


@pytest.fixture(scope="session", autouse=True)
def _keep_every_chart():
    """The game keeps one chart to save memory. Tests change rules often and would rather not."""

    class Unforgetting(dict):
        def clear(self):
            pass

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ends, "_charts", Unforgetting())
        yield


@pytest.fixture(params=KINDS)
def kind(request):
    return request.param


@pytest.fixture(scope="session", autouse=True)
def _parse_each_style_once():
    """Hundreds of apps have the same stylesheet, and parsing it is a sixth of their time."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, *args, **kwargs):
        key = args, *kwargs.items(), *sheet._variables.items()
        if key not in parsed:
            parsed[key] = parse(sheet, *args, **kwargs)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


def pytest_collection_finish():
    # The garbage collector would otherwise walk every module and test, again and again.
    gc.freeze()
    gc.set_threshold(100_000)
