import pytest

from dominoes_tui.engine import HandEnded, IllegalMoveError, MatchEnded, Played, Scored
from tests.positions import after, assert_refused, events_of, position


@pytest.mark.parametrize(("target", "winner"), [(8, 0), (9, 0), (10, None)])
def test_reaching_or_passing_the_target_wins(target, winner):
    assert position("block", "6-6", "5-4", play="6-6", target=target).winner == winner


def test_leftover_pips_end_the_hand_and_then_the_match():
    events = events_of(position("block", "6-6", "5-4", scores=(95, 99)), "6-6")
    assert [*map(type, events)] == [Played, HandEnded, MatchEnded]


def test_the_match_is_won_in_the_middle_of_a_hand():
    match = position("all-fives", "5-5 1-0", "5-4 2-0", scores=(145, 0), play="5-5")
    assert (match.winner, match.scores, match.turn, match.legal_moves()) == (0, (155, 0), None, [])
    assert_refused(match, "5-4 left", "the match is over")
    with pytest.raises(IllegalMoveError, match="the match is over"):
        match.deal(match.shuffle(1))


def test_a_last_tile_that_wins_the_match_leaves_the_pips_uncounted():
    match = position("all-fives", "5-5", "6-6", scores=(140, 0))
    assert events_of(match, "5-5")[1:] == [Scored(0, 10), MatchEnded(0)]
    assert after(match, "5-5").scores == (150, 0)


def test_a_last_tile_that_falls_short_scores_and_then_takes_the_pips():
    match = position("all-fives", "5-5", "6-6", scores=(100, 0), play="5-5")
    assert match.deal(match.shuffle(1))[0].scores == (100 + 10 + 10, 0)
