"""Whatever a cache holds, the matches, the standings and progress are what the records say."""

import json
import random

import pytest

from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.records import cache, history
from dominoes_tui.records.history import saved_matches
from dominoes_tui.records.standings import standings
from dominoes_tui.training import analysis as analysis_module
from dominoes_tui.training import match_result
from dominoes_tui.training.analysis import Analysis
from dominoes_tui.training.mistakes import MatchGrades
from dominoes_tui.training.progress import progress_of
from tests.records.saves import UNFINISHED, saved
from tests.training.matches import BLUNDER

CACHES = ("index-1.cache", "progress-2.cache")
VALUES = ([], [0], {}, None, True, 0, 1, -1, 7, 0.5, 10**30, "", "draw", "\x1b[2J")


@pytest.fixture(autouse=True)
def _two_matches(monkeypatch):
    monkeypatch.setattr(
        analysis_module, "grade_match", lambda *_: MatchGrades(1, 50.0, {"a": None})
    )
    saved("a.json", BLUNDER, at=100)
    saved("b.json", UNFINISHED, at=200)


def all_that_is_shown():
    analysis = Analysis()
    for match in analysis.ungraded("Ann"):
        analysis.grade(match, "Ann")
    return [*saved_matches()], standings(saved_matches()), progress_of(analysis, "Ann")


def places(value):
    """Each list or object within a JSON value, with each of its keys."""
    if isinstance(value, list | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("name", CACHES)
def test_no_value_changed_in_a_cache_changes_what_is_shown(home, name):
    chance, shown, path = random.Random(name), all_that_is_shown(), home / name
    good = path.read_text()
    for _ in range(40):
        stored = json.loads(good)
        holder, key = chance.choice([*places(stored)])
        holder[key] = chance.choice(VALUES)
        path.write_text(json.dumps(stored, separators=(",", ":")))
        assert all_that_is_shown() == shown


def test_the_caches_of_another_release_are_made_again(monkeypatch):
    with monkeypatch.context() as other:
        other.setattr(cache, "_maker", lambda: 1)
        other.setattr(history, "way_of", lambda _: CHOICES["bones"])
        other.setattr(match_result, "way_of", lambda _: CHOICES["bones"])
        matches, _, progress = all_that_is_shown()
        assert (matches[0].way, progress.games[0].game) == ("bones", "bones")
    matches, _, progress = all_that_is_shown()
    assert (matches[0].way, progress.games[0].game) == ("all-fives", "all-fives")
