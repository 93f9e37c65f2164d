"""Deals follow the others' choices, and the master's playouts draw by choice."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from dominoes_tui.bots.compact.ends import chart_for
from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.bots.compact.playout import PublicState, Referee
from dominoes_tui.bots.levels import EFFORTS
from dominoes_tui.bots.policies import by_the_book
from dominoes_tui.bots.reading import Reading
from dominoes_tui.bots.search import Search
from dominoes_tui.engine import Action, Level, Tile

from .tables import position, to_move


def shares(view, tile):
    """By seat, how often the reading deals it this tile."""
    deals = list(islice(Reading(view).deals(Random(0)), 600))
    bit = masks_for(view.rules).bit[Tile.parse(tile)]
    return [
        fmean(bool(racks[seat] & bit) for racks, _ in deals) for seat in range(view.rules.seats)
    ]


@pytest.mark.parametrize("seat", [1, 2], ids=["opponent", "partner"])
def test_whoever_passed_over_a_score_is_unlikely_to_hold_it(seat):
    # Bo could have made 15 with 6-3, and Cy with 4-3.
    racks = ["6-6 2-2 1-0 5-5", "6-4 2-0 2-1 0-0", "4-1 5-1 3-3 5-2", "3-1 3-0 5-0 3-2"]
    moves = "6-6, 6-4 left, 4-1 left, 3-1 left"
    view = to_move(position("all-fives", racks, moves, teams=True))
    passed_over, unrelated = shares(view, "6-3" if seat == 1 else "4-3"), shares(view, "5-2")
    assert 0 < passed_over[seat] < unrelated[seat] / 2


@pytest.mark.parametrize("level", [Level.EXPERT, Level.MASTER])
def test_above_strong_the_search_plays_out_the_deals_that_it_has_read(level):
    view = to_move(position("all-fives", ["6-6 5-4 2-2 1-0", "6-1 2-0 2-1 4-4"], "6-6, 6-1 left"))
    bit, dealt = masks_for(view.rules).bit[Tile(6, 3)], []
    for effort in (EFFORTS[level], EFFORTS[Level.STRONG]):
        search = Search(view, view.plays, effort, 0)
        search.sample(view.plays[0], 400)
        dealt.append(sum(bool(racks[1] & bit) for racks, _ in search._deals))
    assert dealt[0] < dealt[1] / 2


def test_a_player_who_covers_their_partners_number_is_taken_to_have_had_no_choice():
    # Cy could have kept Ann's 5 open by laying any 4.
    racks = ["5-5 2-2 1-0 5-3", "5-4 2-0 2-1 0-0", "5-1 6-1 3-3 6-2", "3-1 3-0 5-0 3-2"]
    view = to_move(position("latin", racks, "5-5, 5-4 right, 5-1 left"))
    assert shares(view, "4-1")[2] < shares(view, "6-0")[2] * 0.6


@pytest.mark.parametrize(("free_draws", "drawn"), [((), 0), ((0, 2), 2), ((0, 28), 14)])
def test_a_playout_draws_by_choice_up_to_the_limit(free_draws, drawn):
    racks = ["6-2 1-1 2-1 3-0 4-4 5-0 3-3", "6-4 6-0 5-4 3-1 5-3 0-0 4-3"]
    match = position("sniff", racks, "6-2")
    view, masks, log = to_move(match), masks_for(match.rules), []
    start = PublicState.of(view, chart_for(view.rules))._replace(free_draws=free_draws)
    held, boneyard = [*map(masks.of, match.hand.racks)], [*map(masks.bit.get, match.hand.boneyard)]
    Referee.of(view).play_out([by_the_book(view.rules)] * 2, start, held, boneyard, log=log)
    assert next(at for at, (_, _, left, _) in enumerate(log) if left) == drawn


@pytest.mark.parametrize(("level", "drawn"), [(Level.EXPERT, 1), (Level.MASTER, 3)])
def test_only_the_master_expects_to_go_on_drawing(level, drawn):
    racks = ["6-2 1-1 2-1 3-0 4-4 5-0 3-3", "6-4 6-0 5-4 3-1 5-3 0-0 4-3"]
    view = to_move(position("sniff", racks, "6-2", extra_draws=3))
    search = Search(view, [*view.plays, Action.DRAW], EFFORTS[level], 0)
    search.playouts[Action.DRAW] = kept = []
    search.sample(Action.DRAW, 1)
    assert next(at for at, (_, _, left, _) in enumerate(kept[0].log) if left) == drawn
