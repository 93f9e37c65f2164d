import random
import re

import pytest

from dominoes_tui.cli import main
from dominoes_tui.training.schedule import answers_folder
from tests.plain.talk import TILE, by_ear, converse, typing
from tests.records.saves import saved
from tests.training.conftest import grades_remembered  # noqa: F401
from tests.training.matches import BLUNDER, endgame_moves, renamed


def test_a_missed_puzzle_is_explained_and_comes_back():
    saved("a.json", BLUNDER)
    posed, hint, missed, ends, following, left = typing(["puzzles"], "hint", "61", "rack", "", "q")
    assert "You missed it in a match" in posed
    assert set(re.findall(TILE, posed)) == {"5-5", "6-1"}
    assert "no hint" in hint
    assert missed.startswith("Not the best.\nBest is 5-5.")
    assert "It comes back tomorrow." in missed
    assert "5-5" in ends
    assert "Find the best move" in following
    assert left.startswith("Ann: 0 of 1 right")


def test_an_answer_can_be_played_out_and_the_real_racks_told():
    saved("a.json", BLUNDER)
    _, early, _, watched, held, *_ = typing(["puzzles"], "held", "61", "watch", "held")
    assert "Hindsight" not in early
    assert "After 5-5.\nAnn led 5-5" in watched
    assert held.startswith("Hindsight.")


def test_a_player_is_found_by_name_in_any_script():
    saved("a.json", renamed(BLUNDER, "Ζωή"), at=100)
    saved("b.json", BLUNDER, at=200)
    assert typing(["puzzles", "--player", "ΖΩΉ"], "55")[1].startswith("Right.")
    assert "missed it" not in typing(["puzzles", "--player", "Ζωή"])[0]
    assert "missed it" in typing(["puzzles"])[0]


def test_themes_are_chosen_by_flag_or_by_command():
    first, listed, second = typing(["puzzles", "--theme", "Shed weight"], "theme", "theme count")[
        :3
    ]
    assert "Shed weight." in first
    assert "Theme partner:" in listed
    assert "Count the seven." in second


def test_games_are_chosen_by_flag_or_by_command():
    first, listed, second, refused, _ = typing(
        ["puzzles", "--game", "Sniff"], "game", "game latin", "game chess"
    )
    assert "Sniff to" in first
    assert "Games: All Fives, " in listed
    assert "Latin to" in second
    assert "Unknown game 'chess'" in refused


def test_an_endgame_is_played_to_the_end_with_its_deduction():
    right, _ = endgame_moves("latin")
    posed, hint, *replies, last, _ = typing(
        ["puzzles", "--theme", "endgame", "--game", "latin"], "hint", *map(str, right)
    )
    assert "Win the hand" in posed
    assert re.search("passed on .*, so can hold only", hint)
    assert all("You have" in reply for reply in replies)
    assert "Right.\nYou won the hand." in last
    assert hint.splitlines()[0] in last


def test_a_missed_endgame_can_be_heard_both_ways():
    right, wrong = endgame_moves("latin")
    *_, heard, _ = typing(["puzzles", "--theme", "endgame", "--game", "latin"], str(wrong), "watch")
    assert "The racks are worked out." in heard and "imagined" not in heard
    assert re.findall(r"^After (\d-\d)[^:\n]*$", heard, re.M) == [
        str(move.tile) for move in (right[0], wrong)
    ]


def test_a_damaged_file_of_answers_is_named():
    answers_folder().mkdir(parents=True)
    (answers_folder() / "a.json").write_text("{")
    assert re.search("Skipped .*a.json: it is damaged", typing(["puzzles"])[0])


def test_the_daily_deal_is_played_by_ear_to_its_result(little_effort):
    daily, chance = ["daily", "--date", "2026/1/1"], random.Random(1)
    assert "dominoes daily --date 2026-01-01" in typing(daily, "61")[-1]
    heard = converse(daily, lambda said: None if "share" in said else by_ear(said, chance))
    assert "6-1" not in re.search("You have .*", heard[0])[0]
    assert "The expert, in your seat:" in heard[-2]
    assert "saved" not in heard[-1]
    again, refused, _ = typing(daily, "next")
    assert again.splitlines()[-2] == heard[-2].splitlines()[-2]
    assert "one hand" in refused


def test_progress_is_read_out():
    saved("a.json", BLUNDER)
    report, deals, other, nobody, _ = typing(["progress"], "deals", "game draw", "player Cy")
    assert "more matches to go for a rating" in report
    assert "Accuracy: 0% in 1 match." in report
    assert "17.0 pips a rack" in deals
    assert "no finished match of Draw" in other
    assert "Players: Ann." in nobody


def test_older_matches_are_graded_when_asked_for():
    for name in "abcd":
        saved(f"{name}.json", BLUNDER)
    before, after, _ = typing(["progress"], "grade")
    assert "Not graded yet: 1 match." in before
    assert "Missing points: 4." in after


def test_the_setup_leads_to_each():
    _, progress, back, puzzle, _ = typing([], "progress", "done", "puzzles")
    assert "has not finished a match" in progress
    assert "game" in back.lower()
    assert "Find the best move" in puzzle


@pytest.mark.parametrize("day", ["01/02/2026", "2026-02-30", "today"])
def test_a_date_that_is_not_one_is_refused(day, capsys):
    with pytest.raises(SystemExit):
        main(["daily", "--date", day])
    assert "write YYYY-MM-DD" in capsys.readouterr().err


def test_a_puzzle_says_why_a_move_is_refused():
    _, absent, passing, *_ = typing(["puzzles"], "99", "pass")
    assert "9-9 is not in your rack" in absent
    assert "You cannot pass while you have a tile that fits" in passing
