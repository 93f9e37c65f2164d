import pytest

from dominoes_tui.records.position import latest_position, notation, parse_position
from tests.plain.talk import on_disk, typing
from tests.ui.sitting import dealt

pytestmark = pytest.mark.usefixtures("little_effort", "rough_luck")
START = ("draw", "Ann, Bo", "", "bo", "", "20 35", "64 5-3, double four 32 20 11 10")


def entering(*lines):
    return typing(["analyse"], *START, *lines)[len(START) :]


def saved():
    return parse_position(latest_position().read_bytes())


def test_a_hand_is_entered_with_each_draw_and_end_asked_for_only_where_it_is_needed():
    heard = entering("65", "64", "draw", "54", "on the 4", "53", "3-3", "32", "22", "20", "00")
    assert heard[0].endswith("What did Bo do?> ")
    assert "Ann chose 6-4 on the 6" in heard[2]
    assert heard[4] == "5-4 on the 4 or on the 5?> "
    assert (saved().scores, saved().leader) == ((20, 35), 1)
    assert [*map(notation, saved().moves)][:4] == ["6-5", "6-4 left", "draw", "5-4 left"]


def test_ones_own_draw_names_its_tile_or_is_asked_for_it():
    heard = entering("66", "64", "4-0", "20", "62", "on the 2", "draw", "55", "draw 61")
    assert heard[7] == "Which tile did you draw?> "
    assert [*map(notation, saved().moves)][-2:] == ["draw 5-5", "draw 6-1"]


def test_a_turn_that_cannot_be_says_why_and_any_turn_can_be_corrected():
    heard = entering("65", "64", "44", "back", "back", "66", "undo")
    assert heard[3].startswith("Ann has 4-4.")
    assert "Move 1 of 2 was Bo's: 6-5." in heard[5]
    assert saved().moves[0].tile == (6, 5)


def test_the_hint_the_tracker_and_imagined_practice_are_there_on_ones_own_turn():
    heard = entering("hint", "65", "hint", "tracker", "try", "done", "rack")
    assert "for your own turns" in heard[1]
    assert heard[3].startswith("Hint: ")
    assert "Unseen: " in heard[4]
    assert heard[5].startswith("Practice, against imagined tiles.")
    assert heard[7].startswith("You have 7 tiles")


def test_a_replay_plays_on_from_any_step_and_comes_back_to_it(home):
    moves = ("5-4", "pass", "5-1 left", "1-0 left", "4-4 right")
    path = on_disk(home, dealt("block", "5-4 4-4 5-1", "1-0 2-1 3-3", moves=moves))
    heard = typing(["replay", path], "", "", "", "try", "21", "try", "done", "")
    assert "You are Bo" in heard[4]
    assert "This time: Ann went out and scores 7.\nWhat really happened: " in heard[5]
    assert "You have 3 tiles" in heard[6]
    assert heard[8].startswith("Bo laid 1-0.")


def test_after_practice_in_a_shared_match_the_rack_must_be_asked_for_again(home):
    moves = ("5-4", "pass", "5-1 left", "1-0 left", "4-4 right")
    path = on_disk(home, dealt("block", "5-4 4-4 5-1", "1-0 2-1 3-3", moves=moves))
    heard = typing(["resume", path], "next", "show", "review", "try 1", "done")
    assert "You are Ann" in heard[4]
    assert heard[5].endswith("Type show> ")
