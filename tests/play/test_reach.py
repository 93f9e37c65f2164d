"""What a front end can get at, by any public name, holds no secret."""

from collections.abc import Mapping
from dataclasses import replace

import pytest
from textual.dom import DOMNode

from dominoes_tui.engine import Tile
from dominoes_tui.play.session import Session
from tests.positions import recorded, tiles

SEED = 123_456_789


def reachable(value, seen=None):
    """Every tile and number behind public attributes, properties and containers."""
    seen = {} if seen is None else seen
    if isinstance(value, Tile | int):
        return {value}
    if id(value) in seen or callable(value):
        return set()
    seen[id(value)] = value
    inside = []
    if isinstance(value, Mapping):
        inside = [*value, *value.values()]
    elif isinstance(value, tuple | list | set | frozenset):
        inside = value
    elif type(value).__module__.startswith("dominoes_tui") and not isinstance(value, DOMNode):
        # Both list the whole set, less what is in view.
        names = set(dir(value)) - {"tiles", "unseen"}
        inside = [getattr(value, name, None) for name in names if not name.startswith("_")]
    return set().union(*(reachable(each, seen) for each in inside))


def under_way(**more):
    record = recorded("draw", "6-6 6-1 2-2", "6-5 3-3 4-0", play="6-6", **more)
    return Session(replace(record, seed=SEED))


def secrets(*values):
    return {each for each in reachable(values) if isinstance(each, Tile) or each == SEED}


def test_a_session_gives_out_the_table_and_the_shown_rack_alone():
    session = under_way()
    assert secrets(session) == set(tiles("6-6"))
    session.show_rack()
    assert secrets(session) == set(tiles("6-6 6-5 3-3 4-0"))


def test_a_computers_turn_is_sealed():
    turn = under_way(bots=[1]).computer_turn()
    turn.think()
    assert secrets(turn) == set()


@pytest.mark.parametrize("place", [0, 1])
def test_a_replay_of_an_unfinished_hand_gives_out_the_table_alone(place):
    replay = under_way().replay()
    given = (replay, replay.scene_at(place), replay.events_at(place), [*replay.finished_moves()])
    assert secrets(*given) <= set(tiles("6-6"))
