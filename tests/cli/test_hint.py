import io
import json
import subprocess
import sys

import pytest

from dominoes_tui.cli import main
from dominoes_tui.engine import Deal, Player, parse_move
from dominoes_tui.records import Record, dump_record
from dominoes_tui.records.files import LARGEST_FILE
from tests.bots.tables import position


def record(game, racks, moves, seed=0, **house):
    hand = position(game, racks, **house).hand
    made = Record.start(hand.rules, [Player("Ann"), Player("Bo")], seed)
    made = made.with_deal(Deal(hand.racks, hand.boneyard, 0))
    for move in moves.split(","):
        made = made.with_move(parse_move(move))
    return dump_record(made)


def shut_out(seed=0):
    return record("block", ["5-4 4-4 5-1", "1-0 2-1 3-3"], "5-4, pass", seed)


@pytest.fixture
def hint(tmp_path, capsys):
    def run(data, *options):
        (tmp_path / "match.json").write_bytes(data)
        return main(["hint", str(tmp_path / "match.json"), *options]), *capsys.readouterr()

    return run


def test_json_gives_the_move_the_options_and_the_reason(hint):
    status, out, _ = hint(shut_out(), "--json")
    answer = json.loads(out)
    assert (status, answer["move"], answer["seat"]) == (0, "4-4 right", 0)
    assert [option["move"] for option in answer["options"]] == ["4-4 right", "5-1 left"]
    assert answer["reason"] == "Bo has passed on 4 and 5, so is stuck again after 4-4."
    assert answer["facts"] == [{"what": "sticks", "move": "4-4 right", "seat": 1}]
    assert answer["why"] == []
    assert answer["unit"] == "points of lead to expect"
    assert (len(answer["holds"]), answer["holds"]["6-4"]) == (25, [0, 0])  # Bo passed on 4 and 5.
    assert answer["holds"]["1-0"] == [0, pytest.approx(3 / 15, abs=0.05)]
    best, other = answer["options"]
    assert 1 > answer["win"] == best["win"] > other["win"] > 0.5
    assert best["worth"] > other["worth"]


def test_without_json_it_is_readable(hint):
    assert hint(shut_out())[1].startswith("Ann: 4-4 right\nBo has passed")


def test_the_answer_follows_the_seed_option_and_not_the_records_seed(hint):
    assert hint(shut_out(1), "--json") == hint(shut_out(2), "--json")
    assert hint(shut_out(), "--json", "--seed", "1") != hint(shut_out(), "--json")


@pytest.mark.parametrize(("target", "cause"), [(100, "hand is over"), (1, "match is over")])
def test_with_nobody_to_move_it_names_the_file_and_the_cause(hint, target, cause):
    status, out, err = hint(record("block", ["5-4", "1-0"], "5-4", target=target), "--json")
    assert (status, out) == (1, "")
    assert "match.json" in err
    assert cause in err


def test_points_missed_on_the_last_tile_are_still_to_be_called(hint):
    data = record("all-fives", ["5-5", "1-0"], "5-5", claim=True, spinner=False)
    assert json.loads(hint(data, "--json")[1])["move"] == "muggins"


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize(
    "bad", [b"{", b"\xff", b"x" * (LARGEST_FILE + 9), b" " * (LARGEST_FILE + 9) + b"{"], ids=len
)
def test_a_bad_line_gets_an_error_in_its_place_and_the_rest_go_on(
    monkeypatch, capsys, bad, little_effort
):
    lines = io.BytesIO(shut_out() + bad + b"\n" + shut_out())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(lines))
    assert main(["hint", "-", "--json"]) == 1
    out, err = capsys.readouterr()
    assert ["error" in json.loads(line) for line in out.splitlines()] == [False, True, False]
    assert "line 2" in err


def test_each_line_is_answered_before_the_next_is_sent():
    command = [sys.executable, "-m", "dominoes_tui", "hint", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(2):
            process.stdin.write(shut_out())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["move"] == "4-4 right"
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("5-1 left", "Choosing 5-1 would be a slip, costing 3 points."),
        ("15", "Choosing 5-1 would be a slip, costing 3 points."),
        ("4-4", "Nothing is wrong with 4-4."),
    ],
)
def test_with_a_move_the_reason_says_why_not_that_one(hint, move, said):
    answer = json.loads(hint(shut_out(), "--json", "--move", move)[1])
    assert answer["move"] == "4-4 right"
    assert answer["reason"].endswith(said)


@pytest.mark.parametrize("move", ["6-6", "5-1 right", "draw", "?"])
def test_a_move_that_cannot_be_made_is_refused_with_those_that_can(hint, move):
    status, _, err = hint(shut_out(), "--move", move)
    assert (status, "is not a move here: choose 4-4 right, 5-1 left" in err) == (1, True)
