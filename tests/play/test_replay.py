from dominoes_tui.engine import Rules
from dominoes_tui.play.replay import Replay
from tests.positions import random_record, recorded, tiles


def test_each_hand_has_its_own_moves_and_no_others():
    record = random_record(1, Rules.of("block", 2, {"target": 1000}), most_hands=3)
    replay = Replay(record)
    for number, hand in enumerate(record.hands, 1):
        _, (_, *steps) = replay.finished_hand(number)
        assert [step.move for step in steps] == [*hand.moves]


def test_an_unfinished_hand_shows_its_racks_only_if_they_were_played_open():
    def racks(**house):
        return (
            Replay(recorded("block", "6-5 1-1", "5-4 2-2", play="6-5", **house)).scene_at(1).racks
        )

    assert racks() is None
    assert racks(open_racks=True) == (tiles("1-1"), tiles("5-4 2-2"))
