"""Whatever is done to a record, reading gives a result or a clean refusal."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from dominoes_tui.engine import Rules
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.play.session import Session
from dominoes_tui.records import RecordError, dump_record, parse_record
from tests.positions import random_record

RULES = [
    Rules.of("sniff", 2, {"claim": True, "hand_size": 3}),
    Rules.of("fives-and-threes", 4, {"teams": True, "hand_size": 2}),
    Rules.of("draw", 3, {"hand_size": 2, "target": 20}),
]
records = st.sampled_from([dump_record(random_record(1, each, most_hands=2)) for each in RULES])
words = st.sampled_from(
    [*GAMES, *RULE_VALUES, "draw", "pass", "muggins", "lot", "6-6", "3-1 up", "5-0 left call 5"]
)
values = st.recursive(
    words | st.integers(-1, 5) | st.booleans() | st.none() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=3,
) | st.sampled_from(["", "\x00", "\ud800", "\x1b[2J", "é" * 99])
repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def assert_read_or_cleanly_refused(data):
    try:
        record = parse_record(data)
    except RecordError as refusal:
        assert str(refusal).isprintable()
        assert len(str(refusal)) < 300
    else:
        assert parse_record(dump_record(record)) == record
        assert Session(record).scene.view.rules == record.rules


def places(value):
    """Each container within a JSON value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@repeatable
@given(records, st.randoms(use_true_random=True), values)
def test_any_value_changed_removed_or_repeated(data, chance, value):
    record = json.loads(data)
    container, key = chance.choice(list(places(record)))
    change = chance.choice(("set", "set", "remove", "repeat"))
    if change == "remove":
        del container[key]
    elif change == "repeat" and isinstance(container, list):
        container.insert(key, container[key])
    else:
        container[key] = value
    assert_read_or_cleanly_refused(json.dumps(record).encode())


@repeatable
@given(records, st.integers(0, 900), st.integers(0, 9), st.binary(max_size=4))
def test_any_bytes_overwritten(data, start, length, junk):
    assert_read_or_cleanly_refused(data[:start] + junk + data[start + length :])
