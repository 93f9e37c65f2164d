import json
from dataclasses import replace

import pytest

from dominoes_tui.engine import Action, DominoesError, Tile, parse_move
from dominoes_tui.records.history import saved_matches
from dominoes_tui.records.position import dump_position, latest_position, notation
from dominoes_tui.records.settings import Settings
from dominoes_tui.training.entry import Entry, EntryPlan
from tests.bots.tables import tiles
from tests.coach.test_known import RACK, position

pytestmark = pytest.mark.usefixtures("little_effort")
MOVES = "6-6,6-5 left,6-4 right,5-3 left,3-1 left"


def entry_of(moves=MOVES, game="draw"):
    return Entry(position(game, RACK, moves))


def moves_of(entry):
    saved = json.loads(entry.path.read_text())["position"].get("moves", [])
    assert saved == [*map(notation, entry.position.moves)]
    return ",".join(saved)


def test_it_is_saved_as_it_goes_in_one_file_and_is_never_a_match(home):
    entry = entry_of("")
    entry.enter(parse_move("6-6"))
    entry.enter(Action.DRAW)
    assert [*home.rglob("*.json")] == [entry.path] == [latest_position()]
    assert Entry.open(entry.path).position == entry.position
    assert not [*saved_matches()]


def test_a_file_from_elsewhere_is_left_as_it_is(tmp_path):
    path = tmp_path / "sent.json"
    path.write_bytes(data := dump_position(position("draw", RACK, "6-6")))
    entry = Entry.open(path)
    entry.enter(Action.DRAW)
    assert (path.read_bytes(), moves_of(entry)) == (data, "6-6,draw")


def test_two_games_with_one_file_lose_nothing_of_each_other():
    one = entry_of("6-6")
    other = Entry.open(one.path)
    one.enter(Action.DRAW)
    other.enter(parse_move("6-1 left"))
    assert (moves_of(one), moves_of(other)) == ("6-6,draw", "6-6,6-1 left")


def test_a_corrected_turn_keeps_the_later_ones_that_still_fit_and_undo_brings_back_the_rest():
    entry = entry_of()
    entry.step(-4)
    before = entry.path
    assert entry.enter(parse_move("6-2 left")) == 2
    assert moves_of(Entry.open(before)) == MOVES
    assert moves_of(entry) == "6-6,6-2 left,6-4 right"
    entry.undo()
    assert (moves_of(entry), entry.place) == (MOVES, 1)


def test_a_forgotten_draw_is_put_in_and_a_mistaken_one_taken_out():
    entry = entry_of()
    entry.step(-4)
    assert entry.enter(Action.DRAW) == 0
    assert moves_of(entry) == MOVES.replace("6-6", "6-6,draw")
    entry.step(-1)
    assert entry.enter(parse_move("6-5 left")) == 0
    assert moves_of(entry) == MOVES


def test_the_rack_can_be_corrected_and_a_refusal_changes_nothing():
    entry = entry_of()
    assert entry.change_rack(tiles(RACK.replace("2-0", "2-2"))) == 0
    assert entry.place == 5
    before = entry.position
    with pytest.raises(DominoesError):
        entry.change_rack(tiles("6-6"))
    with pytest.raises(DominoesError):
        entry.enter(parse_move("1-1 left"))
    assert (entry.position, moves_of(entry)) == (before, MOVES)
    assert Tile(2, 2) in entry.known.view.rack


def test_another_seat_is_offered_only_what_it_can_have_and_the_coach_sees_none_of_that():
    entry = entry_of("6-6,pass,6-4 left", "block")
    assert entry.scene.rack == [*tiles("5-4 4-3 4-2 4-1 4-0")]
    assert Action.PASS in entry.scene.view.legal
    assert (entry.known.view.legal, entry.known.choosing) == ((), False)


def test_the_move_really_made_is_graded_on_its_turn_and_until_the_next():
    entry = entry_of("6-6,6-1 left,3-1")
    assert str(entry.decision().grade.move) == "3-1 left"
    entry.step(-1)
    assert str(entry.decision().grade.move) == "3-1 left"
    entry.step(-1)
    assert str(entry.decision().grade.move) == "6-6"
    assert entry_of("6-6,6-1 left").decision() is None


def test_a_disk_that_refuses_is_told_of_and_the_hand_goes_on(home):
    home.write_text("in the way")
    entry = entry_of("6-6")
    entry.enter(Action.DRAW)
    assert entry.save_problem
    assert len(entry.position.moves) == 2


@pytest.mark.parametrize("typed", ["50 30", "50-30", "50, 30", "Ann 50, Bo 30"])
def test_scores_are_read_as_people_type_them(typed):
    assert EntryPlan(Settings()).position(typed).scores == (50, 30)


def test_the_lead_is_held_to_be_the_highest_only_if_the_player_says_so():
    plan = EntryPlan(Settings())
    for plan.highest_led in (False, True):
        entry = Entry(replace(plan.position(), rack=tiles(RACK)))
        assert len(entry.scene.view.plays) == (1 if plan.highest_led else 7)
