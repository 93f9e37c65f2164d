import json

import pytest

from dominoes_tui.cli import main
from dominoes_tui.records import dump_record
from tests.ui.sitting import dealt

RACK = "6-4 5-3 4-4 3-2 2-0 1-1 1-0"
MOVES = ["6-4", "6-2 left", "draw 5-5"]
pytestmark = pytest.mark.usefixtures("little_effort")


def stored(**changes):
    position = {"seat": 0, "rack": RACK.split(), "leader": 0, "moves": MOVES} | changes
    rules, players = {"game": "sniff", "first_lead": "lot"}, [{"name": "Ann"}, {"name": "Bo"}]
    return json.dumps({"format": 1, "rules": rules, "players": players, "position": position})


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *args):
        (path := tmp_path / "hand.json").write_bytes(text.encode())
        status = main([args[0], str(path), *args[1:]])
        assert path.read_bytes() == text.encode()
        return status, *capsys.readouterr()

    return run


def test_a_hint_answers_exactly_as_it_does_for_the_whole_record(run):
    moves = [*MOVES[:2], "draw"]
    record = dealt("sniff", RACK, "6-2 6-6 6-5 6-3 6-1 6-0 5-4", moves=moves, top="5-5")
    whole = run(dump_record(record).decode(), "hint", "--json")
    assert whole[0] == 0
    assert run(stored(), "hint", "--json") == whole


def test_a_file_as_a_person_would_type_it_gives_the_same_answer(run):
    rack = [tile[::-1] for tile in RACK.split()]
    typed = stored(rack=rack, moves=[" 6-4", "2 - 6", "Draw  5-5"], scores=[0, 0], hand=1)
    typed = typed.replace('"lot"', '" Lot"')
    assert run(f"\ufeff{typed}\r\n", "hint", "--json") == run(stored(), "hint", "--json")


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"moves": ["6-4"]}, "it is Bo's turn, and only Ann's tiles are known"),
        ({"moves": ["6-4", "4-4 right"]}, "move 2 (4-4 right): Ann has 4-4"),
        ({"moves": ["6-4", "sixes"]}, "move 2: 'sixes' is not a move"),
        ({"moves": ["pass"] * 400_000}, "move 1 (pass)"),
        ({"rack": "6-4"}, "wrong shape"),
        ({"Score": [5, 0]}, "'Score' would be ignored: write \"scores\""),
        ({"seat": 5}, "the seat must be from 0 to 1"),
    ],
    ids=range(7),
)
def test_a_bad_one_names_the_file_and_the_cause(run, changes, why):
    status, out, err = run(stored(**changes), "hint")
    assert (status, out) == (1, "")
    assert "hand.json: " in err
    assert why in err


def test_a_position_and_a_record_each_name_the_command_that_opens_them(run):
    assert "open it with dominoes analyse" in run(stored(), "review")[2]
    record = dump_record(dealt("block", "6-6", "5-5")).decode()
    assert "use dominoes replay" in run(record, "analyze")[2]
