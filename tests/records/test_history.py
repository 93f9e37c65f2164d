import json
import os

import pytest

from dominoes_tui.engine import Player, Rules
from dominoes_tui.jobs import Job
from dominoes_tui.records import Record, dump_record, history
from dominoes_tui.records.history import saved_matches
from dominoes_tui.words.setup import match_score
from dominoes_tui.words.ways import offer_title
from tests.platforms import posix_only
from tests.records.saves import FINISHED, UNFINISHED, saved


@pytest.fixture
def reads(monkeypatch):
    """The names of the match files that were opened."""
    names, read = [], history.read_limited
    monkeypatch.setattr(history, "read_limited", lambda p: names.append(p.name) or read(p))
    return names


def test_with_no_folder_or_a_file_in_its_place_there_are_no_matches(home):
    assert [*saved_matches()] == []
    home.write_text("in the way")
    assert [*saved_matches()] == []


def test_matches_are_listed_latest_first_with_their_standing():
    saved("a.json", UNFINISHED, at=2)
    saved("b.json", FINISHED, at=1)
    saved(".a.json.7.tmp", UNFINISHED)
    getattr(os, "mkfifo", os.mkdir)(saved("notes.txt", b"").with_name("no file.json"))
    assert [
        (m.file, offer_title(m.way), match_score(m), m.winner, m.unfinished)
        for m in saved_matches()
    ] == [
        ("a.json", "All Fives", "Ann 10, Bo 0", None, True),
        ("b.json", "All Fives", "Ann 10, Bo 0", 0, False),
    ]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b'{"format": 1, "ru', "damaged"),
        (b'{"format": 2}', "newer"),
        (dump_record(UNFINISHED).replace(b'["5-5"]', b'["pass"]'), "hand 1, move 1"),
    ],
    ids=["cut off", "newer", "illegal move"],
)
def test_a_bad_file_is_listed_with_its_problem_and_stops_nothing(data, problem):
    saved("good.json", UNFINISHED, at=1)
    path = saved("bad.json", data, at=2)
    bad, good = saved_matches()
    assert problem in bad.problem
    assert (bad.unfinished, good.unfinished, path.read_bytes()) == (False, True, data)


def test_the_latest_match_is_found_without_reading_the_others(reads):
    for number in range(3):
        saved(f"{number}.json", UNFINISHED, at=number)
    assert (next(saved_matches()).file, reads) == ("2.json", ["2.json"])


def test_only_changed_and_bad_files_are_read_again(reads):
    saved("same.json", UNFINISHED, at=1)
    saved("changed.json", UNFINISHED, at=2)
    saved("bad.json", b"", at=3)
    assert [match.winner for match in saved_matches()] == [None] * 3
    saved("changed.json", FINISHED, at=4)
    reads.clear()
    assert [match.winner for match in saved_matches()] == [0, None, None]
    assert reads == ["changed.json", "bad.json"]


@posix_only
def test_a_file_name_that_is_not_utf_8_does_not_cost_the_others_their_index(reads):
    saved("plain.json", UNFINISHED)
    odd = saved("\udcff.json", UNFINISHED)
    first = [*saved_matches()]
    reads.clear()
    assert ([*saved_matches()], reads) == (first, [odd.name])


def test_a_deleted_match_leaves_the_index(home):
    path = saved("a.json", UNFINISHED)
    assert len([*saved_matches()]) == 1
    path.unlink()
    assert [*saved_matches()] == []
    assert b"Ann" not in (home / "index-1.cache").read_bytes()


@pytest.mark.parametrize("junk", [b"", b"\xff", b"[[1]]", b"[" * 100_000], ids=len)
def test_a_damaged_index_is_made_again(home, reads, junk):
    saved("a.json", UNFINISHED)
    (home / "index-1.cache").write_bytes(junk)
    assert [*saved_matches()] == [*saved_matches()]
    assert reads == ["a.json"]


def test_an_index_that_cannot_be_written_stops_nothing(home):
    saved("a.json", UNFINISHED)
    (home / "index-1.cache").mkdir()
    assert [match.file for match in saved_matches()] == ["a.json"]


def test_a_match_is_listed_under_its_way_to_play():
    saved("a.json", Record.start(Rules.of("cuban"), [*map(Player, "ABCD")]))
    assert [offer_title(match.way) for match in saved_matches()] == ["Cuban"]


def test_the_index_of_the_first_release_is_made_again(home):
    found = saved("a.json", FINISHED).stat()
    old = ["a.json", found.st_mtime_ns, found.st_size, None, "Old", ["Ann", "Bo"], [10, 0], 0, 1]
    (home / "index-1.cache").write_text(json.dumps([old]))
    assert [(offer_title(match.way), match.hands_won) for match in saved_matches()] == [
        ("All Fives", (0, 0))
    ]


def test_a_cancelled_listing_keeps_what_it_has_read(reads):
    def cancel_at_two(status):
        if status[1:] == (2, 3):
            raise KeyboardInterrupt

    for number in range(3):
        saved(f"{number}.json", UNFINISHED, at=number)
    with pytest.raises(KeyboardInterrupt), Job(cancel_at_two).running():
        [*saved_matches()]
    assert (len([*saved_matches()]), reads) == (3, ["2.json", "1.json", "0.json"])
