"""Who holds what: certainties are exactly those that follow, and chances read the choices."""

from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.coach import holds as holds_module
from dominoes_tui.coach.grading import advise
from dominoes_tui.coach.holds import Deduction, who_holds
from dominoes_tui.coach.reasons import Measure
from dominoes_tui.coach.weighing import Weighing
from dominoes_tui.engine import Level, Match, Rules, Tile, parse_move
from dominoes_tui.play.driver import play_on
from dominoes_tui.records import load_record
from dominoes_tui.words.tracker import chance_words, holder_words

from ..bots.tables import (
    NAMES,
    every_deal,
    position,
    random_hand,
    random_positions,
    to_move,
    with_hidden_tiles_moved,
)

CASES = Path(__file__).parents[1] / "cases"
CASE = CASES / "table-rules/who-holds.json"


@pytest.fixture
def few_deals(monkeypatch):
    """Too few to find every deal, so a certainty cannot come from the sample."""
    monkeypatch.setattr(holds_module, "_MOST_DEALS", 3)


def test_the_only_player_who_can_hold_a_tile_is_named_with_the_deduction():
    holds = who_holds(to_move(load_record(CASE).match()))
    assert holds.tiles[Tile(6, 4)] == holds.numbers[4] == (0, 0, 0, 1)
    assert holder_words(holds.holders[0], NAMES) == "Di has 6-4: Bo has no 6, and Cy has no 4."


@pytest.mark.usefixtures("few_deals")
def test_a_chance_is_0_or_1_just_where_every_possible_deal_agrees():
    chance, reasons = Random(1), set()
    tables = [Rules.of("latin")] * 10 + [Rules.of("block", 3, {"hand_size": 9})] * 3
    for rules in [
        *tables,
        *[Rules.of("draw", 3, {"hand_size": 7})] * 4,
        Rules.of("draw", 2, {"hand_size": 14}),
    ]:
        views = (to_move(match) for match in random_hand(rules, chance))
        for view in islice((view for view in views if len(view.unseen) < 8), 0, 6, 2):
            holds, deals = who_holds(view), list(every_deal(view))
            reasons |= {holder.why for holder in holds.holders}
            for holder in holds.holders:
                assert all({*holder.tiles} <= {*deal[holder.seat]} for deal in deals)
            for seat in range(rules.seats):
                for tile, chances in holds.tiles.items():
                    agrees(chances[seat], {tile in deal[seat] for deal in deals})
                for number, chances in enumerate(holds.numbers):
                    agrees(chances[seat], {any(number in t for t in deal[seat]) for deal in deals})
            for tile, chances in holds.tiles.items():
                agrees(round(1 - sum(chances), 6), {tile in deal[-1] for deal in deals})
    assert reasons == set(Deduction)


def agrees(chance, outcomes):
    assert 0 < chance < 1 if len(outcomes) == 2 else {chance} == outcomes


@pytest.mark.usefixtures("few_deals")
def test_no_chance_is_false_or_changes_when_hidden_tiles_change_places(kind):
    for match in islice(random_positions(kind, 2), 0, 40, 7):
        holds = who_holds(to_move(match))
        assert who_holds(to_move(with_hidden_tiles_moved(match, Random(0)))) == holds
        for seat, rack in enumerate(match.hand.racks):
            for tile, chances in holds.tiles.items():
                assert chances[seat] != (tile not in rack)


@pytest.mark.usefixtures("few_deals")
def test_the_leader_of_the_highest_tile_knows_that_nobody_has_a_higher():
    view = to_move(position("block", ["4-4 6-1", "4-1 3-2"], first_lead="highest"))
    assert who_holds(view).tiles[Tile(5, 5)] == (0, 0)


def test_a_tile_that_would_have_scored_is_unlikely_but_not_ruled_out():
    view = to_move(position("all-fives", ["6-6 5-4 2-2 1-0", "6-1 2-0 2-1 4-4"], "6-6, 6-1 left"))
    tiles = who_holds(view).tiles
    assert 0 < tiles[Tile(6, 3)][1] < tiles[Tile(5, 3)][1] / 2


def test_reading_the_choices_finds_the_real_racks_more_often_than_counting(monkeypatch):
    monkeypatch.setattr(holds_module, "_MOST_DEALS", 150)
    rules, read, counted = Rules.of("latin"), 0, 0
    for seed in range(12):
        match = Match.start(rules)
        for _ in range(10):
            match = play_on(match, [Level.CASUAL] * 4, seed)
        for tile, chances in who_holds(to_move(match)).tiles.items():
            read += sum(
                c for c, rack in zip(chances, match.hand.racks, strict=True) if tile in rack
            )
            counted += 1 / sum(map(bool, chances))
    assert read > 1.05 * counted


def test_a_hints_figures_and_the_trackers_chances_are_of_one_belief():
    view = to_move(load_record(CASES / "coach/hint-and-tracker.json").match())
    holds, weighing, bit = who_holds(view), Weighing(view, seed=1), masks_for(view.rules).bit
    weighing._search.sample(weighing.best, 1500)
    deals = [playout.deal[0] for playout in weighing.playouts(weighing.best)]
    for tile, chances in holds.tiles.items():
        dealt = [fmean(bool(racks[seat] & bit[tile]) for racks in deals) for seat in range(4)]
        assert dealt == pytest.approx(chances, abs=0.07)
    # 5-0 leaves a 6 open, so Cy can be stuck only without the last six.
    figure = advise(view, instead=[parse_move("5-0 left")]).reason.figure
    assert figure.what is Measure.PARTNER_STUCK
    assert 0.2 < figure.other < 1 - holds.tiles[Tile(6, 5)][2]


def test_a_doubt_is_never_shown_as_a_certainty():
    assert list(map(chance_words, (0, 0.001, 0.999, 1))) == ["no", "1%", "99%", "yes"]


@pytest.mark.parametrize(("play", "uneven"), [("5-4", False), ("5-4, pass", True)])
def test_the_tiles_are_worth_listing_only_when_they_are_not_evenly_spread(play, uneven):
    racks = ["5-4 4-4 5-1 6-6", "1-0 2-1 3-3 0-0", "6-5 4-0 2-2 3-1"]
    match = position("block", racks, play)
    assert who_holds(match.view(0)).uneven == uneven
