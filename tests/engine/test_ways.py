"""The ways to play, the double-nine set, and how the later rules fit together."""

import json
from dataclasses import replace

import pytest

from dominoes_tui.engine import Deal, Match, NotationError, Rules, RulesError, Tile
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.rules import way_of
from dominoes_tui.engine.tiles import pips_in
from dominoes_tui.records import RecordError, dump_record, parse_record
from tests.positions import position, random_record

PARTNERS = {"teams": True, "hand_size": 7}
WINNER_LEADS = {**PARTNERS, "next_lead": "winner", "lead_after_block": "winner"}
CAPICU = {**WINNER_LEADS, "hand_scores": "all", "capicu_equal_ends": True}
BY_RACK = {**WINNER_LEADS, "block_winner": "rack"}
SIX_LOVE = {**BY_RACK, "hand_scores": "one", "love": True, "key_bone": 1, "target": 6}
BLOCK_WAYS = {
    "latin": {**PARTNERS, "next_lead": "rotate"},
    "puerto-rican": CAPICU | {"capicu": 100, "chuchazo": 100, "early_hands": True, "target": 500},
    "dominican": CAPICU
    | {"block_winner": "blocker", "capicu": 25, "first_pass": 25, "all_pass": 25, "target": 200},
    "jamaican": SIX_LOVE,
    "cut-throat": SIX_LOVE | {"teams": False},
    "cuban": BY_RACK | {"set": 9, "hand_size": 10, "first_lead": "lot"},
}
NOT_THREES = "block draw all-fives sniff"
LATER = [
    ({"set": 9}, "block draw"),
    ({"drawing": "one"}, "draw all-fives sniff"),
    ({"extra_draws": 10}, "draw all-fives sniff"),
    ({"block_winner": "rack"}, NOT_THREES),
    ({"lead_after_block": "winner"}, NOT_THREES),
    ({"hand_scores": "all"}, "block draw"),
    ({"love": True, "hand_scores": "one", "target": 10}, "block draw"),
    *(({key: 100}, "block draw") for key in ("capicu", "key_bone", "chuchazo")),
    ({"early_hands": True}, "block draw"),
    *(({key: 100, "teams": True}, "block") for key in ("first_pass", "all_pass")),
    ({"entry": 50}, "all-fives sniff"),
    ({"finish_hand": True}, "all-fives sniff"),
    ({"open_racks": True}, " ".join(GAMES)),
    ({"capicu_equal_ends": True}, "block draw"),
    ({"block_tie": "leader"}, NOT_THREES),
    ({"first_pass_flat": True}, "block"),
    ({"double_blank": False}, "block draw"),
    ({"replay_two": True, "hand_scores": "one"}, "block draw"),
]


@pytest.mark.parametrize("name", BLOCK_WAYS)
def test_a_way_is_its_game_with_house_rules_for_its_own_number_of_players(name):
    assert Rules.of(name) == Rules.of("block", 4, BLOCK_WAYS[name])


def test_three_cut_throat_players_and_no_other_number_share_out_a_set_without_the_double_blank():
    tables = [Rules.of("cut-throat", seats) for seats in (2, 3, 4)]
    assert [(each.hand_size, len(each.tiles)) for each in tables] == [(7, 28), (9, 27), (7, 28)]
    assert way_of(Rules.of("cut-throat", 3, {"love": False, "key_bone": 0})).name == "cut-throat"


def test_a_deal_with_a_double_blank_that_was_taken_out_is_refused():
    with pytest.raises(RulesError, match="0-0 is in the deal, but double_blank is false"):
        Deal.shuffled(Rules.of("draw"), 1, 1).check(Rules.of("draw", 2, {"double_blank": False}))


def test_bones_is_all_fives_for_two_unless_more_sit_down():
    house = {"hand_size": 7, "next_lead": "winner", "lead_after_block": "highest", "entry": 10}
    assert Rules.of("bones") == Rules.of("all-fives", 2, house)
    assert Rules.of("bones", 4) == Rules.of("all-fives", 4, house)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Puerto Rican", "puerto-rican"), ("CUTTHROAT", "cut-throat"), ("Fives & Threes", None)],
)
def test_a_name_is_read_as_people_type_it(typed, name):
    assert Rules.of(typed) == Rules.of(name or "fives-and-threes")


