from dataclasses import replace

import pytest

from dominoes_tui.bots import ends, search, weighing
from dominoes_tui.bots.levels import EFFORTS

from .tables import KINDS


@pytest.fixture(scope="package", autouse=True)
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


@pytest.fixture
def little_effort(monkeypatch):
    """The same searches on far fewer deals, for tests that need many moves but not good ones."""
    for level, effort in EFFORTS.items():
        less = replace(
            effort, playouts=1, round_size=1, endgame_positions=effort.endgame_positions // 40
        )
        monkeypatch.setitem(EFFORTS, level, less)
    monkeypatch.setattr(search, "_FEWEST_DEALS", 4)
    monkeypatch.setattr(weighing, "_MOST_DEALS", 4)
    monkeypatch.setattr(weighing, "_FORCED_DEALS", 4)
