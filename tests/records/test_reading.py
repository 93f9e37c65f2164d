import json
from pathlib import Path

import pytest

from dominoes_tui.engine import Rules
from dominoes_tui.records import RecordError, dump_record, load_record, parse_record

GOOD = (Path(__file__).parents[1] / "cases" / "sniff-opening.json").read_bytes().strip()
LIMIT = 5 * 1024 * 1024


def edited(old, new):
    assert old.encode() in GOOD
    return GOOD.replace(old.encode(), new.encode(), 1)


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + GOOD,
        json.dumps(json.loads(GOOD), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
        GOOD.ljust(LIMIT),
        edited('"sniff"', '" SNIFF "'),
        edited('"5-2 right"', '" 2-5   Right"'),
        edited('["5-3"', '["3-5"'),
        edited('"seed"', '"comment": ["by hand"], "seed"'),
        edited('"seed"', '"seed": 2, "seed"'),
    ],
    ids=["BOM", "CRLF", "5 MB", "game", "move", "tile", "unknown key", "the last duplicate key"],
)
def test_a_record_saved_or_typed_another_way_is_the_same_record(data):
    assert parse_record(data) == parse_record(GOOD)


def test_missing_rules_have_their_defaults_and_are_all_written():
    written = json.loads(dump_record(parse_record(GOOD)))["rules"]
    assert written == {"game": "sniff", **Rules.of("sniff").house_rules()}


def test_a_seed_of_any_size_is_kept():
    record = parse_record(edited('"seed": 1', f'"seed": {-(10**30)}'))
    assert parse_record(dump_record(record)).seed == -(10**30)


REFUSALS = [
    (b"", "damaged or not JSON"),
    ('{\n"é": 1 2}'.encode(), "line 2, column 8"),
    (b"[]", "wrong shape"),
    (GOOD + GOOD, "damaged or not JSON"),
    (GOOD.decode().encode("utf-16"), "not UTF-8"),
    (GOOD.replace(b"Ann", b"Zo\xeb"), "not UTF-8"),
    (GOOD.ljust(LIMIT + 1), "limit of 5 MB"),
    (edited('"seed"', f'"x": {"[" * 500_000}{"]" * 500_000}, "seed"'), "nested too deeply"),
    (edited('"sniff"', f'"sniff", "target": {"[" * 300}{"]" * 300}'), "target must be"),
    (b'{"format": 2, "hands": "of another shape"}', "format 2 needs a newer"),
    (b'{"format": ' + b"9" * 4000 + b"}", "needs a newer"),
    (b'{"format": 0}', "no format 0"),
    (edited('"format": 1, ', ""), "missing required field `format`"),
    (edited('"game": "sniff"', ""), "must name a game"),
    (edited('"sniff"', '"chess\\u001b[2J"'), "unknown game"),
    (edited('"sniff"', '"sniff", "jokers": 2'), "unknown rule 'jokers'"),
    (edited('"sniff"', '"sniff", "target": ' + "9" * 4000), "target must be"),
    (edited('"sniff"', '"sniff", "target": ' + "9" * 9000), "out of range"),
    (edited('"sniff"', '"sniff", "hand_size": 6'), "hand 1: seat 0 is dealt 7 tiles"),
    (edited('"sniff"', '"block"'), r"hand 1, move 1 \(3-5\): the lead must be the highest"),
    (edited(', {"name": "Bo"}', ""), "2 to 4 players"),
    (edited('"Bo"', '"ann"'), "two players have the name"),
    (edited('"Bo"', f'"{"o" * 1000}"'), "longer than 20"),
    (edited('"Bo"', '"B\\u001b[2J"'), "control character"),
    (edited('"Bo"', '"Bo", "bot": "genius"'), "unknown level 'genius'"),
    (edited('"0-0"', '"7-0"'), "hand 1: '7-0' is not a tile"),
    (edited('"0-0"', '"6-6"'), "hand 1: 6-6 is in the deal 2 times"),
    (edited('"leader": 0', '"leader": 2'), "hand 1: the leader must be"),
    (edited('"leader": 0', '"leader": true'), r"\$\.hands\[0\]\.leader"),
    (edited("3-3 left", "3-3 \\u001b[2J"), "hand 1, move 3: .* is not a move"),
    (edited("3-3 left", "3-3 right"), r"hand 1, move 3 \(3-3 right\): 3-3 does not match the 2"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_bad_record_is_refused_in_one_short_line_with_the_cause(data, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        parse_record(data)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 250


def test_a_record_cut_off_anywhere_is_refused():
    for length in range(len(GOOD)):
        with pytest.raises(RecordError, match="damaged"):
            parse_record(GOOD[:length])


def test_a_hand_cannot_follow_an_unfinished_one():
    record = json.loads(GOOD)
    record["hands"] *= 2
    with pytest.raises(RecordError, match="hand 2: the hand before it is not finished"):
        parse_record(json.dumps(record).encode())


def test_an_endless_file_is_refused_at_the_limit():
    with pytest.raises(RecordError, match="/dev/zero: it is larger than the limit"):
        load_record("/dev/zero")


def test_a_file_is_named_without_its_control_characters():
    with pytest.raises(RecordError) as refusal:
        load_record("Zoë\x1b[2J\udcff.json")
    assert str(refusal.value).startswith(r"Zoë\x1b[2J\udcff.json: ")


@pytest.mark.parametrize("key", ["bots", "Bot", "level"])
def test_a_misspelt_bot_seats_a_person_with_a_warning(key):
    record = parse_record(edited('"Bo"', f'"Bo", "{key}": "expert", "club": "Kingston"'))
    assert (record, parse_record(GOOD).warnings) == (parse_record(GOOD), ())
    assert record.warnings == (
        f"'Bo' is seated as a person: for a computer player write \"bot\", not '{key}'",
    )
