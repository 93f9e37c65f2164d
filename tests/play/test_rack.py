"""A person sorts and rearranges their own rack; under `open_racks` all see every rack."""

import pytest

from dominoes_tui.engine import Action, IllegalMoveError, Tile, parse_move
from dominoes_tui.play.cursor import Cursor
from dominoes_tui.play.rack import Sort
from dominoes_tui.play.scene import Phase
from dominoes_tui.play.session import Session
from tests.positions import recorded, tiles

ANN, BO = "4-4 6-0 2-1 5-2", "6-5 3-3 1-0 5-4"


def seated(**more):
    session = Session(recorded("draw", ANN, BO, **more))
    session.show_rack()
    return session


def rack(session):
    return " ".join(map(str, session.scene.rack))


def test_sorting_goes_round_by_weight_as_dealt_and_by_number():
    session = seated()
    assert [(session.sort_rack(), rack(session)) for _ in Sort] == [
        (Sort.WEIGHT, "4-4 5-2 6-0 2-1"),
        (Sort.DEALT, ANN),
        (Sort.NUMBER, "6-0 5-2 4-4 2-1"),
    ]


@pytest.mark.parametrize(
    ("place", "order"),
    [
        (0, "4-4 6-0 5-2 2-1"),
        (-1, "4-4 6-0 5-2 2-1"),
        (1, "6-0 4-4 5-2 2-1"),
        (9, "6-0 5-2 2-1 4-4"),
    ],
)
def test_a_tile_is_moved_to_a_place_or_the_nearer_end(place, order):
    session = seated()
    session.move_tile(Tile(4, 4), place)
    assert rack(session) == order


def test_the_order_holds_through_the_hand_and_a_drawn_tile_goes_last():
    session = seated(draws="6-6", drawing="any-time")
    session.move_tile(Tile(2, 1), 0)
    for move in "6-0", "6-5 left":
        session.play(parse_move(move))
        session.show_rack()
    session.play(Action.DRAW)
    assert rack(session) == "2-1 5-2 4-4 6-6"


def test_the_cursor_follows_the_order():
    session = seated()
    session.sort_rack(Sort.DEALT)
    cursor = Cursor.start(session.scene)
    assert (cursor.tile, cursor.stepped(session.scene, 1, []).tile) == tiles("4-4 6-0")


def test_the_others_learn_nothing_from_it():
    plain, tidy = seated(), seated()
    tidy.sort_rack()
    tidy.move_tile(Tile(2, 1), 0)
    for session in plain, tidy:
        session.play(parse_move("6-0"))
    assert tidy.scene == plain.scene
    plain.show_rack()
    tidy.show_rack()
    assert tidy.scene == plain.scene


def test_the_next_deal_keeps_the_sort_and_not_the_moves():
    session = Session(recorded("draw", "6-6", "1-0", bots=[1]))
    session.sort_rack(Sort.WEIGHT)
    session.move_tile(Tile(6, 6), 0)
    session.play(parse_move("6-6"))
    session.next_hand()
    assert (session.scene.order.sort, session.scene.order.placed) == (Sort.WEIGHT, ())


def test_only_a_shown_rack_and_its_own_tiles_can_be_moved():
    session = seated()
    with pytest.raises(IllegalMoveError, match="6-5 is not in your rack"):
        session.move_tile(Tile(6, 5), 0)
    session.cover_rack()
    with pytest.raises(IllegalMoveError, match="show your tiles"):
        session.sort_rack()


def test_open_racks_show_to_all_with_no_hand_over():
    session = Session(recorded("draw", ANN, BO, open_racks=True))
    assert session.scene.racks == (tiles(ANN), tiles(BO))
    session.cover_rack()
    session.play(parse_move("6-0"))
    assert (session.phase, session.scene.view.seat) == (Phase.PERSON, 1)
    session.take_back()
    assert (session.phase, session.scene.view.seat) == (Phase.PERSON, 0)


def test_racks_are_closed_by_default():
    assert seated().scene.racks is None


def test_open_racks_are_in_no_view():
    record = recorded("draw", ANN, BO, open_racks=True, play="6-0")
    for view in Session(record).scene.view, record.match().view(1):
        assert set(tiles("4-4 2-1 5-2")) <= set(view.unseen)
