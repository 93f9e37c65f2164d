import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from dominoes_tui.arena import play_match
from dominoes_tui.bots import choose_move, should_call_muggins
from dominoes_tui.bots.levels import EFFORTS
from dominoes_tui.bots.search import Search
from dominoes_tui.coach.grading import advise, grade
from dominoes_tui.coach.tracker import track
from dominoes_tui.engine import Action, IllegalMoveError, Level, Match, Play, Rules, parse_move
from dominoes_tui.jobs import Cancelled
from dominoes_tui.play.driver import play_on

from .tables import position, random_positions, random_rules, to_move, with_hidden_tiles_moved

RELEASED_PLAY = json.loads(Path(__file__).with_name("released_expert.json").read_bytes())


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("level", Level)
def test_every_level_plays_whole_legal_matches_under_any_house_rules(kind, level):
    chance = Random(f"{kind}{level}")
    for seed in range(3):
        rules = random_rules(kind, chance, target=chance.choice((3, 25)), entry=0, love=False)
        rules = replace(rules, target=3) if rules.hand_scores == "one" else rules
        match = play_match(rules, [level] * rules.seats, seed)[-1]
        assert match.scores[match.winner] == max(match.scores) >= rules.target


@pytest.mark.usefixtures("little_effort")
def test_moving_the_hidden_tiles_about_changes_no_answer(kind):
    """It starts from the whole match, as the arena does, so a leak anywhere on the way shows."""

    def answers(match, seed):
        seats, view = match.rules.seats, to_move(match)
        logs = [play_on(match, [level] * seats, seed).hand.log for level in Level]
        # The first event is the move. A hand's end follows from the tiles that were moved.
        return view, [log[len(view.log)] for log in logs], advise(view), track(view)

    tried = list(islice(random_positions(kind, 4, hand_size=5), 1, 20, 6))
    shuffled = [with_hidden_tiles_moved(match, Random(0)) for match in tried]
    assert shuffled != tried
    for match, moved in zip(tried, shuffled, strict=True):
        assert answers(moved, seed=1) == answers(match, seed=2)


@pytest.mark.parametrize("game", RELEASED_PLAY)
def test_the_expert_plays_as_it_did_when_it_became_the_yardstick(game):
    """Ratings and win chances are measured against it. Less effort changes some of these moves."""
    for seed, moves in enumerate(RELEASED_PLAY[game], 1):
        match = Match.start(Rules.of(game))
        match, _ = match.deal(match.shuffle(seed))
        for move in moves.split(", "):
            assert str(choose_move(to_move(match), Level.EXPERT)) == move
            match, _ = match.play(move)


def test_another_process_makes_the_same_moves():
    code = (
        "from dominoes_tui.arena import *;"
        "print(play_match(Rules.of('draw', 2, {'target': 1}), list(Level)[::3], 5)[0].hand.log)"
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


@pytest.mark.parametrize(("capicu", "move"), [(0, "6-3 right"), (100, "6-6 left")])
def test_the_expert_runs_a_risk_to_go_out_with_a_capicu(capicu, move):
    racks, moves = ["6-1 3-2 0-0", "2-1 6-6 6-3"], "6-1, 2-1 right, 3-2 right"
    match = position("block", racks, moves, capicu=capicu, target=500)
    assert choose_move(to_move(match), Level.EXPERT) == parse_move(move)


@pytest.mark.parametrize(("scored", "move"), [("opponents", "6-6 left"), ("one", "4-2 right")])
def test_the_expert_keeps_a_heavy_tile_when_only_hands_won_count(scored, move):
    # 4-2 wins the hand more often, but risks being caught with 6-6.
    racks = ["6-6 4-2 6-3", "4-3 1-0 3-2"]
    match = position("block", racks, "6-3, 3-2 right", hand_scores=scored)
    assert choose_move(to_move(match), Level.EXPERT) == parse_move(move)


def test_after_its_one_draw_a_pass_is_weighed_without_another():
    match = position("draw", ["6-6 6-4", "1-0 2-0"], "6-6, draw", "2-1", drawing="one")
    search = Search(to_move(match), [Action.PASS], EFFORTS[Level.STRONG], 0)
    search.playouts[Action.PASS] = kept = []
    search.sample(Action.PASS, 20)
    assert [playout.log[1][0] for playout in kept] == [0] * 20  # Bo is stuck, and Ann is next.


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


def test_a_search_can_be_cancelled(cancelled_job):
    view = to_move(position("block", ["5-4 1-1 2-1", "4-0 5-1 6-4"], "5-4"))
    with pytest.raises(Cancelled), cancelled_job.running():
        choose_move(view, Level.EXPERT)
    with pytest.raises(Cancelled), cancelled_job.running():
        advise(view)
    with pytest.raises(Cancelled), cancelled_job.running():
        grade(view, view.plays[0])


def test_the_master_makes_a_play_that_wins_the_match():
    racks = ["5-4 1-1 2-1 3-3 2-2 3-1 2-0", "4-0 6-6 6-4 5-5 5-1 4-4 4-2"]
    match = position("all-fives", racks, "5-4", scores=(0, 145))
    assert match.play(choose_move(to_move(match), Level.MASTER))[0].winner == 1
