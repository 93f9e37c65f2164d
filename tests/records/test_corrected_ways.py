"""Files written before three ways to play were corrected. They never change."""

import shutil
from pathlib import Path

import pytest

from dominoes_tui.engine import Rules
from dominoes_tui.engine.rules import way_of
from dominoes_tui.play.plan import Plan
from dominoes_tui.records import dump_record, load_record
from dominoes_tui.records.history import saved_matches
from dominoes_tui.records.settings import load_settings
from dominoes_tui.training.analysis import Analysis
from dominoes_tui.words.ways import offer_title
from tests.records.saves import saved

FOLDER = Path(__file__).parents[1] / "fixtures" / "before-corrections"


@pytest.mark.parametrize(
    ("way", "title", "scores"),
    [
        ("dominican", "Dominican", (28, 0)),
        ("puerto-rican", "Puerto Rican", (128, 0)),
        ("cut-throat", "Cut-throat", (0, 1, 0)),
    ],
)
def test_a_match_saved_before_keeps_its_rules_scores_and_name(way, title, scores):
    data = (FOLDER / f"{way}.json").read_bytes()
    assert dump_record(load_record(saved("a.json", data))) == data
    assert [(offer_title(match.way), match.scores) for match in saved_matches()] == [
        (title, scores)
    ]
    assert [match.game for match in Analysis().matches] == [way]


def test_a_match_saved_before_with_several_house_rules_keeps_its_name():
    house = {"hand_size": 7, "double_blank": True, "love": False, "key_bone": 0}
    assert way_of(Rules.of("cut-throat", 3, house)).name == "cut-throat"


@pytest.fixture
def settings(home):
    home.mkdir()
    shutil.copy(FOLDER / "settings.json", home)
    return load_settings()


def test_the_house_rules_last_chosen_lie_on_top_of_the_corrected_way(settings):
    plan = Plan(settings)
    assert plan.rules() == Rules.of("cut-throat", 3, {"chuchazo": 1, "double_blank": True})
    plan.choose("dominican")
    assert plan.rules() == Rules.of("dominican", 4, {"capicu": 30})


def test_a_set_of_rules_named_before_deals_and_scores_as_it_did(settings):
    plan = Plan(settings)
    plan.load(settings.rule_sets["Yard"])
    assert (plan.offer, plan.rules().hand_size, len(plan.rules().tiles)) == ("cut-throat", 7, 28)
    plan.load(settings.rule_sets["Abuela"])
    assert plan.rules() == Rules.of("dominican", 4, {"capicu": 30, "capicu_equal_ends": False})


def test_a_set_of_rules_named_now_has_the_correction(settings):
    plan = Plan(settings)
    plan.choose("dominican")
    plan.load(plan.rule_set())
    assert plan.rules().capicu_equal_ends


def test_three_cut_throat_players_may_still_ask_for_a_chuchazo():
    rules = Rules.of("cut-throat", 3, {"chuchazo": 1})
    assert (rules.chuchazo, rules.double_blank, rules.hand_size) == (1, True, 9)
