"""A layout depends on the plays and the felt, and never on what was asked before."""

from itertools import pairwise

import pytest

from dominoes_tui.engine import Rules
from dominoes_tui.engine.games import GAMES
from dominoes_tui.layout import lay_out, lay_out_in_place, laying

from .hands import built_hand, hand_of

FELT = (78, 16)
SNIFF = Rules.of("sniff")


@pytest.mark.parametrize("felt", [FELT, (92, 27), (168, 42)], ids=str)
def test_a_resumed_hand_looks_like_one_played_live(felt):
    lines = built_hand(5, SNIFF)
    live = [lay_out(line, *felt) for line in lines]
    for index in (27, 19, 6):
        laying.forget()
        assert lay_out(lines[index], *felt) == live[index]


def test_other_games_sizes_and_settings_in_the_cache_change_nothing():
    lines = [hand_of(Rules.of(game), seed)[-1] for game in GAMES for seed in range(2)]
    asked = [(line, rows, digits) for line in lines for rows, digits in ((16, 0), (16, 1), (17, 0))]
    warm = [lay_out(line, 78, rows, digits=digits) for line, rows, digits in asked]
    for (line, rows, digits), layout in zip(asked, warm, strict=True):
        laying.forget()
        assert lay_out(line, 78, rows, digits=digits) == layout


@pytest.mark.parametrize("seed", range(8))
def test_a_ghost_lies_where_its_tile_will_and_there_is_none_if_other_tiles_would_move(seed):
    moves = 0
    for before, line in pairwise(built_hand(seed, SNIFF)):
        ghost, layout = lay_out_in_place(line, *FELT), lay_out(line, *FELT)
        moved = layout.tiles[:-1] != lay_out(before, *FELT).tiles
        assert ghost == (None if moved else layout)
        moves += moved
    assert moves
