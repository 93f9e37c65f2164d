"""A line too long for its rows is wound again, and then folded."""

from itertools import pairwise

import pytest

from dominoes_tui.engine import End, Rules
from dominoes_tui.layout import lay_out, laying
from dominoes_tui.layout.folds import oldest
from dominoes_tui.layout.forecast import pieces_of

from .hands import CUBAN, DRAW_NINE, LONGEST_NINE, built_hand, hand_of
from .test_fit import FELTS, ODD_FELTS, checked

SMALLEST = (78, 16)


@pytest.fixture(scope="module")
def longest():
    return built_hand(1, DRAW_NINE, LONGEST_NINE)


def test_a_cuban_hand_is_seldom_folded_even_on_the_smallest_felt():
    hands = [hand_of(CUBAN, seed) for seed in range(12)]
    assert max(map(len, hands)) >= 35
    assert sum(bool(checked(lines, SMALLEST)[-1].folded) for lines in hands) <= 1


def test_a_cuban_hand_in_pictures_never_needs_the_smallest_tiles_between_the_seats():
    sizes = [checked(hand_of(CUBAN, seed), (98, 25))[-1].size.name for seed in range(8)]
    assert "small" not in sizes


@pytest.mark.parametrize(
    ("felt", "size"), [((78, 16), "small"), ((98, 25), "medium"), ((138, 32), "true")]
)
def test_a_cuban_hand_in_characters_keeps_one_size_and_so_one_style(felt, size):
    for seed in range(4):
        layouts = checked(hand_of(CUBAN, seed), felt, digits=True)
        assert {layout.size.name for layout in layouts} == {size}


@pytest.mark.parametrize("felt", FELTS + ODD_FELTS[1:7], ids=str)
def test_the_longest_line_there_is_shows(felt, longest):
    last = checked(longest, felt)[-1]
    assert len(last.tiles) - len(last.folded) >= 20


@pytest.mark.parametrize("end", [End.LEFT, End.RIGHT])
def test_a_line_that_grows_at_one_end_only_shows(end):
    assert checked(built_hand(1, DRAW_NINE, 46, [end]), SMALLEST)[-1].folded


def test_a_fold_leaves_out_the_last_three_tiles_of_each_arm(longest):
    layouts = [lay_out(line, *SMALLEST) for line in longest]
    assert layouts[-1].folded
    for line, layout in zip(longest, layouts, strict=True):
        for end in End.LEFT, End.RIGHT:
            arm = [at for at, laid in enumerate(line.laid) if laid.end is end]
            assert layout.folded.isdisjoint(arm[-3:])


@pytest.mark.parametrize(("kept", "left_out"), [(0, set()), (1, {9, 10}), (3, {5, 6, 7, 8, 9, 10})])
def test_a_fold_of_the_whole_line_leaves_out_exactly_the_tiles_to_be_kept(kept, left_out):
    pieces = pieces_of(built_hand(0, Rules.of("draw"), 11, [End.LEFT, End.RIGHT])[-1])
    assert set(range(11)) - oldest(pieces, 11, kept) == left_out


def test_folding_more_of_one_arm_moves_neither_the_pile_nor_the_other_arm(longest):
    folds = 0
    for before, line in pairwise(longest):
        old, new = lay_out(before, *SMALLEST), lay_out(line, *SMALLEST)
        if old.folded and new.folded != old.folded:
            folds += 1
            others = [at for at, laid in enumerate(line.laid) if laid.end is not line.laid[-1].end]
            assert [new.tiles[at] for at in others] == [old.tiles[at] for at in others]
    assert folds


def test_a_folded_line_resumed_looks_like_one_played_live(longest):
    live = [lay_out(line, *SMALLEST) for line in longest]
    laying.forget()
    assert lay_out(longest[-1], *SMALLEST) == live[-1]


@pytest.mark.parametrize("game", ["draw", "all-fives", "sniff"])
@pytest.mark.parametrize("felt", [(24, 8), (30, 10)], ids=str)
def test_any_line_folds_until_it_fits(game, felt):
    assert checked(built_hand(2, Rules.of(game)), felt)[-1].folded
