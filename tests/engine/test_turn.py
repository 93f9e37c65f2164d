import pytest

from dominoes_tui.engine import Drew, End, Match, Passed, Played, Rules, Tile
from tests.positions import after, assert_refused, events_of, legal, position, tiles

CAN_LAY = ("6-5 1-1", "5-4 2-2")
STUCK = ("6-5 1-1", "4-3 2-2")
# Two tiles are left to draw, 0-0 and 6-0, and seat 1 holds no six.
TWO_LEFT = (
    "6-6 6-5 6-4 6-3 6-2 6-1 5-5 5-4 5-3 5-2 5-1 5-0 4-4",
    "4-3 4-2 4-1 4-0 3-3 3-2 3-1 3-0 2-2 2-1 2-0 1-1 1-0",
)


def test_play_goes_round_in_seat_order():
    match = position("block", "4-3 0-0", "6-5 1-1", "5-4 2-2", leader=1)
    plays = ("", "6-5", "6-5, 5-4 right", "6-5, 5-4 right, 4-3 right")
    assert [after(match, play).turn for play in plays] == [1, 2, 0, 1]


def test_a_tile_goes_on_each_end_that_shows_one_of_its_numbers():
    match = position("block", "6-5 1-1 0-0", "5-4 6-2 2-2", play="6-5")
    assert legal(match) == {"5-4 right", "6-2 left"}
    assert events_of(match, "4-5 right") == [Played(1, Tile(5, 4), End.RIGHT, 10)]


def test_the_lead_lies_as_it_is_written():
    assert legal(position("block", *CAN_LAY, play="5-6")) == {"5-4 left"}


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("5-4 left", "does not match the 6"),
        ("5-3 right", "not in your rack"),
        ("1-1 right", "not in your rack"),
        ("5-4", "needs an end"),
        ("5-4 up", "no spinner"),
        ("pass", "cannot pass while you have a tile that fits"),
        ("draw", "only when no tile fits"),
    ],
)
def test_an_illegal_move_names_its_rule(move, rule):
    assert_refused(position("draw", *CAN_LAY, play="6-5"), move, rule)


def test_there_is_no_move_before_the_deal():
    assert_refused(Match.start(Rules.of("draw")), "6-6", "nothing has been dealt")


def test_a_draw_takes_the_first_tile_of_the_boneyard_and_the_turn_stays():
    match = position("draw", *STUCK, draws="3-1 6-2", play="6-5")
    assert events_of(match, "draw") == [Drew(1, (5, 6))]
    match = after(match, "draw")
    assert (match.turn, match.view(1).rack) == (1, tiles("4-3 2-2 3-1"))
    assert legal(after(match, "draw")) == {"6-2 left"}


def test_a_player_who_can_draw_cannot_pass():
    assert_refused(position("draw", *STUCK, play="6-5"), "pass", "while you can draw")


def test_any_time_drawing_lets_a_player_keep_a_tile_back():
    match = position("draw", *CAN_LAY, play="6-5, draw", drawing="any-time")
    assert legal(match) == {"5-4 right", "draw"}


@pytest.mark.parametrize("game", ["block", "draw"])
def test_without_drawing_a_stuck_player_passes(game):
    match = position(game, *STUCK, play="6-5", drawing="never")
    assert_refused(match, "draw", "no drawing")
    assert events_of(match, "pass") == [Passed(1, (5, 6))]
    assert after(match, "pass").turn == 0


@pytest.mark.parametrize("drawing", ["when-stuck", "any-time"])
@pytest.mark.parametrize(("reserve", "play"), [(2, "6-6"), (1, "6-6, draw")])
def test_the_reserve_is_never_drawn(drawing, reserve, play):
    match = position("draw", *TWO_LEFT, play=play, drawing=drawing, reserve=reserve)
    assert legal(match) == {"pass"}
    assert_refused(match, "draw", f"reserve of {reserve}")


def test_with_no_reserve_the_last_tile_can_be_drawn():
    match = position("sniff", *TWO_LEFT, play="6-6, draw, draw")
    assert legal(match) == {"6-0 left", "6-0 right"}
    assert_refused(match, "draw", "boneyard is empty")


def test_a_play_tells_the_number_that_it_covered_and_a_lead_covers_none():
    match = position("block", "6-5 6-1 0-0", "5-4 2-2 3-3", play="6-5, 5-4 right, 6-1 left")
    assert [event.on for event in match.hand.log if isinstance(event, Played)] == [None, 5, 6]
