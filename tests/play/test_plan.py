import random

import pytest

from dominoes_tui.engine import Level, Player, Rules, RulesError
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.play.house import applies
from dominoes_tui.play.plan import FIRST_GAME, OFFERS, Plan
from dominoes_tui.records.settings import RuleSet, SeatChoice, Settings
from dominoes_tui.words.house_rules import HOUSE_RULES, options


def plan_for(offer, settings=None):
    plan = Plan(settings or Settings())
    plan.choose(offer)
    return plan


def next_evening(plan):
    return Plan(plan.remembered(Settings()))


@pytest.mark.parametrize("offer", sorted(OFFERS.keys() - {"sniff", FIRST_GAME}))
def test_a_game_or_way_starts_with_its_own_rules_and_seats(offer):
    assert plan_for(offer).rules() == Rules.of(offer)


def test_sniff_starts_with_three_extra_draws_here_alone_and_no_limit_is_remembered():
    plan = plan_for("sniff")
    assert (plan.rules().extra_draws, Rules.of("sniff").extra_draws) == (3, 0)
    plan.set_rule("extra_draws", 0)
    assert next_evening(plan).rules() == Rules.of("sniff")


def test_a_childs_first_game_is_short_open_and_against_a_beginner():
    plan = plan_for(
        FIRST_GAME, Settings(seats=(SeatChoice("Ann"), SeatChoice("Bo"), SeatChoice("Cy")))
    )
    assert plan.rules().open_racks and (plan.rules().hand_scores, plan.rules().target) == ("one", 3)
    assert [player.bot for player in plan.players] == [None, Level.BEGINNER]
    plan.choose("draw")
    assert [player.name for player in plan.players] == ["Ann", "Bo", "Cy"]
    assert not plan.rules().open_racks


def test_those_who_made_up_a_four_do_not_stay_for_another_game():
    plan = next_evening(plan_for("cuban"))
    assert plan.seats == 4
    plan.choose("draw")
    assert plan.seats == 2


def test_a_computer_player_never_takes_a_name_in_use():
    plan = plan_for("latin", Settings(seats=(SeatChoice("ada"), SeatChoice("Player 2"))))
    plan.set_level(1, Level.EXPERT)
    assert [player.name for player in plan.players] == ["ada", "Lou", "Max", "Kit"]
    plan.set_level(1, None)
    assert plan.players[1] == Player("Player 2")


def test_the_target_follows_a_change_between_pips_and_hands():
    plan = plan_for("jamaican")
    plan.set_rule("hand_scores", "all")
    assert (plan.rules().target, plan.rules().love) == (100, False)
    plan.reset_rules()
    assert plan.rules() == Rules.of("jamaican")


def test_three_who_sit_down_to_cut_throat_get_nine_tiles_each_and_no_double_blank():
    plan = plan_for("cut-throat")
    plan.set_table(3, False)
    for evening in (plan, next_evening(plan)):
        assert (evening.rules().hand_size, len(evening.rules().tiles)) == (9, 27)
    assert not applies("chuchazo", "cut-throat", 3, plan.house)
    plan.set_table(4, False)
    assert plan.rules() == Rules.of("cut-throat")


def test_taking_out_the_double_blank_leaves_racks_that_can_be_dealt():
    plan = plan_for("latin")
    plan.set_rule("double_blank", False)
    assert plan.rules().hand_size == options("hand_size", 4, plan.values)[-1][0] == 6


@pytest.mark.parametrize(
    ("key", "needs"),
    [
        ("capicu_equal_ends", {"capicu": 25}),
        ("first_pass_flat", {"first_pass": 25}),
        ("replay_two", {"hand_scores": "one"}),
    ],
)
def test_a_rule_that_refines_another_is_offered_only_with_it(key, needs):
    assert applies(key, "latin", 4, needs) and not applies(key, "latin", 4, {})


def test_a_saved_set_that_makes_no_sense_changes_nothing():
    plan = plan_for("draw")
    with pytest.raises(RulesError):
        plan.load(RuleSet("block", {"love": True}))
    assert plan.rules() == Rules.of("draw")


def test_whatever_is_clicked_the_plan_can_start_and_comes_back_the_same():
    chance, plan = random.Random(1), Plan(Settings())
    for _ in range(1500):
        step = chance.random()
        if step < 0.1:
            plan.choose(chance.choice(list(OFFERS)))
        elif step < 0.2 and not plan.needs_partners:
            plan.set_table(*chance.choice(((2, False), (3, False), (4, False), (4, True))))
        elif step < 0.23:
            plan.reset_rules()
        elif applies(key := chance.choice([*HOUSE_RULES]), plan.way.name, plan.seats, plan.house):
            plan.set_rule(key, chance.choice(RULE_VALUES[key]))
        again = next_evening(plan)
        assert (again.rules(), again.players) == (plan.rules(), plan.players)


@pytest.mark.parametrize(("typed", "target"), [(None, 500), (211, 211)])
def test_stepping_over_one_point_a_hand_gives_the_target_back(typed, target):
    plan = plan_for("puerto-rican")
    if typed:
        plan.set_rule("target", typed)
    plan.set_rule("hand_scores", "one")
    later = next_evening(plan)
    plan.reset_rules()
    later.reset_rules()
    assert (plan.rules().target, later.rules().target) == (target, 500)
