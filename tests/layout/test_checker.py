"""The checker passes a layout written out in full, and catches each way of spoiling it."""

import pytest

from dominoes_tui.engine import End, Rules, parse_move
from dominoes_tui.engine.line import Line
from dominoes_tui.layout import Heading, Layout, Placed, Rect
from dominoes_tui.layout.sizes import SMALL

from .checker import check

NORTH, EAST, SOUTH, WEST = Heading
TILES = [
    ((20, 6, 4, 4), SOUTH, None),
    ((24, 7, 8, 2), EAST, 0),
    ((32, 6, 4, 4), SOUTH, 1),
    ((12, 7, 8, 2), WEST, 0),
    ((12, 9, 4, 4), SOUTH, 3),
]
MARKERS = {"left": (12, 13), "right": (36, 7), "up": (20, 5), "down": (20, 10)}


def check_with(tiles=None, markers=None, height=16, folded=(), game="all-fives"):
    line = Line(Rules.of(game))
    for play in ("6-6", "6-5 right", "5-5 right", "6-1 left", "1-2 left"):
        line = line.after(parse_move(play))
    placed = (dict(enumerate(TILES)) | (tiles or {})).values()
    layout = Layout(
        SMALL,
        tuple(Placed(Rect(*rect), heading, on) for rect, heading, on in placed),
        {End(end): Rect(*at, 3, 1) for end, at in (MARKERS | (markers or {})).items()},
        frozenset(folded),
    )
    check(line, layout, 78, height)


def test_a_good_layout_passes():
    check_with()


def test_a_double_may_lie_lengthwise_in_a_game_with_a_spinner():
    check_with(tiles={2: ((32, 7, 8, 2), EAST, 1)}, markers={"right": (40, 7)})


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"height": 13}, "out of bounds"),
        ({"tiles": {4: ((12, 8, 4, 4), SOUTH, 3)}}, "tiles overlap"),
        ({"tiles": {4: ((16, 9, 4, 4), SOUTH, 3)}}, "no felt between"),
        ({"tiles": {4: ((12, 10, 4, 4), SOUTH, 3)}}, "do not meet squarely"),
        ({"tiles": {4: ((11, 9, 4, 4), SOUTH, 3)}}, "do not meet squarely"),
        ({"tiles": {4: ((12, 9, 4, 4), NORTH, 3)}}, "wrong half touches"),
        ({"tiles": {4: ((14, 9, 4, 4), SOUTH, 3)}}, "wrong half is touched"),
        ({"tiles": {2: ((32, 7, 8, 2), EAST, 1)}, "game": "draw"}, "not crosswise"),
        ({"tiles": {2: ((32, 7, 8, 2), WEST, 1)}}, "not crosswise"),
        ({"tiles": {3: ((16, 4, 8, 2), WEST, 0)}}, "spinner is a corner"),
        ({"folded": {0, 2}}, "not one stretch"),
        ({"folded": {0, 1}}, "folded tile is astray"),
        ({"markers": {"right": (33, 7)}}, "marker is covered"),
        ({"markers": {"right": (40, 7)}}, "does not touch"),
        ({"markers": {"left": (8, 9)}}, "wrong half"),
    ],
)
def test_a_spoiled_layout_is_caught(change, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_with(**change)
