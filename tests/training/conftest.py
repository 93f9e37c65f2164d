from functools import cache

import pytest

from dominoes_tui.coach.grading import grade
from dominoes_tui.training import mistakes, puzzles

_remembered = cache(grade)


@pytest.fixture(autouse=True)
def grades_remembered(request, monkeypatch):
    """A grade depends only on the view, the move and the seed, and these tests ask for few."""
    if "little_effort" not in request.fixturenames:
        monkeypatch.setattr(mistakes, "grade", _remembered)
        monkeypatch.setattr(puzzles, "grade", _remembered)
