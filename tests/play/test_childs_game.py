"""Being a child's game is a fact of its own, apart from open racks."""

import json
from dataclasses import replace

import pytest

from dominoes_tui.play.plan import FIRST_GAME, Plan
from dominoes_tui.play.replay import Replay
from dominoes_tui.play.session import Session
from dominoes_tui.records import dump_record, parse_record
from dominoes_tui.records.settings import Settings
from tests.positions import recorded

CHILDS = {"open_racks": True, "hand_scores": "one", "target": 3}


@pytest.mark.parametrize("child", [False, True])
@pytest.mark.parametrize("house", [{}, {"open_racks": True}, CHILDS], ids=str)
def test_a_saved_match_keeps_its_audience_whatever_its_rules(house, child):
    record = replace(recorded("draw", "6-6", "2-2", **house), for_a_child=child)
    opened = parse_record(dump_record(record))
    assert Session(opened).scene.for_a_child is Replay(opened).scene_at(0).for_a_child is child


@pytest.mark.parametrize(("house", "child"), [({"open_racks": True}, False), (CHILDS, True)])
def test_a_record_of_the_first_release_is_a_childs_only_with_the_childs_rules(house, child):
    stored = json.loads(dump_record(recorded("draw", "6-6", "2-2", **house)))
    stored.pop("child", None)
    assert parse_record(json.dumps(stored).encode()).for_a_child is child


def test_setup_starts_a_childs_game_and_a_rematch_is_one_too():
    session = Plan(Settings(game=FIRST_GAME)).start()
    again = session.rematch()
    assert session.scene.for_a_child and again.scene.for_a_child
    session.close()
    again.close()
