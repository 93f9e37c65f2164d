from dataclasses import replace

import pytest

from dominoes_tui.engine import IllegalMoveError, Match, Rules, RulesError, Tile
from dominoes_tui.engine.tiles import SETS
from tests.positions import deal_of, position, tiles

GOOD = deal_of("6-5 1-0", "4-3 2-0")


def test_the_set_has_28_tiles_168_pips_and_each_number_on_seven():
    assert len(set(SETS[6])) == 28
    assert sum(tile.pips for tile in SETS[6]) == 168
    assert [sum(number in tile for tile in SETS[6]) for number in range(7)] == [7] * 7


def test_hand_size_decides_the_racks_and_the_rest_is_the_boneyard():
    deal = Match.start(Rules.of("draw", 3, {"hand_size": 6})).shuffle(1)
    assert ([*map(len, deal.racks)], len(deal.boneyard)) == ([6, 6, 6], 10)


def test_a_deal_depends_on_the_seed_and_the_number_of_the_hand():
    match = Match.start(Rules.of("draw"))
    assert match.shuffle(1) == match.shuffle(1)
    assert match.shuffle(1).racks != match.shuffle(2).racks
    assert match.shuffle(1).racks != replace(match, hand_number=1).shuffle(1).racks


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        (deal_of("6-5 1-0", "4-3 2-0", "1-1 2-2"), "3 racks for 2 players"),
        (deal_of("6-5 1-0", "4-3"), "seat 1 is dealt 1 tiles"),
        (replace(GOOD, boneyard=GOOD.boneyard[1:]), "0-0 is missing"),
        (replace(GOOD, boneyard=GOOD.boneyard + tiles("6-5")), "6-5 is in the deal 2 times"),
        (replace(GOOD, boneyard=(*GOOD.boneyard, Tile(7, 7))), "not in a double-six set"),
        (replace(GOOD, leader=2), "seat from 0 to 1"),
        (replace(GOOD, leader=-1), "seat from 0 to 1"),
    ],
)
def test_a_deal_must_be_one_whole_set_shared_out_by_the_rules(deal, reason):
    with pytest.raises(RulesError, match=reason):
        Match.start(Rules.of("sniff", 2, {"hand_size": 2})).deal(deal)


def test_there_is_no_deal_in_the_middle_of_a_hand():
    with pytest.raises(IllegalMoveError, match="not finished"):
        position("draw", "6-5 1-0", "4-3 2-0").deal(GOOD)
