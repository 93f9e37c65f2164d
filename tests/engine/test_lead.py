import pytest

from dominoes_tui.engine import DominoesError, Match, Rules, RulesError
from tests.positions import assert_refused, deal_of, legal, position

SEEDS = range(40)


def won_by_seat_1(next_lead):
    racks = ("6-5 1-1", "3-2 2-0", "4-4 6-6")
    return position(
        "block", *racks, leader=1, play="3-2, pass, pass, 2-0 right", next_lead=next_lead
    )


def next_leaders(match):
    return {match.shuffle(seed).leader for seed in SEEDS}


@pytest.mark.parametrize(
    ("other", "holder", "lead"),
    [
        ("2-2 6-5", "3-3 1-0", "3-3"),
        ("6-5 6-4", "0-0 6-3", "0-0"),
        ("6-1 2-0", "5-4 1-0", "5-4"),
        ("5-4 2-0", "6-3 1-0", "6-3"),
    ],
    ids=["highest double", "any double first", "then most pips", "then the higher end"],
)
def test_the_holder_of_the_highest_tile_must_lead_it(other, holder, lead):
    match = position("block", other, holder, leader=1, first_lead="highest")
    assert (match.turn, legal(match)) == (1, {lead})
    assert_refused(match, holder.split()[1], f"the lead must be the highest .*{lead}")
    with pytest.raises(DominoesError, match="the leader must be seat 1"):
        position("block", other, holder, leader=0, first_lead="highest")


def test_by_lot_any_seat_may_lead_and_with_any_tile():
    assert next_leaders(Match.start(Rules.of("sniff", 4))) == {0, 1, 2, 3}
    assert legal(position("sniff", "2-1 3-3", "6-6 5-5")) == {"2-1", "3-3"}


def test_next_lead_highest_holds_even_when_the_first_went_by_lot():
    match, racks = won_by_seat_1("highest"), ("1-0 2-0", "3-0 4-0", "5-5 6-0")
    assert legal(match.deal(deal_of(*racks, leader=2))[0]) == {"5-5"}
    with pytest.raises(RulesError, match="seat 2"):
        match.deal(deal_of(*racks, leader=1))


@pytest.mark.parametrize(
    ("rule", "leaders"), [("winner", {1}), ("rotate", {2}), ("lot", {0, 1, 2})]
)
def test_the_other_next_leads_choose_a_seat_that_may_lead_any_tile(rule, leaders):
    match = won_by_seat_1(rule)
    assert next_leaders(match) == leaders
    assert len(match.deal(match.shuffle(1))[0].legal_moves()) == 2


@pytest.mark.parametrize("rule", ["winner", "rotate"])
def test_a_deal_with_the_wrong_next_leader_is_refused(rule):
    with pytest.raises(RulesError, match=rule):
        won_by_seat_1(rule).deal(deal_of("1-0 2-0", "3-0 4-0", "5-5 6-0", leader=0))


def test_the_winner_is_whoever_went_out_and_not_whoever_led():
    play = "6-5, 5-4 right, pass, 4-3 right"
    assert next_leaders(position("block", "6-5 1-1", "5-4 4-3", play=play, next_lead="winner")) == {
        1
    }


def test_rotation_goes_from_the_last_seat_to_the_first():
    match = position("block", "1-1", "2-2", "3-3", leader=2, play="3-3", next_lead="rotate")
    assert next_leaders(match) == {0}


def test_after_a_blocked_hand_the_winners_lead_goes_by_lot():
    match = position("block", "6-6 1-0", "5-4 3-2", play="6-6, pass, pass", next_lead="winner")
    assert match.hand.result.winner == 0
    assert next_leaders(match) == {0, 1}


@pytest.mark.parametrize(
    ("move", "rule"),
    [("draw", "nobody draws before the lead"), ("pass", "cannot pass"), ("2-1 left", "no end")],
)
def test_a_hand_can_only_begin_with_a_lead(move, rule):
    assert_refused(position("sniff", "2-1 3-3", "6-6 5-5"), move, rule)
