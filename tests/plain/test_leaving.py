import io

import pytest

from dominoes_tui.cli import main
from dominoes_tui.records import load_record

from .talk import typing

PLAY = ["play", "--game", "draw", "--players", "Ann,Bo"]


@pytest.fixture(autouse=True)
def nowhere_to_save(home):
    home.write_text("in the way")


def test_quitting_an_unsaved_match_offers_to_play_on_or_to_keep_it_elsewhere(tmp_path):
    replies = typing(PLAY, "quit", "back", "quit", "bakc", tmp_path)
    assert "its latest moves are lost" in replies[1]
    assert "Type show" in replies[2]
    assert "no such folder" in replies[4]
    [copy] = tmp_path.glob("*.json")
    assert (len(load_record(copy).hands), f"saved in {copy}" in replies[5]) == (1, True)


@pytest.mark.parametrize("lines", ["", "quit\nquit\n"], ids=["end of input", "quit twice"])
def test_leaving_it_unsaved_is_said_and_is_a_failure(lines, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    assert main([*PLAY, "--plain"]) == 1
    assert "The match is not saved" in capsys.readouterr().out.splitlines()[-1]


def test_the_daily_deal_can_be_kept_elsewhere_too(tmp_path):
    assert "saved in" in typing(["daily"], "quit", tmp_path)[2]


def test_no_other_folder_is_offered_for_a_match_past_the_size_limit(monkeypatch, capsys):
    monkeypatch.setattr("dominoes_tui.records.files.LARGEST_FILE", 100)
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    assert main([*PLAY, "--plain"]) == 1
    told = capsys.readouterr().out
    assert "No folder can take it." in told and "Type a folder" not in told
