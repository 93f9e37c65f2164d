from tests.positions import position

BLOCK = "6-6, pass, pass, pass, pass"


def test_seats_0_and_2_score_for_one_side_and_1_and_3_for_the_other():
    racks = ("5-5 1-1", "5-0 2-2", "4-0 3-3", "6-4 6-6")
    assert position("all-fives", *racks, play="5-5, 5-0 left", teams=True).scores == (10, 10)
    assert position("all-fives", *racks, leader=3, play="6-4", teams=True).scores == (0, 10)


def test_one_partner_goes_out_and_the_others_pips_do_not_score():
    match = position("block", "6-6", "5-4", "1-1", "2-1", leader=2, play="1-1", teams=True)
    assert (match.hand.result.winner, match.scores) == (0, (9 + 3, 0))


def test_subtract_own_does_not_apply_to_a_domino():
    match = position("block", "1-1", "5-4", "6-6", "2-1", play="1-1", teams=True, subtract_own=True)
    assert match.scores == (9 + 3, 0)


def test_a_block_compares_the_partners_pips_together():
    racks = ("6-6 0-0", "2-0 3-0", "5-5 5-4", "1-1 2-2")
    assert position("block", *racks, play=BLOCK, teams=True).scores == (0, 19)
    assert position("block", *racks, play=BLOCK, teams=True, subtract_own=True).scores == (0, 8)


def test_sides_that_tie_score_nothing():
    match = position("block", "6-6 0-0", "2-0 3-0", "5-5 1-0", "1-1 2-2", play=BLOCK, teams=True)
    assert (match.hand.result.winner, match.scores) == (None, (0, 0))


def test_the_partner_who_went_out_leads_next():
    house = {"teams": True, "next_lead": "winner"}
    match = position("block", "6-6", "5-4", "1-1", "2-1", leader=2, play="1-1", **house)
    assert {match.shuffle(seed).leader for seed in range(10)} == {2}
