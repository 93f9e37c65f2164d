"""Who wins a blocked hand, what it scores, and who leads next."""

import pytest

from dominoes_tui.engine import Match, Part, Rules, Tile
from dominoes_tui.engine.ending import settle
from tests.positions import after, deal_of, position

BLOCK = "6-6, pass, pass, pass, pass"
WINNER_LEADS = {"teams": True, "next_lead": "winner", "lead_after_block": "winner"}


def blocked(*pips, blocker=0, leader=0, **house):
    """The result when partners are left with these pips by seat."""
    racks = tuple((Tile(1, 0),) * held for held in pips)
    return settle(
        Rules.of("latin", 4, house),
        racks,
        (0, 0),
        blocker,
        blocked=True,
        leader=leader,
        after_tie=False,
    )


@pytest.mark.parametrize(
    ("pips", "house", "winner", "points"),
    [
        ((2, 4, 6, 8), {"hand_scores": "all"}, 0, 20),
        ((2, 4, 8, 6), {"hand_scores": "all"}, None, 0),
        ((4, 3, 4, 30), {}, 0, 33),
        ((4, 3, 4, 30), {"block_winner": "rack"}, 1, 8),
        ((18, 4, 2, 12), {"block_winner": "rack"}, 0, 16),
    ],
)
def test_the_published_blocks(pips, house, winner, points):
    result = blocked(*pips, **house)
    assert (result.winner, result.points) == (winner, points)


def test_a_tie_for_the_lightest_rack_spoils_the_hand_only_between_opponents():
    assert blocked(3, 3, 9, 4, block_winner="rack").winner is None
    assert blocked(9, 3, 4, 3, block_winner="rack").won_by == 1


@pytest.mark.parametrize(
    ("pips", "won_by"), [((6, 1, 1, 5), 3), ((5, 1, 1, 5), 3), ((4, 1, 30, 5), 0)]
)
def test_the_blocker_meets_only_the_next_seat_and_wins_a_tie(pips, won_by):
    result = blocked(*pips, blocker=3, block_winner="blocker")
    assert (result.won_by, result.winner, result.blocker) == (won_by, won_by % 2, 3)


@pytest.mark.parametrize(
    ("block_winner", "pips", "won_by"),
    [
        ("side", (2, 6, 8, 4), [0, 3]),
        ("rack", (9, 3, 3, 4), [2, 1]),
        ("blocker", (5, 1, 1, 5), [0, 3]),
        ("side", (2, 6, 7, 4), [0, 0]),
        ("rack", (9, 3, 4, 3), [1, 1]),
        ("blocker", (6, 1, 1, 5), [3, 3]),
    ],
)
def test_a_level_block_and_no_other_goes_to_the_side_that_led(block_winner, pips, won_by):
    house = {"blocker": 3, "block_winner": block_winner, "block_tie": "leader"}
    assert [blocked(*pips, leader=leader, **house).won_by for leader in (2, 1)] == won_by


@pytest.mark.parametrize(("block_winner", "won_by"), [("side", None), ("blocker", 1)])
def test_a_tie_that_the_leader_is_not_in_goes_as_usual(block_winner, won_by):
    rules = Rules.of("block", 3, {"block_winner": block_winner, "block_tie": "leader"})
    racks = ((Tile(6, 6),), (Tile(3, 0),), (Tile(2, 1),))
    result = settle(rules, racks, (0, 0, 0), 1, blocked=True, leader=0, after_tie=False)
    assert result.won_by == won_by


def test_only_the_hand_straight_after_a_tie_scores_two_however_many_ties_there_were():
    tie, out = (
        ("6-6 3-0", "2-0 1-0", "6-6, pass, pass"),
        ("6-6 6-5", "2-0 1-0", "6-6, pass, 6-5 left"),
    )
    house = {"hand_size": 2, "hand_scores": "one", "replay_two": True, "target": 3}
    match, seen = Match.start(Rules.of("block", 2, house)), []
    for *racks, play in (tie, tie, out, out):
        match = after(match.deal(deal_of(*racks))[0], play)
        seen.append(match.scores[0])
    assert seen == [0, 0, 2, 3]


def test_a_view_knows_that_the_two_points_after_a_tie_win_the_match():
    house = {"hand_scores": "one", "replay_two": True, "target": 2}
    tied = position("block", "6-6 3-0", "2-0 1-0", play="6-6, pass, pass", **house)
    view = after(tied.deal(deal_of("6-6 6-5", "2-0 1-0"))[0], "6-6, pass").view(0)
    assert view.wins(view.plays[0])


def test_subtracting_own_pips_never_takes_a_hand_below_0():
    result = blocked(4, 3, 4, 30, block_winner="rack", subtract_own=True)
    assert result.parts == (Part("pips", 8, 0), Part("own_pips", -33, 1), Part("floor", 25))
    assert (result.winner, result.points) == (1, 0)


def leads(match):
    """Who leads the next hand under various seeds, and whether the tile is fixed."""
    dealt = [match.deal(match.shuffle(seed))[1][0] for seed in range(30)]
    return {each.leader for each in dealt}, dealt[0].highest


@pytest.mark.parametrize(("partner", "leader"), [("2-0 1-0", 3), ("4-0 1-0", 1)])
def test_the_lighter_partner_leads_after_a_block_or_else_the_lower_seat(partner, leader):
    racks = ("6-6 5-5", "3-0 1-1", "4-4 3-3", partner)
    assert leads(position("block", *racks, play=BLOCK, **WINNER_LEADS)) == ({leader}, False)


def test_the_highest_double_leads_after_a_block_that_nobody_won():
    racks = ("6-6 5-5", "3-0 1-1", "2-0 1-0", "4-0 2-2")
    assert leads(position("block", *racks, play=BLOCK, **WINNER_LEADS))[1]


@pytest.mark.parametrize(
    ("house", "expected"),
    [
        ({"next_lead": "winner"}, ({0, 1}, False)),
        ({"next_lead": "winner", "lead_after_block": "highest"}, ({0, 1}, True)),
        ({"next_lead": "rotate", "lead_after_block": "highest"}, ({1}, False)),
    ],
)
def test_the_lead_after_a_block_matters_only_when_the_winner_leads(house, expected):
    match = position("block", "6-6 1-0", "5-5 4-4", play="6-6, pass, pass", **house)
    assert leads(match) == expected
