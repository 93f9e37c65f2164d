from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from dominoes_tui.coach import luck
from dominoes_tui.coach.luck import luck_of_deal, luck_of_draw
from dominoes_tui.engine import Action, Match, Rules

from ..bots.tables import position, random_hand


def assert_averages_zero(lucks):
    assert stdev(lucks) > 0.01
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / sqrt(len(lucks))


@pytest.mark.parametrize("seats", [2, 3])
def test_the_luck_of_the_deal_averages_zero_even_for_a_side_that_is_ahead(monkeypatch, seats):
    monkeypatch.setattr(luck, "_PLAYOUTS", 6)
    before = replace(Match.start(Rules.of("block", seats)), scores=(70, 20, 0)[:seats])
    lucks = [luck_of_deal(before, before.deal(before.shuffle(seed))[0]) for seed in range(300)]
    assert_averages_zero([each[0].chance for each in lucks])
    assert_averages_zero([each[0].points for each in lucks])
    assert max(abs(sum(side.chance for side in each)) for each in lucks) < 1e-9


def test_the_luck_of_a_draw_averages_zero_though_having_to_draw_is_bad(monkeypatch):
    monkeypatch.setattr(luck, "_PLAYOUTS", 10)
    rules, chance = Rules.of("draw", 2, {"hand_size": 5, "target": 45}), Random(1)
    positions = (match for _ in range(70) for match in random_hand(rules, chance))
    stuck = [match for match in positions if match.legal_moves() == [Action.DRAW]]
    assert_averages_zero([luck_of_draw(match)[match.turn].chance for match in stuck])


def test_the_one_tile_that_fits_is_a_lucky_draw_and_a_heavy_misfit_is_not():
    def drawing(tile):
        racks = ["1-1 1-0 1-2 3-1 4-1 5-1", "2-2 3-3 3-2 4-2 4-3 0-0"]
        return luck_of_draw(position("draw", racks, "1-1", boneyard=tile))[1].chance

    assert drawing("6-1") > 0 > drawing("6-6")


def test_a_light_varied_rack_against_five_doubles_is_a_lucky_deal():
    dealt = position("block", ["1-0 2-0 3-1 4-0 5-1 6-0 3-2", "6-6 5-5 4-4 3-3 2-2 6-5 5-4"])
    assert luck_of_deal(Match.start(dealt.rules), dealt)[0].chance > 0.05


def test_a_hand_is_played_out_from_the_tile_that_must_be_led():
    dealt = position("all-fives", ["6-6 4-1", "2-0 3-0"], first_lead="highest", target=5)
    free = position("all-fives", ["6-6 4-1", "2-0 3-0"], target=5)
    before = Match.start(dealt.rules)
    assert luck_of_deal(before, dealt)[0].chance < luck_of_deal(before, free)[0].chance - 0.05
