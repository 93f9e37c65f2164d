import pytest

from dominoes_tui.engine import Rules
from tests.positions import assert_refused, position, random_record, tiles

BLOCK = "6-6, pass, pass, pass"


def outcome(match):
    result = match.hand.result
    return result.reason, result.winner, result.points


def test_going_out_scores_the_pips_of_all_opponents():
    match = position("block", "6-6", "5-4", "2-1", play="6-6")
    assert (outcome(match), match.scores) == (("domino", 0, 12), (12, 0, 0))
    assert match.hand.result.racks == ((), tiles("5-4"), tiles("2-1"))


def test_between_hands_nobody_moves():
    match = position("block", "6-6", "6-4", play="6-6")
    assert (match.turn, match.legal_moves()) == (None, [])
    assert_refused(match, "6-4 left", "the hand is over")


def test_a_hand_is_blocked_only_when_everyone_has_passed():
    racks = ("6-6 5-4", "1-0 2-0", "3-3 4-0")
    assert position("block", *racks, play="6-6, pass, pass").turn == 0
    assert outcome(position("block", *racks, play=BLOCK)) == ("blocked", 1, 9 + 10)


def test_the_passes_must_come_in_a_row():
    match = position("block", "6-6 6-5 1-1", "1-0 2-0 3-0", play="6-6, pass, 6-5 left, pass")
    assert match.turn == 0


def test_subtract_own_takes_off_the_winners_pips():
    match = position("block", "6-6 5-4", "1-0 2-0", "3-3 4-0", play=BLOCK, subtract_own=True)
    assert match.scores == (0, 9 + 10 - 3, 0)


def test_a_tie_for_fewest_scores_nothing():
    match = position("block", "6-6 2-1", "1-0 2-0", "3-3 4-0", play=BLOCK)
    assert (outcome(match), match.scores) == (("blocked", None, 0), (0, 0, 0))


def test_a_tie_among_the_losers_does_not_matter():
    assert position("block", "6-6 5-5", "1-0 2-0", "3-3 4-0", play=BLOCK).scores == (0, 20, 0)


@pytest.mark.parametrize(
    ("left", "pips", "rounded"), [("2-0", 2, 0), ("2-1", 3, 5), ("5-5", 10, 10), ("6-6", 12, 10)]
)
def test_round_to_five_goes_to_the_nearest(left, pips, rounded):
    assert position("draw", "1-1", left, play="1-1").scores == (pips, 0)
    assert position("draw", "1-1", left, play="1-1", round_to_five=True).scores == (rounded, 0)


def test_the_total_is_rounded_once_and_not_rack_by_rack():
    assert position("all-fives", "1-1", "6-0", "4-3", play="1-1").scores == (15, 0, 0)


def test_rounding_comes_after_subtracting():
    house = {"subtract_own": True, "round_to_five": True}
    match = position("block", "6-6 2-1", "5-4 2-0", play="6-6, pass, pass", **house)
    assert (match.hand.result.pips, match.scores) == (11 - 3, (10, 0))


def test_the_fewest_pips_are_found_before_rounding():
    match = position("block", "6-6 4-2", "3-0 1-1", play="6-6, pass, pass", round_to_five=True)
    assert outcome(match) == ("blocked", 1, 5)


def test_a_blocked_draw_hand_with_no_boneyard_leaves_an_even_number_of_pips():
    rules = Rules.of("draw", 4, {"hand_size": 7})
    hands = [random_record(seed, rules, most_hands=1).match().hand for seed in range(60)]
    blocked = [hand for hand in hands if hand.result.reason == "blocked"]
    assert len(blocked) > 5
    assert {sum(tile.pips for rack in hand.racks for tile in rack) % 2 for hand in blocked} == {0}
