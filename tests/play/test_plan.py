import random

import pytest

from dominoes_tui.engine import Level, Player, Rules, RulesError
from dominoes_tui.engine.house_rule import Fault, Requirement, RuleRefusedError
from dominoes_tui.engine.players import check_typed
from dominoes_tui.play.house import out_of_play, starting_rules
from dominoes_tui.play.names import names_in_order
from dominoes_tui.play.opponents import offered_levels
from dominoes_tui.play.plan import FIRST_GAME, OFFERS, Company, Plan
from dominoes_tui.records.settings import RuleSet, SeatChoice, Settings
from dominoes_tui.words.house_rules import RULE_WORDS, options, refusal


def plan_for(offer, settings=None):
    plan = Plan(settings or Settings())
    plan.choose(offer)
    return plan


def table_of(names, offer="draw"):
    return plan_for(offer, Settings(seats=tuple(map(SeatChoice, names.split()))))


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
    assert plan.changes == {"extra_draws": 0}
    plan.reset_rules()
    assert next_evening(plan).rules().extra_draws == 3


@pytest.mark.parametrize("offer", OFFERS)
def test_no_rule_counts_as_changed_until_somebody_changes_it(offer):
    plan = plan_for(offer)
    for company in Company:
        assert plan.changes == {}
        plan.set_company(company)


def seating(plan):
    return " v ".join("+".join(player.name for player in side) for side in plan.sides)


@pytest.mark.parametrize(
    ("offer", "names", "tables"),
    [
        ("draw", "Ann Bo", ["Ann v Ada", "Ann+Bo v Ada+Max", "Ann v Bo"]),
        ("draw", "Ann Bo Cy", ["Ann v Ada", "Ann+Bo v Cy+Ada", "Ann v Bo v Cy"]),
        ("latin", "Ann Bo", ["Ann+Max v Ada+Kit", "Ann+Bo v Ada+Max", "Ann+Ada v Bo+Max"]),
    ],
)
def test_each_company_seats_the_same_people_its_own_way(offer, names, tables):
    plan = table_of(names, offer)
    for company, table in zip(("computer", "partners", "together"), tables, strict=True):
        plan.set_company(Company(company))
        assert seating(plan) == table


def test_someone_who_stood_up_and_has_a_seat_again_is_not_seated_twice():
    plan = table_of("Ann Bo")
    plan.set_company(Company.COMPUTER)
    plan.set_level(1, None)
    plan.rename(1, "Bo")
    plan.set_company(Company.TOGETHER)
    assert seating(plan) == "Ann v Bo"


def test_partners_are_still_partners_in_another_game_on_another_evening():
    plan = plan_for("cuban")
    plan.set_company(Company.PARTNERS)
    plan = next_evening(plan)
    plan.choose("draw")
    assert seating(plan) == "Player 1+Player 2 v Ada+Max"


def test_the_master_is_offered_only_where_it_is_stronger_or_already_seated():
    for offer in OFFERS:
        plan = plan_for(offer)
        assert plan.levels == list(offered_levels(plan.rules()))
        plan.set_level(1, Level.MASTER)
        assert Level.MASTER in plan.levels


@pytest.mark.parametrize(
    ("offer", "rule", "value", "reason"),
    [
        ("block", "love", True, Requirement.ONE_POINT),
        ("block", "teams", True, Requirement.FOUR_PLAYERS),
        ("block", "spinner", True, Fault.FIXED_BY_GAME),
        ("draw", "extra_draws", 2, Requirement.DRAWING_AT_WILL),
        ("jamaican", "target", 50, Requirement.LOW_TARGET),
        ("latin", "hand_size", 8, Fault.TOO_FEW_TILES),
        ("puerto-rican", "double_blank", False, Requirement.DOUBLE_BLANK),
        ("draw", "reserve", 9, Fault.BAD_VALUE),
        ("draw", "resreve", 1, Fault.UNKNOWN_RULE),
    ],
)
def test_a_refused_rule_has_a_reason_in_words_and_changes_nothing(offer, rule, value, reason):
    plan = plan_for(offer)
    with pytest.raises(RuleRefusedError) as refused:
        plan.set_rule(rule, value)
    assert refused.value.reason is reason and plan.rules() == Rules.of(offer)
    assert "_" not in refusal(refused.value)


def test_every_reason_for_a_refusal_has_its_words():
    said = {refusal(RuleRefusedError("", "love", reason)) for reason in (*Requirement, *Fault)}
    assert len(said) == len(Requirement) + len(Fault)


