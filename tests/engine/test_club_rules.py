"""Getting on the board, and playing the last hand out."""

import pytest

from dominoes_tui.engine import Action, CalledMuggins, MatchEnded, Part, parse_move
from tests.positions import after, assert_refused, events_of, legal, position


@pytest.mark.parametrize(
    ("lead", "before", "points"), [("3-2", 0, 0), ("6-4", 0, 10), ("3-2", 10, 5)]
)
def test_a_first_score_must_be_worth_the_entry(lead, before, points):
    match = position("all-fives", f"{lead} 1-0", "1-1 2-0", scores=(before, 0), entry=10)
    assert match.view(0).points(parse_move(lead)) == points
    assert after(match, lead).scores == (before + points, 0)


def test_a_hand_is_weighed_after_rounding_and_one_worth_too_little_still_has_its_winner():
    assert position("all-fives", "1-0", "4-4", play="1-0", entry=10).scores == (10, 0)
    result = position("all-fives", "1-0", "4-3", play="1-0", entry=10).hand.result
    assert (result.winner, result.points, result.parts[-1]) == (0, 0, Part("entry", -5))


def test_a_last_tile_that_gets_on_the_board_lets_a_small_hand_score():
    assert position("all-fives", "6-4", "4-3", play="6-4", entry=10).scores == (15, 0)


@pytest.mark.parametrize(
    ("scores", "right", "taken"), [((10, 10), True, 5), ((10, 0), True, 0), ((0, 10), False, 0)]
)
def test_muggins_takes_only_what_both_sides_could_have_scored(scores, right, taken):
    racks = ("3-2 1-0", "1-1 2-0")
    match = position("all-fives", *racks, play="3-2", scores=scores, entry=10, claim=True)
    assert match.view(1).muggins == taken
    assert events_of(match, "muggins")[0] == CalledMuggins(1, right)
    assert after(match, "muggins").scores == (scores[0], scores[1] + taken)


def test_with_finish_hand_the_highest_score_wins_once_the_hand_is_over():
    racks = ("5-5 6-6", "5-0 1-0")
    match = position("all-fives", *racks, target=10, finish_hand=True, drawing="never")
    assert not match.view(0).wins(parse_move("5-5"))
    match = after(match, "5-5, 5-0 left, pass")
    assert (match.scores, match.winner) == ((10, 10), None)
    assert match.view(1).wins(parse_move("1-0 left")) is False  # The 0-0 would round to nothing.
    assert after(match, "1-0 left").winner == 1


def test_a_tie_for_the_highest_plays_on():
    match = position("all-fives", "5-5", "1-0", scores=(0, 10), target=10, finish_hand=True)
    match = after(match, "5-5")
    assert (match.scores, match.winner) == ((10, 10), None)
    assert match.deal(match.shuffle(1))[0].turn is not None


def last_tile_uncalled(**more):
    house = {"target": 10, "finish_hand": True, "claim": True, **more}
    return position("all-fives", "5-5", "6-4", play="5-5", scores=(0, 5), **house)


def test_the_match_waits_for_muggins_on_the_last_tile():
    match = last_tile_uncalled()
    assert (match.scores, match.winner, match.turn) == ((10, 5), None, None)
    assert match.last_call and legal(match) == {"pass", "muggins"}
    assert match.view(1).wins(Action.MUGGINS)
    assert after(match, "muggins").winner == 1


def test_passing_or_dealing_lets_the_last_call_go():
    match = last_tile_uncalled()
    assert events_of(match, "pass") == [MatchEnded(0)]
    assert match.deal(match.shuffle(1)) == match.play("pass")


def test_there_is_no_pass_after_a_hand_that_cannot_end_the_match():
    assert_refused(last_tile_uncalled(target=50), "pass", "the hand is over")


def test_an_outcome_is_the_same_whether_or_not_the_play_scores():
    racks, play = ("3-2 1-0", "1-1 2-0"), parse_move("3-2")
    views = [position("all-fives", *racks, claim=True, entry=n).view(0) for n in (0, 10)]
    assert [view.points(play) for view in views] == [5, 0]
    assert views[0].outcome(play) == views[1].outcome(play)


def test_under_claim_a_double_and_a_plain_end_of_one_number_are_still_told_apart():
    racks = ("2-2 1-3 2-6", "2-1 3-2 0-0")
    play = "2-2, 2-1 right, 1-3 right, 3-2 right"
    view = position("all-fives", *racks, play=play, claim=True, spinner=False).view(0)
    assert len({view.outcome(play) for play in view.plays}) == 2
