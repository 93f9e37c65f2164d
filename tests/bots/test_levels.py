import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from dominoes_tui.arena import play_match
from dominoes_tui.bots import Stopped, advise, choose_move, grade, should_call_muggins, track
from dominoes_tui.engine import Action, IllegalMoveError, Level, Play, parse_move

from .tables import position, random_positions, random_rules, to_move


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("level", Level)
def test_every_level_plays_whole_legal_matches_under_any_house_rules(kind, level):
    chance = Random(f"{kind}{level}")
    for seed in range(4):
        rules = random_rules(kind, chance, target=chance.choice((7, 25)))
        assert play_match(rules, [level] * rules.seats, seed).winner is not None


def with_hidden_tiles_moved(match, chance):
    hand = match.hand
    others = [seat for seat in range(match.rules.seats) if seat != hand.turn]
    hidden = [*hand.boneyard, *(tile for seat in others for tile in hand.racks[seat])]
    chance.shuffle(hidden)
    racks = tuple(
        tuple(hidden.pop() for _ in rack) if seat in others else rack
        for seat, rack in enumerate(hand.racks)
    )
    return replace(match, hand=replace(hand, racks=racks, boneyard=tuple(hidden)))


@pytest.mark.usefixtures("little_effort")
def test_moving_the_hidden_tiles_about_changes_no_answer(kind):
    def answers(view):
        moves = [choose_move(view, level) for level in Level]
        return moves, advise(view), grade(view, moves[0]), track(view)

    for match in islice(random_positions(kind, 4, hand_size=5), 1, 20, 4):
        moved = with_hidden_tiles_moved(match, Random(0))
        assert answers(to_move(moved)) == answers(to_move(match))


def test_another_process_makes_the_same_moves():
    code = (
        "from dominoes_tui.arena import *;"
        "print(play_match(Rules.of('draw', 2, {'target': 1}), list(Level)[::3], 5).hand.log)"
    )
    logs = {
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | salt)
        for salt in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2"})
    }
    assert len(logs) == 1


@pytest.mark.parametrize(
    ("game", "rack", "move"),
    [
        ("all-fives", "4-0 6-6 6-4", "4-0 right"),
        ("block", "4-0 4-4 6-4", "4-4 right"),
        ("block", "4-0 5-1 6-4", "6-4 right"),
    ],
)
def test_casual_takes_points_then_a_double_then_the_heaviest_tile(game, rack, move):
    view = to_move(position(game, ["5-4 1-1 2-1", rack], "5-4"))
    assert choose_move(view, Level.CASUAL) == parse_move(move)


def test_the_beginner_lays_any_tile_as_often_and_never_draws_by_choice():
    view = to_move(position("sniff", ["5-4 1-1 2-1", "4-0 5-1 5-5"], "5-4"))
    laid = Counter(choose_move(view, Level.BEGINNER, seed).tile for seed in range(300))
    assert len(laid) == 3
    assert min(laid.values()) > 70


@pytest.mark.parametrize("level", [Level.STRONG, Level.EXPERT])
def test_a_play_that_wins_the_match_is_made(level):
    match = position("sniff", ["5-4 1-1 2-1", "4-0 6-6 6-4"], "5-4", scores=(0, 195))
    assert choose_move(to_move(match), level) == parse_move("4-0 right")


def test_the_expert_takes_the_exact_finish_over_more_points():
    racks = ["6-3 1-1 2-1", "6-6 3-0 5-4"]
    match = position("fives-and-threes", racks, "6-3", scores=(30, 59))
    assert choose_move(to_move(match), Level.EXPERT) == parse_move("3-0 right")


def test_the_expert_leaves_open_what_its_opponent_passed_on():
    # Bo has no 4 or 5, so 4-4 and then 5-1 go out unopposed. The other order lets Bo in.
    match = position("block", ["5-4 4-4 5-1", "1-0 2-1 3-3"], "5-4, pass")
    assert choose_move(to_move(match), Level.EXPERT) == parse_move("4-4 right")


def test_the_expert_draws_by_choice_only_when_that_pays():
    opening = position(
        "sniff", ["6-2 1-1 2-1 3-0 4-4 5-0 3-3", "6-1 4-0 5-4 3-1 5-3 0-0 4-3"], "6-2"
    )
    assert choose_move(to_move(opening), Level.EXPERT) is Action.DRAW
    # Going out wins the match unless Bo's tile is 0-0, 1-0, 2-0 or 1-1.
    closing = position("sniff", ["6-2 6-4", "2-1 6-1"], "6-2, 2-1 right", scores=(195, 195))
    assert isinstance(choose_move(to_move(closing), Level.EXPERT), Play)


@pytest.mark.parametrize("level", Level)
def test_under_claim_points_are_called(level):
    view = to_move(position("all-fives", ["5-4 1-1", "4-0 6-6"], "5-4", claim=True))
    assert choose_move(view, level) == parse_move("4-0 right call 5")


@pytest.mark.parametrize(("lead", "missed"), [("5-5", 1), ("5-5 call 5", 1), ("5-5 call 10", 0)])
def test_muggins_is_called_only_on_missed_points(lead, missed):
    view = to_move(position("all-fives", ["5-5 1-1", "5-0 6-6"], lead, claim=True))
    assert (choose_move(view, Level.CASUAL) is Action.MUGGINS) == missed


@pytest.mark.parametrize(("lead", "missed"), [("5-5", True), ("5-5 call 10", False)])
def test_muggins_can_be_called_after_the_hand(lead, missed):
    view = position("all-fives", ["5-5", "5-0"], lead, claim=True).view(1)
    assert should_call_muggins(view, Level.EXPERT) is missed


def test_a_seat_that_is_not_to_move_is_refused():
    with pytest.raises(IllegalMoveError):
        choose_move(position("block", ["5-5", "5-0"]).view(1), Level.CASUAL)


def test_a_search_can_be_stopped():
    view = to_move(position("block", ["5-4 1-1 2-1", "4-0 5-1 6-4"], "5-4"))
    with pytest.raises(Stopped):
        choose_move(view, Level.EXPERT, stop=lambda: True)
    with pytest.raises(Stopped):
        advise(view, stop=lambda: True)
    with pytest.raises(Stopped):
        grade(view, view.plays[0], stop=lambda: True)
