import sys

import pytest

from dominoes_tui import arena
from dominoes_tui.arena import Tally, tallies, winners
from dominoes_tui.engine import Level, Match, Rules

BEGINNER, CASUAL, STRONG, *_ = Level


def test_results_do_not_depend_on_the_number_of_processes():
    rules, levels = Rules.of("block", 2, {"target": 20}), [CASUAL, BEGINNER]
    alone, shared = (sorted(winners(rules, levels, 30, 1, jobs)) for jobs in (1, 2))
    assert alone == shared


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_equal_players_win_equally_often_since_each_gets_every_deal(seats):
    rules, levels = Rules.of("draw", seats, {"target": 20}), [CASUAL] * seats
    won = list(winners(rules, levels, 4 * seats, 0, 1))
    assert [side.wins for side in tallies(rules, levels, won)] == [4] * seats


@pytest.mark.parametrize(("seats", "teams"), [(3, False), (4, True)])
def test_a_win_goes_to_the_player_and_not_the_seat(monkeypatch, seats, teams):
    def strong_wins(rules, levels, seed):
        return Match(rules, (), winner=rules.side_of(levels.index(STRONG)))

    monkeypatch.setattr(arena, "play_match", strong_wins)
    levels = [CASUAL, STRONG, CASUAL, CASUAL][:seats]
    assert set(winners(Rules.of("block", seats, {"teams": teams}), levels, 6, 0, 1)) == {1}


def test_a_search_beats_the_book_and_the_book_beats_chance():
    assert list(winners(Rules.of("fives-and-threes"), [CASUAL, BEGINNER], 8, 0, 1)).count(0) > 6
    rules = Rules.of("draw", 2, {"target": 50})
    assert list(winners(rules, [STRONG, CASUAL], 8, 0, 1)).count(0) > 4


@pytest.mark.parametrize(("wins", "interval"), [(81, (0.722, 0.875)), (100, (0.963, 1))])
def test_the_interval_is_wilsons(wins, interval):
    assert Tally((CASUAL,), wins, 100).interval == pytest.approx(interval, abs=0.001)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells")
def test_only_the_cores_that_this_process_may_use_are_counted(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {3, 5})
    assert arena.usable_cores() == 2
