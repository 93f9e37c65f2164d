import pytest

from dominoes_tui.engine import DominoesError, Level, Rules, parse_move
from dominoes_tui.play.practice import Practice
from dominoes_tui.play.replay import Replay
from dominoes_tui.words.practice import practice_note
from tests.positions import random_record
from tests.ui.sitting import dealt, play_on, tiles

pytestmark = pytest.mark.usefixtures("little_effort")
MOVES = ("5-4", "pass", "5-1 left", "1-0 left", "4-4 right")


def replay_of(moves=MOVES, **house):
    return Replay(dealt("block", "5-4 4-4 5-1", "1-0 2-1 3-3", moves=moves, **house))


def test_you_sit_in_the_seat_to_move_and_see_only_its_tiles():
    scene = Practice.at(replay_of(), 3).scene
    assert (scene.view.seat, scene.view.rack, scene.racks) == (1, tiles("1-0 2-1 3-3"), None)
    assert [player.bot for player in scene.players] == [Level.EXPERT, None]


def test_a_later_hand_opens_at_the_move_that_was_chosen():
    replay = Replay(random_record(1, Rules.of("block", 2, {"target": 1000}), most_hands=3))
    place = replay.deals[1] + 2
    assert Practice.at(replay, place).first.log == replay.scene_at(place).view.log


def test_the_end_of_a_hand_opens_at_its_last_turn():
    assert Practice.at(replay_of(), len(MOVES)).scene.view.rack == tiles("4-4")


def test_a_hand_that_is_still_being_played_cannot_be_opened():
    with pytest.raises(DominoesError, match="still being played"):
        Practice.at(replay_of(MOVES[:-1]), 1)


def test_it_has_hints_and_take_backs_and_saves_nothing(home):
    practice = Practice.at(replay_of(), 2)
    assert not practice.warn_of_hint()
    practice.play(parse_move("4-4 right"))
    practice.take_back()
    assert practice.scene.view == practice.first
    play_on(practice, lambda it: it.scene.ended)
    assert practice.again().scene.view == practice.first
    assert not home.exists()


def test_the_end_sets_this_try_beside_what_really_happened():
    practice = Practice.at(replay_of(), 3)
    practice.play(parse_move("2-1 left"))
    play_on(practice, lambda it: it.scene.ended)
    assert practice_note(practice)[1:] == (
        "This time: Ann went out and scores 7.",
        "What really happened: Ann went out and scores 9.",
    )
