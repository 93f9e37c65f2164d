"""Every layout of every kind of hand passes the independent checker."""

from itertools import pairwise, product

import pytest

from dominoes_tui.engine import End, Level, Play, Rules, Tile, parse_move
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.line import Line
from dominoes_tui.layout import Heading, lay_out

from .checker import check
from .hands import built_hand, hand_of, reshapes, rules_of

FELTS = [(78, 16), (98, 25), (168, 42)]
ODD_FELTS = [
    (74, 11),
    (79, 17),
    (98, 18),
    (98, 22),
    (78, 40),
    (168, 16),
    (113, 49),
    (251, 33),
    (300, 80),
    (2000, 900),
]
DRAW, ALL_FIVES = Rules.of("draw"), Rules.of("all-fives")
TIPS_AT_ONCE = Rules.of("all-fives", house={"tips_at_once": True})

at_each_size = pytest.mark.parametrize("felt", FELTS, ids=str)


def checked(lines, felt, digits=False):
    layouts = [lay_out(line, *felt, digits=digits) for line in lines]
    for line, layout in zip(lines, layouts, strict=True):
        check(line, layout, *felt)
    return layouts


@pytest.mark.parametrize(
    ("digits", "sizes"), [(False, ["snug", "true", "large"]), (True, ["small", "medium", "large"])]
)
def test_an_empty_table_has_the_size_that_the_hand_will_start_in(digits, sizes):
    layouts = [lay_out(Line(DRAW), *felt, digits=digits) for felt in FELTS]
    assert [layout.size.name for layout in layouts] == sizes
    assert not any(layout.tiles or layout.markers for layout in layouts)


@pytest.mark.parametrize("game", ["draw", "dominican", "all-fives", "sniff"])
def test_most_plays_are_shown_in_large_tiles_and_few_hands_are_reshaped(game):
    hands = [hand_of(rules_of(game), seed, Level.CASUAL) for seed in range(10)]
    for felt, size, share in (FELTS[0], "snug", 0.85), (FELTS[1], "true", 0.8):
        laid = [checked(lines, felt) for lines in hands]
        sizes = [layout.size.name for layouts in laid for layout in layouts]
        assert sizes.count(size) >= share * len(sizes)
        assert sum(map(reshapes, laid)) <= 1
        assert not any(layouts[-1].folded for layouts in laid)


@at_each_size
def test_random_hands_of_every_game_fit_for_two_to_four_players(felt):
    for seed, (game, players) in enumerate(2 * list(product(GAMES, (2, 3, 4)))):
        checked(hand_of(rules_of(game, players), seed), felt)


def test_with_digits_few_hands_move_a_laid_tile():
    hands = [hand_of(rules_of(game), seed) for game in ("draw", "all-fives") for seed in range(10)]
    laid = [checked(lines, FELTS[0], digits=True) for lines in hands]
    still = [all(new.tiles[:-1] == old.tiles for old, new in pairwise(hand)) for hand in laid]
    assert sum(still) >= 0.7 * len(hands)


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


@pytest.mark.parametrize("rules", [DRAW, ALL_FIVES], ids=["rows", "spinner"])
def test_a_line_too_long_for_its_size_shrinks_in_the_same_shape(rules):
    layouts = checked(built_hand(0, rules, 28), (86, 24))
    assert layouts[-1].size != layouts[0].size and not reshapes(layouts)


def test_a_line_that_grows_at_one_end_slides_before_it_shrinks():
    layouts = checked(built_hand(0, DRAW, 21, [End.RIGHT]), FELTS[0])
    assert layouts[-1].size == layouts[0].size and not reshapes(layouts)
    assert layouts[-1].tiles[0].rect != layouts[0].tiles[0].rect


def test_a_row_turns_early_enough_to_leave_room_for_a_double_at_its_corner():
    numbers = [0, 1, 2, 3, 4, 5, 6, 0]
    for width, length in product(range(60, 92, 2), range(3, 8)):
        line = Line(DRAW).after(Play(Tile(1, 0), flipped=True))
        for pair in pairwise(numbers[1:length]):
            line = line.after(Play(Tile.of(*pair), End.RIGHT))
        double = line.after(Play(Tile(numbers[length - 1], numbers[length - 1]), End.RIGHT))
        onward = double.after(Play(Tile.of(*numbers[length - 1 : length + 1]), End.RIGHT))
        before, _, after = checked([line, double, onward], (width, 16))
        assert after.tiles[:-2] == before.tiles, (width, length)


@pytest.mark.parametrize("felt", [(0, 0), (-3, 5), (7, 1), (200, 1), (12, 2)], ids=str)
def test_a_felt_too_small_for_one_tile_gives_none(felt):
    assert lay_out(built_hand(0, ALL_FIVES)[-1], *felt) is None


def test_open_racks_change_nothing_on_the_felt():
    rules = (DRAW, Rules.of("draw", house={"open_racks": True}))
    closed, shown = (lay_out(built_hand(0, each, 12)[-1], *FELTS[0]) for each in rules)
    assert closed == shown
