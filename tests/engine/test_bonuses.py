"""The bonuses for going out and for making others pass."""

from dataclasses import replace
from pathlib import Path

import pytest

from dominoes_tui.engine import End, Part, Play, Rules, Scored, Tile, parse_move
from dominoes_tui.engine.ending import going_out_bonuses
from dominoes_tui.engine.line import Line
from dominoes_tui.records import load_record
from tests.positions import after, events_of, position, tiles

KEY_BONE = Path(__file__).parents[1] / "cases/more-rules/key-bone.json"


def bonuses(match):
    return {part.kind: part.points for part in match.hand.result.parts if part.side is None}


@pytest.mark.parametrize(
    ("reply", "last", "paid"),
    [("5-2", "3-2", {"capicu": 25}), ("5-2", "2-1", {}), ("5-2", "2-2", {}), ("5-5", "5-1", {})],
)
def test_a_capicu_has_the_two_different_numbers_of_the_ends(reply, last, paid):
    play = f"3-5, {reply} right, {last} right"
    assert bonuses(position("block", f"3-5 {last}", f"{reply} 6-6", play=play, capicu=25)) == paid


def test_there_is_no_capicu_when_both_ends_show_one_number():
    match = position("block", "3-3 3-1", "5-2 6-6", play="3-3, pass, 3-1 left", capicu=25)
    assert bonuses(match) == {}


@pytest.mark.parametrize(("last", "paid"), [("3-2", {"capicu": 25}), ("2-2", {})])
def test_equal_ends_pay_a_capicu_for_any_tile_but_a_double(last, paid):
    house = {"capicu": 25, "capicu_equal_ends": True, "key_bone": 1}
    play = f"2-5, 5-1 right, 1-2 right, pass, {last} left"
    assert bonuses(position("block", f"5-2 2-1 {last}", "5-1 6-6 4-4", play=play, **house)) == paid


def test_a_key_bone_does_not_wait_for_a_double_blank_that_is_out_of_the_set():
    rules = Rules.of("block", house={"double_blank": False, "key_bone": 1})
    line = Line(rules).after(parse_move("0-2"))
    for tile in tiles("2-1 3-1 3-0 4-0 4-1 5-1 5-0 6-0 6-1 1-1"):
        line = line.after(Play(tile, End.RIGHT))
    assert going_out_bonuses(line, Tile(1, 0), 1) == (Part("key_bone", 1),)
    with_it = replace(line, rules=replace(rules, double_blank=True))
    assert going_out_bonuses(with_it, Tile(1, 0), 1) == ()


def test_a_key_bone_needs_every_other_tile_of_both_numbers_on_the_table():
    assert bonuses(load_record(KEY_BONE).match()) == {"hand": 1, "key_bone": 1}
    play = "3-5, 5-2 right, 3-2 left"
    assert bonuses(position("block", "3-5 3-2", "5-2 6-6", play=play, key_bone=1)) == {}


def test_bonuses_add_up_after_the_rounding():
    house = {"chuchazo": 7, "early_hands": True, "round_to_five": True}
    result = position("block", "0-0", "6-6", play="0-0", **house).hand.result
    assert result.parts == (
        Part("pips", 12, 1),
        Part("rounding", -2),
        Part("chuchazo", 7),
        Part("early_hands", 100),
    )
    assert (result.pips, result.points) == (12, 117)


@pytest.mark.parametrize(("hand", "bonus"), [(1, 100), (2, 75), (3, 50), (4, 25), (5, 0)])
def test_the_first_four_hands_pay_for_going_out(hand, bonus):
    match = replace(position("block", "1-1", "2-1", early_hands=True), hand_number=hand)
    assert after(match, "1-1").scores == (3 + bonus, 0)


def test_only_the_double_blank_makes_a_chuchazo():
    assert bonuses(position("block", "1-0", "6-6", play="1-0", chuchazo=100)) == {}


def test_a_block_earns_no_bonus():
    match = position("block", "6-6 0-0", "5-5 4-4", play="6-6, pass, pass", early_hands=True)
    assert match.scores == (18, 0)


def test_plays_that_differ_only_by_a_bonus_have_different_outcomes():
    view = position("block", "0-0", "6-6", chuchazo=100).view(0)
    not_last = replace(view, rack_sizes=(2, 1))
    assert view.outcome(parse_move("0-0")) != not_last.outcome(parse_move("0-0"))


def partners(lead, play, **more):
    racks = (f"{lead} 6-1", "0-0 1-1", "6-2 2-2", "3-3 4-4")
    return position("block", *racks, play=play, teams=True, **more)


@pytest.mark.parametrize(("lead", "points"), [("6-6", 25), ("6-5", 50)])
def test_a_first_pass_is_paid_on_the_partners_tile_and_twice_for_a_plain_lead(lead, points):
    match = partners(lead, f"{lead}, pass", first_pass=25)
    assert match.scores == (0, 0)
    assert events_of(match, "6-2 left")[1:] == [Scored(2, points, "first_pass")]


def all_passed(**more):
    racks = ("6-6 6-1", "0-0 1-1", "5-2 2-2", "3-3 4-4")
    return position("block", *racks, play="6-6, pass, pass, pass", teams=True, **more)


def test_an_all_pass_is_paid_on_a_tile_that_goes_out_too():
    _, bonus, result = events_of(all_passed(all_pass=25, first_pass=25), "6-1 left")
    assert (bonus, result.points) == (Scored(0, 25, "all_pass"), 16)


@pytest.mark.parametrize(("score", "paid"), [(74, 25), (75, 0), (90, 0)])
def test_a_pass_bonus_that_would_reach_the_target_is_not_paid(score, paid):
    match = all_passed(all_pass=25, scores=(score, 0))
    assert after(match, "6-1 left").scores == (score + paid + 16, 0)
