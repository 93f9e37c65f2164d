import sys
from dataclasses import replace

import pytest

from dominoes_tui import arena
from dominoes_tui.arena import Result, Tally, results, tallies
from dominoes_tui.engine import Level, Match, Rules

BEGINNER, CASUAL, STRONG, *_ = Level


def winners(rules, levels, matches):
    return [result.winner for result in results(rules, levels, matches, 0, 1)]


def test_results_do_not_depend_on_the_number_of_processes():
    rules, levels = Rules.of("block", 2, {"target": 20}), [CASUAL, BEGINNER]
    alone, shared = (sorted(results(rules, levels, 30, 1, jobs)) for jobs in (1, 2))
    assert alone == shared


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_equal_players_win_equally_often_since_each_gets_every_deal(seats):
    rules, levels = Rules.of("draw", seats, {"target": 20}), [CASUAL] * seats
    sides = tallies(rules, levels, list(results(rules, levels, 10 * seats, 0, 1)))
    assert [side.wins for side in sides] == [10] * seats
    assert [(side.points, side.margin) for side in sides] == [pytest.approx((0, 0))] * seats


@pytest.mark.parametrize(("seats", "teams"), [(3, False), (4, True)])
def test_a_win_goes_to_the_player_and_not_the_seat(monkeypatch, seats, teams):
    def strong_wins(rules, levels, seed):
        start = Match.start(rules)
        dealt, _ = start.deal(start.shuffle(seed))
        return [replace(dealt, winner=rules.side_of(levels.index(STRONG)))]

    monkeypatch.setattr(arena, "play_match", strong_wins)
    levels = [CASUAL, STRONG, CASUAL, CASUAL][:seats]
    assert set(winners(Rules.of("block", seats, {"teams": teams}), levels, 6)) == {1}


def test_a_search_beats_the_book_and_the_book_beats_chance():
    assert winners(Rules.of("all-fives"), [CASUAL, BEGINNER], 20).count(0) > 14
    assert winners(Rules.of("draw"), [STRONG, CASUAL], 8).count(0) > 4


def test_a_sides_points_are_its_own_from_any_seat():
    rules = Rules.of("all-fives", 3, {"target": 60})
    for result in results(rules, [CASUAL, BEGINNER, BEGINNER], 6, 0, 1):
        assert [points >= 60 for points in result.points] == [n == result.winner for n in range(3)]


def test_points_count_though_love_wipes_them():
    [result] = results(Rules.of("jamaican"), [CASUAL] * 4, 1, 0, 1)
    assert min(result.points) > 0


def test_points_a_hand_have_the_margin_of_whole_sets_of_paired_deals():
    """The luck of the tiles is 50 either way, and beside it each pair of matches gains 4 or 12."""
    played = [
        Result(deals, 0, points, hands=2)
        for deals in range(10)
        for points in ((54 + deals % 2 * 8, 0), (0, 50))
    ]
    unpaired = Result(10, 0, (99, 0), hands=1)
    ours, theirs = tallies(Rules.of("block"), [CASUAL] * 2, [*played, unpaired])
    assert (ours.points, theirs.points) == (2, -2)
    assert ours.margin == theirs.margin == pytest.approx(2.262 / 3, rel=0.02)  # Student's t.
    assert tallies(Rules.of("block"), [CASUAL] * 2, played[:4])[0].margin is None
    assert tallies(Rules.of("block"), [CASUAL] * 2, [unpaired])[0].points is None


@pytest.mark.parametrize(("wins", "interval"), [(81, (0.722, 0.875)), (100, (0.963, 1))])
def test_the_interval_is_wilsons(wins, interval):
    assert Tally((CASUAL,), wins, 100).interval == pytest.approx(interval, abs=0.001)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells")
def test_only_the_cores_that_this_process_may_use_are_counted(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 64)
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {3, 5})
    assert arena.usable_cores() == 2
