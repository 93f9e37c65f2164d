"""What a hand scores, and winning to love."""

from pathlib import Path

from dominoes_tui.engine import Part, Wiped
from dominoes_tui.records import load_record
from dominoes_tui.records.ledger import Ledger
from tests.positions import after, events_of, position

LOVE = {"hand_scores": "one", "love": True, "target": 6, "next_lead": "winner"}


def test_all_pips_counts_the_partners_too():
    racks = ("1-0", "6-6", "5-5", "6-4")
    result = position("block", *racks, play="1-0", teams=True, hand_scores="all").hand.result
    assert (result.points, result.parts) == (32, (Part("pips", 22, 1), Part("pips", 10, 0)))


def test_a_hand_may_be_worth_one_point_whatever_is_left():
    assert position("block", "1-0", "6-6", play="1-0", hand_scores="one").scores == (1, 0)


def test_when_every_side_has_points_all_go_back_to_0_and_the_highest_double_leads():
    match = position("block", "1-0", "6-6", scores=(0, 5), **LOVE)
    assert events_of(match, "1-0")[-1] == Wiped((1, 5))
    match = after(match, "1-0")
    assert match.scores == (0, 0)
    assert match.deal(match.shuffle(1))[1][0].highest


def test_one_player_on_love_keeps_the_others_scores_standing():
    match = position("block", "1-0", "6-6", "5-5", play="1-0", scores=(5, 3, 0), **LOVE)
    assert (match.scores, match.winner) == ((6, 3, 0), 0)


def test_the_wipe_comes_before_the_target_is_looked_at():
    match = position("block", "1-0", "6-6", scores=(0, 1), early_hands=True, **LOVE)
    assert not match.view(0).wins(match.legal_moves()[0])
    assert (after(match, "1-0").scores, after(match, "1-0").winner) == ((0, 0), None)


def test_a_block_that_nobody_wins_counts_as_scored():
    racks = ("6-6 3-0", "2-1 0-0")
    assert position("block", *racks, play="6-6, pass, pass", scores=(1, 2), **LOVE).scores == (0, 0)


def test_the_sheet_follows_a_wipe():
    sheet = Ledger.of(load_record(Path(__file__).parents[1] / "cases/more-rules/love.json"))
    assert [(row.totals, row.wiped) for row in sheet.rows] == [
        ([1, 0], None),
        ([0, 0], Wiped((1, 1))),
    ]
