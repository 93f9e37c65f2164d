"""Every layout of every kind of hand passes the independent checker."""

from itertools import pairwise

import pytest

from dominoes_tui.engine import End, Play, Rules, Tile, parse_move
from dominoes_tui.engine.line import Line
from dominoes_tui.layout import LARGE, MEDIUM, SMALL, Heading, lay_out, size_for

from .checker import check
from .hands import built_hand, played_hand

FELTS = [(78, 16), (92, 27), (168, 42)]
ODD_FELTS = [(79, 17), (98, 22), (78, 40), (168, 16), (113, 49), (251, 33), (300, 80), (2000, 900)]
DRAW, ALL_FIVES = Rules.of("draw"), Rules.of("all-fives")
TIPS_AT_ONCE = Rules.of("all-fives", house={"tips_at_once": True})

at_each_size = pytest.mark.parametrize("felt", FELTS, ids=str)


def checked(lines, felt):
    layouts = [lay_out(line, *felt) for line in lines]
    for line, layout in zip(lines, layouts, strict=True):
        check(line, layout, *felt)
    return layouts


@pytest.mark.parametrize(("felt", "size"), list(zip(FELTS, (SMALL, MEDIUM, LARGE), strict=True)))
def test_an_empty_table_has_the_size_that_the_hand_will_use(felt, size):
    layout = lay_out(Line(DRAW), *felt)
    assert (layout.size, layout.tiles, layout.markers) == (size, (), {})
    assert size_for(*felt) == size


@at_each_size
def test_hands_of_every_game_fit_and_few_move_a_laid_tile(felt):
    hands = [checked(played_hand(seed), felt) for seed in range(30)]
    assert all(layouts[-1].size == size_for(*felt) for layouts in hands)
    still = [all(new.tiles[:-1] == old.tiles for old, new in pairwise(hand)) for hand in hands]
    assert sum(still) >= 0.8 * len(hands)


@at_each_size
@pytest.mark.parametrize("rules", [DRAW, ALL_FIVES, TIPS_AT_ONCE], ids=["plain", "spinner", "tips"])
def test_all_28_tiles_fit(felt, rules):
    for seed in range(2):
        checked(built_hand(seed, rules), felt)


@at_each_size
@pytest.mark.parametrize(("rules", "end"), [(DRAW, End.LEFT), (ALL_FIVES, End.RIGHT)])
def test_one_arm_of_20_fits(felt, rules, end):
    for seed in range(2):
        checked(built_hand(seed, rules, 21, [end]), felt)


@at_each_size
def test_four_long_arms_fit(felt):
    for seed in range(2):
        checked(built_hand(seed, ALL_FIVES, 25, list(End)), felt)


@at_each_size
def test_the_tips_can_be_played_before_the_sides(felt):
    checked(built_hand(0, TIPS_AT_ONCE, 17, [End.UP, End.DOWN]), felt)


@at_each_size
def test_a_spinner_laid_late_has_room_for_its_tips(felt):
    line, lines = Line(ALL_FIVES).after(Play(Tile(1, 0))), []
    for one, other in pairwise([0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 6, 5]):
        lines.append(line := line.after(Play(Tile.of(one, other), End.RIGHT)))
    for play in Play(Tile(6, 0), End.UP), Play(Tile(6, 1), End.DOWN):
        lines.append(line := line.after(play))
    assert len(checked(lines, felt)[-1].markers) == 4


@at_each_size
def test_early_doubles_on_both_tips_fit(felt):
    line, lines = Line(ALL_FIVES), []
    plays = "6-6, 6-0 left, 6-1 right, 6-2 up, 2-2 up, 6-3 down, 3-3 down, 3-4 down, 4-4 down"
    for play in plays.split(","):
        lines.append(line := line.after(parse_move(play)))
    checked(lines, felt)


@pytest.mark.parametrize("felt", ODD_FELTS, ids=str)
def test_any_felt_holds_the_whole_set(felt):
    checked(built_hand(3, ALL_FIVES), felt)


@pytest.mark.parametrize("felt", FELTS + ODD_FELTS, ids=str)
@pytest.mark.parametrize("lead", [Tile(6, 6), Tile(6, 5)], ids=str)
def test_the_lead_is_central_and_the_line_starts_left_and_right(felt, lead):
    line = Line(DRAW).after(Play(lead)).after(Play(Tile(6, 1), End.LEFT))
    first, second = lay_out(line, *felt).tiles
    x, y, width, height = first.rect
    assert abs(x + width / 2 - felt[0] / 2) <= 4 and abs(y + height / 2 - felt[1] / 2) <= 3
    assert first.heading.upright if lead.is_double else first.heading is Heading.EAST
    assert second.heading is Heading.WEST


def test_with_room_to_spare_the_line_runs_straight_and_markers_are_full_sized():
    line = built_hand(1, DRAW, 9, [End.LEFT, End.RIGHT])[-1]
    layout = lay_out(line, 300, 80)
    assert len({placed.rect.y + placed.rect.height / 2 for placed in layout.tiles}) == 1
    assert {marker[2:] for marker in layout.markers.values()} == {(7, 3)}


def test_a_line_too_long_for_its_size_shrinks(monkeypatch):
    monkeypatch.setattr("dominoes_tui.layout.laying.size_for", lambda width, height: LARGE)
    layouts = checked(built_hand(0, DRAW, 16), (81, 18))
    assert layouts[0].size == LARGE and layouts[-1].size != LARGE


@pytest.mark.parametrize("felt", [(0, 0), (-3, 5), (7, 1), (200, 1), (12, 2)], ids=str)
def test_a_felt_too_small_for_one_tile_gives_none(felt):
    assert lay_out(built_hand(0, ALL_FIVES)[-1], *felt) is None


def test_a_childs_line_starts_in_tiles_with_pips_on_the_smallest_felt():
    layouts = checked(built_hand(0, Rules.of("draw", house={"open_racks": True})), FELTS[0])
    assert (layouts[9].size, layouts[-1].size) == (MEDIUM, SMALL)
