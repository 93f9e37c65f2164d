import pytest

from dominoes_tui.engine import Rules, Scored
from dominoes_tui.engine.line import Line
from dominoes_tui.engine.tiles import SETS
from tests.positions import counts, events_of, moves, position


def test_a_double_at_an_end_counts_both_halves_until_it_is_covered():
    match = position(
        "block", "6-3 3-1 0-0", "3-3 6-6 2-2", play="6-3, 3-3 right, 3-1 right, 6-6 left"
    )
    assert counts(match) == [9, 6 + 6, 6 + 1, 12 + 1]


@pytest.mark.parametrize("game", ["all-fives", "sniff"])
def test_exactly_five_tiles_score_as_a_lead(game):
    scored = {}
    for tile in map(str, SETS[6]):
        others = [other for other in ("1-0", "2-0", "3-0", "4-0") if other != tile]
        match = position(game, f"{tile} {others[0]}", " ".join(others[1:3]), play=tile)
        if match.scores[0]:
            scored[tile] = match.scores[0]
    assert scored == {"6-4": 10, "5-5": 10, "5-0": 5, "4-1": 5, "3-2": 5}


def test_a_multiple_of_five_scores_for_whoever_made_it():
    match = position("all-fives", "6-6 0-0", "6-3 1-1", play="6-6")
    assert events_of(match, "6-3 left")[1:] == [Scored(1, 15)]


def test_a_count_of_nothing_is_no_score():
    assert len(events_of(position("all-fives", "6-6 0-0", "6-3 1-1"), "0-0")) == 1


@pytest.mark.parametrize("game", ["block", "draw"])
def test_block_and_draw_score_nothing_in_play(game):
    assert position(game, "5-5 0-0", "6-3 1-1", play="5-5").scores == (0, 0)


FOUR_ARMS = "3-3, 6-3 left, 6-6 left, 5-3 right, 5-5 right, 4-3 up, 4-4 up, 3-1 down"


@pytest.mark.parametrize(
    ("spinner", "play", "count", "points"),
    [
        (True, f"{FOUR_ARMS}, 5-1 down", 35, 35),
        (True, f"{FOUR_ARMS}, 6-1 down", 36, 0),
        (False, "6-4, 6-6 left, 4-4 right", 20, 20),
        (False, "6-5, 6-6 left, 5-5 right", 22, 0),
    ],
)
def test_the_best_play_and_the_highest_count(spinner, play, count, points):
    line = Line(Rules.of("all-fives", 2, {"spinner": spinner}))
    for move in moves(play):
        assert move in line.plays_for(move.tile)
        line = line.after(move)
    assert (line.count, line.rules.game.points_for(line.count)) == (count, points)
