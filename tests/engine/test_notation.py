import pytest

from dominoes_tui.engine import NotationError, Passed, Tile, parse_move
from tests.positions import position


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("3-5", "3-5"),
        ("5-3", "5-3"),
        ("3-5 left", "5-3 left"),
        ("  5 - 2   RIGHT ", "5-2 right"),
        ("5-2\tUp  Call 10", "5-2 up call 10"),
        ("0-5 call 0", "0-5 call 0"),
        (" Draw", "draw"),
        ("PASS", "pass"),
        ("Muggins ", "muggins"),
    ],
)
def test_a_move_is_read_whatever_its_case_and_spacing(typed, written):
    assert str(parse_move(typed)) == written


@pytest.mark.parametrize(
    "text", ["", "10-1", "53", "5-3 north", "5-3 left right", "5-3 call", "draw 2", "５-３"]
)
def test_anything_else_is_not_a_move(text):
    with pytest.raises(NotationError, match="is not a move"):
        parse_move(text)


def test_a_tile_is_the_same_either_way_round():
    assert Tile.parse("3-5") == Tile.parse("5-3") == Tile(5, 3)


def test_a_move_may_be_played_as_text():
    match = position("all-fives", "5-5 1-0", "4-4 2-0", play="5-5", claim=True, drawing="never")
    assert match.play("pass")[1] == (Passed(1, (5,)),)
