from dominoes_tui.play.replay import Replay
from dominoes_tui.play.seats import at_bottom, passed_on
from dominoes_tui.play.session import Session
from tests.positions import position, recorded

RACKS = ("6-5 1-1", "5-4 2-2", "4-3 0-0")


def test_at_a_hand_over_the_table_turns_to_the_next_person_to_play():
    def bottom(play, bots=()):
        return at_bottom(Session(recorded("block", *RACKS, play=play, bots=bots)).scene)

    assert [bottom(""), bottom("6-5"), bottom("6-5", bots=[1])] == [0, 1, 2]


def test_a_replay_is_watched_from_the_first_persons_side_throughout():
    replay = Replay(recorded("block", *RACKS, play="6-5, 5-4 right", bots=[0]))
    assert {at_bottom(replay.scene_at(place)) for place in range(3)} == {1}


def test_a_pass_is_forgotten_when_that_player_draws_and_not_when_another_does():
    def bo_lacks(play):
        match = position(
            "draw", "6-6 1-1", "2-2 3-3", draws="4-1 5-1 4-0", play=play, drawing="one"
        )
        return passed_on(match.view(0), 1)

    assert bo_lacks("6-6, draw, pass, draw, pass") == [6]
    assert bo_lacks("6-6, draw, pass, draw, pass, draw") == []
