from dataclasses import replace

import pytest

from dominoes_tui.engine import CalledMuggins, IllegalMoveError, MatchEnded, Scored, parse_move
from tests.positions import after, assert_refused, events_of, legal, position


def claiming(play, *racks, **more):
    return position("all-fives", *racks or ("5-5 1-0", "5-4 2-0"), play=play, claim=True, **more)


def test_the_right_call_scores():
    assert claiming("5-5 call 10").scores == (10, 0)


@pytest.mark.parametrize("play", ["5-5", "5-5 call 5", "5-5 call 15", "5-5 call 0"])
def test_points_not_rightly_called_go_to_the_next_seat_if_it_calls_muggins(play):
    match = claiming(play)
    assert match.scores == (0, 0)
    assert events_of(match, "muggins") == [CalledMuggins(1, right=True), Scored(1, 10)]


def test_muggins_keeps_the_turn_and_is_called_once():
    match = claiming("5-5, muggins")
    assert (match.turn, match.scores) == (1, (0, 10))
    assert_refused(match, "muggins", "only right after a play")


@pytest.mark.parametrize("play", ["1-0", "1-0 call 5", "5-5 call 10"])
def test_a_wrong_call_of_either_kind_gains_nothing(play):
    match = claiming(play)
    assert events_of(match, "muggins") == [CalledMuggins(1, right=False)]
    assert after(match, "muggins").scores == match.scores == (10 * ("10" in play), 0)


@pytest.mark.parametrize(("drawing", "move"), [("any-time", "draw"), ("never", "pass")])
def test_muggins_must_come_first_in_the_turn(drawing, move):
    match = claiming(f"5-5, {move}", "5-5 1-0", "4-4 2-0", drawing=drawing)
    assert_refused(match, "muggins", "only right after a play")


def test_missed_points_are_gone_once_the_next_tile_is_laid():
    assert claiming("5-5, 5-4 left, muggins").scores == (0, 0)


def test_a_player_who_must_pass_may_call_first():
    match = claiming("5-5", "5-5 1-0", "4-4 2-0", drawing="never")
    assert legal(match) == {"muggins", "pass"}
    assert legal(after(match, "muggins")) == {"pass"}


def test_muggins_can_be_called_on_the_tile_that_ends_the_hand():
    match = claiming("5-5", "5-5", "4-1", "0-0")
    assert (match.turn, match.challenger, match.scores) == (None, 1, (5, 0, 0))
    assert after(match, "muggins").scores == (5, 10, 0)


def test_the_next_deal_ends_the_chance():
    match = claiming("5-5", "5-5", "4-1")
    assert_refused(match.deal(match.shuffle(1))[0], "muggins", "only right after a play")


@pytest.mark.parametrize("racks", [("5-5 1-0", "5-4 2-0"), ("5-5", "4-1")])
def test_such_points_can_win_the_match(racks):
    match = claiming("5-5", *racks, scores=(0, 140))
    assert events_of(match, "muggins")[1:] == [Scored(1, 10), MatchEnded(1)]


def test_there_is_no_call_once_leftover_pips_have_won_the_match():
    match = claiming("5-5", "5-5", "4-1", scores=(145, 140))
    assert (match.winner, match.challenger) == (0, None)
    assert_refused(match, "muggins", "the match is over")


def test_the_moves_on_offer_give_no_sign_that_a_play_scored():
    assert "muggins" in legal(claiming("5-5")) & legal(claiming("1-0"))


@pytest.mark.parametrize("move", ["muggins", "5-4 left call 15"])
def test_there_are_no_calls_without_the_rule(move):
    match = position("all-fives", "5-5 1-0", "5-4 2-0", play="5-5")
    assert_refused(match, move, "only under the claim rule")


@pytest.mark.parametrize("call", [-5, 10_000])
def test_a_call_that_no_record_could_hold_is_refused(call):
    with pytest.raises(IllegalMoveError, match="a call must be a number from 0 to 9999"):
        claiming("").play(replace(parse_move("5-5"), call=call))
