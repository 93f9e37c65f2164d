import pytest

from dominoes_tui.engine import MatchEnded, Passed, Rules, Scored
from tests.positions import after, events_of, position

GAME = "fives-and-threes"


def test_each_whole_three_and_five_in_the_count_is_a_point():
    points = {count: Rules.of(GAME).game.points_for(count) for count in range(23)}
    scoring = {3: 1, 5: 1, 6: 2, 9: 3, 10: 2, 12: 4, 15: 8, 18: 6, 20: 4, 21: 7}
    assert {count: worth for count, worth in points.items() if worth} == scoring


def test_fifteen_scores_eight():
    assert position(GAME, "6-6 0-0", "6-3 1-1", play="6-6, 6-3 left").scores == (4, 8)


@pytest.mark.parametrize(("last", "points"), [("6-6", 4 + 1), ("1-1", 1)])
def test_going_out_adds_a_point_and_no_pips_are_counted(last, points):
    match = position(GAME, last, "5-4")
    _, scored, ended = events_of(match, last)
    assert (scored, ended.winner, ended.points) == (Scored(0, points), 0, 0)
    assert after(match, last).scores == (points, 0)


def test_a_blocked_hand_has_no_winner():
    match = position(GAME, "1-1 0-0", "5-4 6-6", play="1-1, pass, pass")
    assert (match.hand.result.winner, match.scores) == (None, (0, 0))


@pytest.mark.parametrize(
    ("before", "then", "winner"), [(56, 60, None), (57, 61, 0), (58, 58, None)]
)
def test_the_target_must_be_hit_exactly(before, then, winner):
    match = position(GAME, "6-6 0-0", "6-3 1-1", scores=(before, 0), play="6-6")
    assert (match.scores[0], match.winner) == (then, winner)


def test_the_going_out_point_can_win():
    match = position(GAME, "6-6", "5-4", scores=(56, 0))
    assert events_of(match, "6-6")[1:] == [Scored(0, 5), MatchEnded(0)]


@pytest.mark.parametrize("before", [57, 60], ids=["the count would hit", "going out would hit"])
def test_a_last_play_that_overshoots_in_total_scores_nothing(before):
    match = position(GAME, "6-6", "5-4", scores=(before, 0), play="6-6")
    assert (match.scores, match.hand.result.reason) == ((before, 0), "domino")


def test_the_first_partner_to_finish_does_not_go_out():
    match = position(GAME, "1-1", "5-4", "2-1", "6-6", play="1-1", teams=True)
    assert (match.scores, match.turn) == ((0, 0), 1)


def test_the_second_partner_goes_out():
    match = position(GAME, "1-1", "5-4", "2-1", "6-6", play="1-1, pass, 2-1 left", teams=True)
    assert (match.scores, match.hand.result.went_out) == ((1, 0), 2)


def test_an_empty_seat_is_skipped_and_need_not_pass_for_a_block():
    match = position(GAME, "1-1", "5-4", "3-2", "6-6", play="1-1, pass, pass, pass", teams=True)
    assert [event.seat for event in match.hand.log if isinstance(event, Passed)] == [1, 2, 3]
    assert match.hand.result.reason == "blocked"


def test_play_goes_on_past_two_empty_seats():
    match = position(GAME, "1-1", "2-1", "5-4", "6-6", play="1-1, 2-1 left, pass", teams=True)
    assert match.turn == 3
    assert after(match, "pass").hand.result.reason == "blocked"


def test_the_turn_skips_an_empty_seat():
    play = "1-1, pass, pass, 2-1 left"
    assert position(GAME, "1-1", "4-2", "5-5", "2-1", play=play, teams=True).turn == 1