@pytest.mark.parametrize(
    ("game", "house", "found"),
    [
        ("jamaican", {"target": 4, "key_bone": 0, "open_racks": True}, "jamaican"),
        ("jamaican", {"teams": False}, "cut-throat"),
        ("latin", {"capicu": 25}, "latin"),
        ("block", PARTNERS, "block"),
        ("sniff", {"entry": 10}, "sniff"),
    ],
)
def test_rules_are_known_by_the_way_they_build_on(game, house, found):
    assert way_of(Rules.of(game, 4, house)).name == found


@pytest.mark.parametrize(("house", "games"), LATER, ids=str)
def test_a_later_rule_is_fixed_outside_its_games(house, games):
    for game in GAMES:
        if game in games.split():
            assert house.items() <= Rules.of(game, 4, house).house_rules().items()
        else:
            with pytest.raises(RulesError, match=f"{next(iter(house))} is always"):
                Rules.of(game, 4, house)


@pytest.mark.parametrize(
    ("game", "house", "both"),
    [
        ("block", {"subtract_own": True, "hand_scores": "all"}, "subtract_own needs hand_scores"),
        ("jamaican", {"round_to_five": True}, "round_to_five needs hand_scores"),
        ("jamaican", {"hand_scores": "all"}, "in Jamaican, love needs hand_scores one"),
        ("jamaican", {"target": 11}, "love needs a target of 10 or less"),
        ("block", {"first_pass": 25}, "first_pass needs teams"),
        ("block", {"all_pass": 25}, "all_pass needs teams"),
        ("block", {"double_blank": False, "chuchazo": 5}, "chuchazo needs double_blank"),
        ("block", {"replay_two": True}, "replay_two needs hand_scores one"),
        ("latin", {"double_blank": False}, "hand_size 7 is too many .* the set has 27"),
        ("cuban", {"set": 6}, "hand_size 10 is too many for 4 players: the set has 28"),
    ],
)
def test_a_senseless_combination_is_refused_naming_both_rules(game, house, both):
    with pytest.raises(RulesError, match=both):
        Rules.of(game, 4, house)


def test_a_record_holds_the_game_and_only_those_later_rules_that_are_set():
    stored = json.loads(dump_record(random_record(1, Rules.of("cuban"), most_hands=1)))
    later = stored["rules"].keys() - Rules.of("block").house_rules().keys()
    assert later == {"game", "set", "block_winner", "lead_after_block"}
    stored["rules"]["capicu"] = 0
    assert parse_record(json.dumps(stored).encode()).rules == Rules.of("cuban")
    stored["rules"]["game"] = "cuban"
    with pytest.raises(RecordError, match="a record names its game, block"):
        parse_record(json.dumps(stored).encode())


def test_double_nine_has_55_tiles_and_495_pips():
    rules = Rules.of("draw", 2, {"set": 9, "hand_size": 27})
    assert (len(set(rules.tiles)), pips_in(rules.tiles), rules.numbers) == (55, 495, range(10))
    match = Match.start(rules)
    assert len(match.deal(match.shuffle(1))[0].view(0).unseen) == 28


def test_notation_and_its_messages_follow_the_set():
    assert position("block", "9-7", "8-8", set=9).play("7-9")[0].scores == (16, 0)
    with pytest.raises(NotationError, match="from 0 to 6"):
        position("block", "6-6", "5-5").play("7-1")
    with pytest.raises(NotationError, match="from 0 to 6"):
        Tile.parse("7-1", 6)
    with pytest.raises(RulesError, match="7-0 is missing"):
        Deal.shuffled(Rules.of("draw"), 1, 1).check(Rules.of("draw", 2, {"set": 9}))


def test_a_seed_deals_double_six_as_it_always_has():
    rack = Deal.shuffled(Rules.of("draw"), 7, 1).racks[0]
    assert " ".join(map(str, rack)) == "1-0 5-2 2-2 3-0 3-3 4-1 5-0"


def test_open_racks_changes_no_score_and_no_view():
    plain = random_record(3, Rules.of("sniff"), most_hands=1)
    opened = replace(plain, rules=replace(plain.rules, open_racks=True))
    for one, other in zip(plain.replay(), opened.replay(), strict=True):
        seen = repr(other.match.view(0)).replace("open_racks=True", "open_racks=False")
        assert seen == repr(one.match.view(0))
