import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from dominoes_tui.cli import main, replay
from dominoes_tui.records import dump_record
from tests.platforms import posix_only
from tests.positions import recorded
from tests.records.saves import FINISHED, UNFINISHED, saved

COMMAND = [sys.executable, "-m", "dominoes_tui", "replay", "--json"]
DEAL = {"event": "deal", "hand": 1, "leader": 0}
LEAD = {"event": "play", "seat": 0, "tile": "5-5", "end": None, "count": 10}


@pytest.fixture
def report(capsys):
    def of(record):
        assert main(["replay", "--json", str(saved("a.json", record))]) == 0
        return json.loads(capsys.readouterr().out)

    return of


def test_an_unfinished_hand_reports_the_turn_and_every_legal_move(report):
    assert report(UNFINISHED) == {
        "events": [DEAL, LEAD, {"event": "score", "seat": 0, "points": 10}],
        "scores": [10, 0],
        "turn": 1,
        "legal": ["5-0 left", "5-0 right", "6-5 left", "6-5 right"],
        "winner": None,
    }


def test_a_winning_play_is_followed_by_score_and_match_end(report):
    line = report(FINISHED)
    assert [event["event"] for event in line["events"]] == ["deal", "play", "score", "match_end"]
    assert line["events"][-1] == {"event": "match_end", "winner": 0}
    assert (line["turn"], line["legal"], line["winner"]) == (None, [], 0)


def test_leftover_pips_are_in_hand_end_alone_and_no_deal_is_added(report):
    line = report(recorded("block", "5-5 1-0", "4-3 2-2", play="5-5, pass, pass"))
    assert line["events"][1:] == [
        LEAD,
        {"event": "pass", "seat": 1},
        {"event": "pass", "seat": 0},
        {"event": "hand_end", "reason": "blocked", "winner": 0, "points": 11},
    ]
    assert (line["scores"], line["turn"], line["legal"]) == ([11, 0], None, [])


def test_a_forced_pass_is_not_added(report):
    assert report(recorded("block", "5-5 1-0", "4-3 2-2", play="5-5"))["legal"] == ["pass"]


def test_each_lead_is_listed_once(report):
    assert report(recorded("block", "3-5 1-0", "4-3 2-2"))["legal"] == ["5-3", "1-0"]


def test_calls_and_draws_are_reported_without_the_tile_drawn(report):
    record = recorded("sniff", "5-5 1-0", "4-3 2-2", play="5-5 call 5, muggins, draw", claim=True)
    assert report(record)["events"][1:] == [
        {**LEAD, "call": 5},
        {"event": "muggins", "seat": 1, "right": True},
        {"event": "score", "seat": 1, "points": 10},
        {"event": "draw", "seat": 1},
    ]


def test_a_record_with_no_hands_has_nobody_to_move(report):
    empty = json.dumps({**json.loads(dump_record(FINISHED)), "hands": []}).encode()
    assert report(empty) == {
        "events": [],
        "scores": [0, 0],
        "turn": None,
        "legal": [],
        "winner": None,
    }


def test_a_bad_file_gets_an_error_in_its_place_and_the_rest_go_on(capsys, tmp_path):
    illegal = saved("illegal.json", dump_record(UNFINISHED).replace(b'["5-5"]', b'["5-5","pass"]'))
    files = [illegal, saved("good.json", FINISHED), tmp_path, tmp_path / "missing.json"]
    assert main(["replay", "--json", *map(str, files)]) == 1
    out, err = capsys.readouterr()
    errors = [json.loads(line).get("error") for line in out.splitlines()]
    assert errors == [
        f"{illegal}: hand 1, move 2 (pass): you cannot pass while you have a tile that fits",
        None,
        f"{tmp_path}: is a directory",
        f"{files[3]}: no such file or directory",
    ]
    assert err.splitlines() == [f"dominoes: {error}" for error in errors if error]


@posix_only
def test_a_record_may_come_down_a_pipe():
    done = subprocess.run(
        [*COMMAND, "/dev/stdin"], input=dump_record(FINISHED), capture_output=True
    )
    assert (done.returncode, json.loads(done.stdout)["winner"]) == (0, 0)


def run_into(output):
    command = [*COMMAND, saved("a.json", FINISHED)]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True)
    return done.returncode, done.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_a_message():
    with Path("/dev/full").open("w") as full:
        assert run_into(full) == (1, "dominoes: no space left on device\n")


def test_a_reader_that_leaves_is_no_news():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert run_into(pipe) == (1, "")


def test_a_closed_output_is_no_crash(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["replay", "--json", str(saved("a.json", FINISHED))]) == 0


def test_on_windows_the_command_expands_a_wildcard_itself(monkeypatch, capsys):
    saved("a[1].json", FINISHED)
    monkeypatch.chdir(saved("b.json", UNFINISHED).parent)
    monkeypatch.setattr(replay, "sys", SimpleNamespace(platform="win32"))
    assert main(["replay", "--json", "*.json", "a[1].json"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["winner"] for line in lines] == [0, None, 0]
