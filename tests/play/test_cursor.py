"""Choosing a tile, with no terminal."""

from dominoes_tui.engine import Action, End, Tile, parse_move
from dominoes_tui.play.cursor import Cursor, Snag, end_matters
from dominoes_tui.play.session import Session
from tests.positions import recorded

AS_SEEN = [End.RIGHT, End.LEFT, End.UP, End.DOWN]


def shown(game, *racks, **more):
    session = Session(recorded(game, *racks, **more))
    session.show_rack()
    return session.scene


# A 6 is open on the left and a 2 on the right.
CHOICE = shown("draw", "6-4 6-2 3-2 5-5", "4-2 0-0 3-0 1-0", play="6-4, 4-2 right")


def test_it_starts_on_the_tile_just_drawn():
    scene = shown("sniff", "6-6 1-1", "6-5 2-2", draws="6-0", play="6-6, draw")
    assert Cursor.start(scene).tile == Tile(6, 0)


def test_it_goes_round_the_rack_and_keeps_the_call():
    cursor = Cursor.start(CHOICE).with_next_call(1)
    assert cursor.stepped(CHOICE, -1, AS_SEEN) == Cursor(Tile(3, 2), call=5)


def test_ends_are_offered_in_the_order_they_are_seen():
    asking = Cursor.start(CHOICE).confirmed(CHOICE.view, AS_SEEN)
    assert (asking.asking, asking.end) == (True, End.RIGHT)
    moved = asking.stepped(CHOICE, 1, AS_SEEN)
    assert moved.confirmed(CHOICE.view, AS_SEEN) == parse_move("6-2 left")
    assert moved.stepped_back() == Cursor(Tile(6, 2))


def test_a_step_that_leads_nowhere_says_why():
    view = CHOICE.view
    assert Cursor().confirmed(view, AS_SEEN).snag is Snag.NO_TILE
    assert Cursor(Tile(5, 5)).confirmed(view, AS_SEEN).snag is Snag.MISFIT
    assert Cursor().with_number(CHOICE, 4).with_number(CHOICE, 4).snag is Snag.NOT_HELD


def test_with_no_tile_that_fits_the_obvious_thing_is_to_draw():
    stuck = shown("draw", "6-6 1-1", "2-2 3-3", play="6-6")
    assert Cursor.start(stuck).confirmed(stuck.view, AS_SEEN) is Action.DRAW


def test_under_claim_being_asked_for_an_end_does_not_tell_that_a_play_scores():
    # Either end leaves the same numbers open, but beside a double the count differs.
    def asked(number):
        double = f"{number}-{number}"
        moves = f"{double}, 6-{number} right, 6-5 right, 5-{number} right"
        racks = (f"{double} 6-5 {number}-1", f"6-{number} 5-{number} 0-0")
        view = shown("all-fives", *racks, play=moves, claim=True, spinner=False).view
        return end_matters(view, Tile(number, 1)), any(map(view.points, view.plays))

    assert [asked(2), asked(3)] == [(True, True), (True, False)]


def test_a_tile_that_is_not_held_is_named_as_it_was_typed():
    assert Cursor().with_number(CHOICE, 1).with_number(CHOICE, 4).typed == Tile(4, 1)


def test_half_a_typed_tile_or_an_open_question_can_be_stepped_back_from():
    start = Cursor.start(CHOICE)
    assert start.with_number(CHOICE, 6).midway and start.confirmed(CHOICE.view, AS_SEEN).midway
    assert not start.midway and not start.with_number(CHOICE, 6).with_number(CHOICE, 2).midway


def test_with_no_tile_chosen_the_arrows_start_from_either_end_of_the_rack():
    chosen = [Cursor().stepped(CHOICE, by, AS_SEEN).tile for by in (1, -1)]
    assert chosen == [CHOICE.rack[0], CHOICE.rack[-1]]


def test_the_call_goes_up_and_down_in_fives():
    ten = Cursor().with_next_call(1).with_next_call(1)
    assert (ten.call, ten.with_next_call(-1).call) == (10, 5)


def test_a_cursor_put_on_a_move_makes_that_move_with_its_call():
    move = parse_move("6-2 left call 5")
    assert Cursor.on_move(move).confirmed(CHOICE.view, AS_SEEN) == move
