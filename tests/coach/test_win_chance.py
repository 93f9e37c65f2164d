from itertools import islice
from random import Random

import pytest

from dominoes_tui.coach.grading import advise
from dominoes_tui.coach.likeness import nearest_game
from dominoes_tui.coach.win_chance import FITS, Prospect, between_hands, typical_score
from dominoes_tui.engine import Rules
from dominoes_tui.engine.ways import CHOICES

from ..bots.tables import random_hand, to_move

TABLES = {name: Rules.of(name) for name in CHOICES} | {
    "three": Rules.of("draw", 3),
    "four": Rules.of("fives-and-threes", 4),
    "hands-won": Rules.of("draw", 2, {"hand_scores": "one", "target": 3}),
    "finish-hand": Rules.of("all-fives", 3, {"finish_hand": True}),
    "endless": Rules.of("all-fives", 2, {"hand_size": 1, "entry": 15}),
}


@pytest.fixture(params=TABLES.values(), ids=TABLES)
def rules(request):
    return request.param


def test_the_sides_share_the_match_and_every_point_helps(rules):
    others = (0,) * (rules.sides - 1)
    chances = [between_hands(rules, (own, *others), 0) for own in range(rules.target + 1)]
    assert chances[0] == pytest.approx(1 / rules.sides)
    assert chances == sorted(set(chances))
    assert chances[-1] == 1
    scores = (rules.target - 1, rules.target // 2, 0, 1)[: rules.sides]
    shares = [between_hands(rules, scores, side) for side in range(rules.sides)]
    assert sum(shares) == pytest.approx(1)


@pytest.mark.usefixtures("little_effort")
def test_a_first_hand_is_far_from_settling_the_match(rules):
    for match in islice(random_hand(rules, Random(1)), 3 if rules.hand_size > 1 else 0):
        assert abs(advise(to_move(match)).win - 1 / rules.sides) < 0.3


def test_under_love_a_lead_is_worth_only_the_run_it_needs():
    jamaican = Rules.of("jamaican")
    chances = [between_hands(jamaican, (won, 0), 0) for won in (3, 4, 5)]
    assert chances == [9 / 16, 5 / 8, 3 / 4]
    assert between_hands(jamaican, (5, 1), 0) == 1 / 2


def test_a_hand_that_is_played_out_past_the_target_goes_to_the_highest():
    rules = TABLES["finish-hand"]
    assert [between_hands(rules, (155, 170, 0), side) for side in range(3)] == [0, 1, 0]
    assert [between_hands(rules, (155, 155, 0), side) for side in range(3)] == [0.5, 0.5, 0]


def test_a_lead_is_measured_against_what_a_hand_can_score():
    plain, rich = (Rules.of("block", 2, {"capicu": bonus}) for bonus in (0, 100))
    assert typical_score(TABLES["hands-won"]) == 1
    assert between_hands(plain, (40, 0), 0) > between_hands(rich, (40, 0), 0) + 0.05


def test_playouts_are_marked_down_only_where_they_disagree():
    rules = Rules.of("draw")
    sure, open_ = (Prospect.of(rules, ends, 0) for ends in ([(20, 0)] * 2, [(20, 0), (0, 20)]))
    assert sure.chance(rules) == between_hands(rules, (20, 0), 0)
    assert 0.4 < open_.chance(rules) < 0.5


def test_one_bad_playout_in_a_hundred_marks_a_move_down_only_a_little():
    rules = Rules.of("draw")
    nearly_sure = Prospect.of(rules, [(100, 0)] * 99 + [(0, 100)], 0)
    assert 0.95 < nearly_sure.chance(rules) < 0.99


def test_every_game_is_most_like_itself():
    assert [nearest_game(Rules.of(game)) for game in FITS] == [*FITS]


def test_the_lumps_are_those_that_the_model_was_fitted_with():
    """If they move, fit and calibrate again."""
    lumps = [typical_score(Rules.of(game)) for game in FITS]
    assert lumps == pytest.approx([15.67, 25.49, 12.55, 12.6, 2.97], rel=0.02)