@pytest.mark.parametrize(
    ("offer", "steps", "target"),
    [("draw", [1, 1], 200), ("fives-and-threes", [1, 1, 1], 121), ("jamaican", [1] * 9, 10)],
)
def test_the_target_steps_through_round_figures_and_stops_at_the_last(offer, steps, target):
    plan = plan_for(offer)
    for by in steps:
        plan.step_target(by)
    assert plan.rules().target == target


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
    plan.set_seats(3)
    for evening in (plan, next_evening(plan)):
        assert (evening.rules().hand_size, len(evening.rules().tiles)) == (9, 27)
    assert "chuchazo" not in plan.changeable
    plan.set_seats(4)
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
    assert key not in out_of_play("latin", 4, needs) and key in out_of_play("latin", 4, {})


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
            plan.set_seats(chance.choice((2, 3, 4)))
        elif step < 0.35:
            plan.set_company(company := chance.choice([*Company]))
            assert plan.company is company
            check_typed(plan.chairs)
        elif step < 0.4:
            plan.set_level(chance.randrange(plan.seats), chance.choice((None, Level.EXPERT)))
        elif step < 0.43:
            plan.reset_rules()
        elif (key := chance.choice([*RULE_WORDS])) in plan.changeable:
            plan.set_rule(key, chance.choice(options(key, plan.seats, plan.values))[0])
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


def test_the_standard_rules_come_back_and_the_target_stays():
    plan = plan_for("all-fives")
    plan.set_rule("target", 250)
    plan.set_rule("hand_size", 6)
    plan.reset_rules()
    assert (plan.rules().target, plan.rules().hand_size) == (250, 7)


@pytest.mark.parametrize(
    ("game", "offered"), [("latin", True), ("sniff", True), ("cuban", False), ("block", False)]
)
def test_the_master_is_offered_where_the_manual_says(game, offered):
    assert (Level.MASTER in offered_levels(Rules.of(game))) == offered


def test_a_command_limits_the_extra_draws_of_sniff_only_where_there_are_any():
    assert starting_rules("sniff", 2, {}) == plan_for("sniff").rules()
    assert starting_rules("sniff", 2, {"drawing": "never"}).extra_draws == 0
    assert starting_rules("draw", 2, {"drawing": "any-time"}).extra_draws == 0


@pytest.mark.parametrize(
    ("line", "names", "partners"),
    [
        ("Ann and Bo against Cy and Di", "Ann Cy Bo Di", True),
        ("Ann, Bo and Cy", "Ann Bo Cy", False),
        ("Ann against Bo and Cy", "Ann Bo Cy", False),
    ],
)
def test_two_pairs_sit_alternately_and_any_other_names_as_listed(line, names, partners):
    assert names_in_order(line) == (names.split(), partners)


def test_four_people_have_the_same_seats_on_the_next_evening():
    assert seating(next_evening(table_of("Ann Bo Cy Di"))) == "Ann v Bo v Cy v Di"


def test_a_seat_added_to_a_table_of_people_is_a_persons():
    plan = table_of("Ann Bo")
    plan.set_seats(3)
    assert seating(plan) == "Ann v Bo v Player 3"


def test_a_typed_name_stays_whoever_plays_the_seat():
    plan = table_of("Ann Bo")
    for level in Level.EXPERT, Level.CASUAL, None:
        plan.set_level(1, level)
        assert plan.players[1] == Player("Bo", level)


def test_a_person_may_keep_a_computer_players_name():
    plan = table_of("Ann Max")
    plan.set_level(1, None)
    assert seating(plan) == "Ann v Max"


def test_two_people_listed_for_cut_throat_play_alone_and_those_before_them_have_gone():
    plan = table_of("Ann Bo", "cut-throat")
    plan.seat([Player("Cy"), Player("Di")])
    assert seating(plan) == "Cy v Di"
    plan.set_company(Company.PARTNERS)
    assert seating(plan) == "Cy+Di v Ada+Max"


def test_playing_to_love_brings_a_high_target_down():
    plan = plan_for("block")
    for key, value in ("hand_scores", "one"), ("target", 50), ("love", True):
        plan.set_rule(key, value)
    assert plan.rules().love and plan.rules().target < 50


def test_a_new_target_is_not_listed_among_the_changed_rules():
    plan = plan_for("latin")
    plan.step_target(1)
    assert plan.changes == {}


def test_a_chuchazo_keeps_the_double_blank_in_the_set_and_says_so():
    with pytest.raises(RuleRefusedError) as refused:
        plan_for("puerto-rican").set_rule("double_blank", False)
    assert "chuchazo" in refusal(refused.value).lower()


@pytest.mark.parametrize(("offer", "seats"), [("draw", 3), ("latin", 4), ("cut-throat", 3)])
def test_a_saved_set_comes_back_whole_and_adds_seats_only_for_partners(offer, seats):
    plan = table_of("Ann Bo Cy")
    plan.load(RuleSet(offer, {"target": 5}, corrected=True))
    assert plan.rules() == Rules.of(offer, seats, {"target": 5})


def test_a_saved_set_that_cannot_be_dealt_to_this_table_is_refused():
    with pytest.raises(RulesError):
        table_of("Ann Bo Cy").load(RuleSet("draw", {"hand_size": 10}, corrected=True))
