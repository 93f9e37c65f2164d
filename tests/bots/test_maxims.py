"""A computer partner keeps your number open, repeats its own and plays for the shorter rack."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.maxims import Owner, Signal, by_the_maxims, playing_for, whose_numbers
from dominoes_tui.coach.grading import advise
from dominoes_tui.engine import Level, Rules, parse_move
from dominoes_tui.records import load_record
from tools.partners import keeps_the_lead, openings

from .tables import position, to_move

PARTNERS_LEAD = Path(__file__).parents[1] / "cases/coach/partners-lead.json"
RACKS = ["5-5 5-3 1-0 6-1", "5-4 2-1 0-0 3-3", "4-2 6-2 6-5 4-1", "6-6 4-4 3-2 2-0"]


def after(moves, racks=RACKS):
    return to_move(position("latin", racks, moves))


def test_a_number_belongs_to_whoever_led_it_or_left_it_at_an_end():
    view = after("5-5, 5-4 right, 4-2 right, 3-2 right, 5-3 right, pass, 6-5 left, 6-6 left")
    assert whose_numbers(view) == [
        Owner(5, 0, Signal.LED),
        Owner(4, 1, Signal.OPENED),
        Owner(2, 2, Signal.OPENED),
        Owner(3, 3, Signal.OPENED),
        Owner(6, 2, Signal.OPENED),
        Owner(6, 3, Signal.OPENED),
    ]


def test_a_number_left_twice_is_repeated_until_its_player_passes_on_it():
    racks = ["6-1 1-0 5-5 5-0", "6-4 4-2 3-3 0-0", "4-1 1-1 5-4 5-2", "2-1 3-1 6-6 6-0"]
    moves = "6-1, 6-4 left, 1-1 right, 2-1 right, pass, 4-2 right"
    assert Owner(4, 1, Signal.REPEATED) in whose_numbers(after(moves, racks))
    passed = after(f"{moves}, 5-4 left, pass, 5-5 left, pass", racks)
    assert [each for each in whose_numbers(passed) if each.seat == 1] == []


def test_without_a_partner_there_are_no_maxims():
    view = to_move(position("block", RACKS, "5-5, 5-4 right"))
    assert set(by_the_maxims(view).values()) == {0}


def test_casual_keeps_the_partners_number_open_before_it_sheds_weight():
    assert choose_move(after("5-5, 5-4 right"), Level.CASUAL) == parse_move("4-2 right")


def test_casual_repeats_its_own_number():
    racks = ["2-2 3-2 6-3 2-0", "2-1 0-0 5-5 4-4", "3-1 1-1 4-1 4-0", "5-2 6-6 5-4 1-0"]
    view = after("2-2, 2-1 right, 3-1 right, 5-2 left", racks)
    assert choose_move(view, Level.CASUAL) == parse_move("3-2 right")


@pytest.mark.parametrize(("anns_tiles", "seat", "kept"), [(2, 0, 5), (3, 2, 2)])
def test_casual_plays_for_whichever_partner_has_fewest_tiles(anns_tiles, seat, kept):
    """Ann led the 5 and Cy has repeated the 2. Both are open, and Cy must cover one of them."""
    ann, bo, cy = "5-5 4-3 5-0 5-1 5-3", "5-4 4-1 0-0 1-0 1-1", "4-2 2-1 6-5 6-2 2-0"
    moves = "5-5, 5-4 right, 4-2 right, 3-2 right, 4-3 right, 4-1 right, 2-1 right, 2-2 right"
    view = position("latin", [ann, bo, cy, "3-2 2-2 4-4 3-3 6-0"], moves).view(2)
    plays = tuple(play for tile in view.rack for play in view.line.plays_for(tile))
    view = replace(view, turn=2, legal=plays, rack_sizes=(anns_tiles, 3, 3, 3))
    assert playing_for(view) == seat
    assert kept in view.line.after(choose_move(view, Level.CASUAL)).numbers


def test_casual_leaves_a_way_in_for_a_partner_who_has_fewest_tiles():
    # Ann has passed on 2 and 3, so the double would shut her out again.
    racks = ["6-1 5-5 0-0", "2-1 6-6 1-0", "4-0 3-3 3-0", "6-3 5-4 1-1"]
    view = after("6-1, 2-1 right, pass, 6-3 left, pass, pass", racks)
    maxims = by_the_maxims(view)
    assert maxims[choose_move(view, Level.CASUAL)] >= maxims[parse_move("3-3 left")] + 0.5


@pytest.mark.parametrize(("level", "tried"), [("casual", 60), ("strong", 60), ("expert", 5)])
def test_a_partner_seldom_covers_the_double_that_was_led(level, tried):
    views = islice(openings(Rules.of("dominican")), tried)
    kept = [keeps_the_lead(view, choose_move(view, Level(level))) for view in views]
    assert kept.count(False) <= tried / 5


@pytest.mark.parametrize("level", [Level.STRONG, Level.EXPERT, Level.MASTER])
def test_a_search_that_clearly_knows_better_breaks_a_maxim(level):
    # Covering Ann's 5 with 6-5 scores 10, which leaves her side 5 short of the match.
    racks = ["5-5 1-0 2-0", "5-4 2-1 3-3", "6-5 4-1 0-0", "6-6 4-4 2-2"]
    view = to_move(position("all-fives", racks, "5-5, 5-4 right", scores=(135, 135), teams=True))
    maxims = by_the_maxims(view)
    assert maxims[choose_move(view, level)] < max(maxims.values())


@pytest.mark.parametrize("seed", range(3))
def test_the_coach_keeps_the_partners_number_open(seed):
    hint = advise(to_move(load_record(PARTNERS_LEAD).match()), seed=seed)
    assert hint.move == parse_move("4-2 right")
