import errno
import shutil
from dataclasses import replace

import pytest

from dominoes_tui.engine import parse_move
from dominoes_tui.records import RecordError, dump_record, load_record
from dominoes_tui.records.files import data_folder
from dominoes_tui.records.store import InUseError, MatchFile, delete_match, matches_folder
from tests.platforms import posix_only
from tests.records.saves import UNFINISHED, python, saved

ONE_WAY = UNFINISHED.with_move(parse_move("5-0 left"))
ANOTHER_WAY = UNFINISHED.with_move(parse_move("6-5 left"))

HOLD = """
import sys
from pathlib import Path
from dominoes_tui.records.store import MatchFile
file, record = MatchFile.open(Path(sys.argv[1]))
print("open", flush=True)
sys.stdin.read()
"""

# The kernel refuses to let any file grow past 100 bytes, as a full disk would.
FULL_DISK = """
import resource, sys
from pathlib import Path
from dominoes_tui.records.store import MatchFile
from dominoes_tui.play.session import Session
file, record = MatchFile.open(Path(sys.argv[1]))
session = Session(record, file)
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
for limit in ((100, usual[1]), usual):
    resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    session.show_rack()
    session.play(session.scene.view.legal[0])
    print(session.save_problem, flush=True)
    sys.stdin.readline()
"""


def test_the_data_folder_is_the_platforms_unless_dominoes_home_is_set(home, monkeypatch):
    assert matches_folder() == home / "matches"
    monkeypatch.setenv("DOMINOES_HOME", "~nobody-by-this-name/games")
    assert data_folder().match("*nobody-by-this-name/games")
    monkeypatch.setenv("DOMINOES_HOME", "")
    assert data_folder().name == "dominoes-tui"


def test_each_new_match_gets_a_file_of_its_own():
    first, second = MatchFile(), MatchFile()
    first.save(UNFINISHED)
    second.save(ANOTHER_WAY)
    first.save(ONE_WAY)
    assert set(matches_folder().iterdir()) == {first.path, second.path}
    assert (load_record(first.path), load_record(second.path)) == (ONE_WAY, ANOTHER_WAY)


@posix_only
def test_a_saved_match_goes_on_in_its_own_file_by_whatever_path(tmp_path):
    path = saved("a.json", UNFINISHED)
    (tmp_path / "link").symlink_to(path)
    file, record = MatchFile.open(tmp_path / "link")
    file.save(ONE_WAY)
    assert (record, load_record(path)) == (UNFINISHED, ONE_WAY)


@pytest.mark.parametrize("name", ["../../outside.json", "a.json.bak"])
def test_a_file_that_is_not_among_the_matches_is_copied_in_and_left_untouched(name):
    path = saved(name, UNFINISHED, at=1000)
    file, _ = MatchFile.open(path)
    file.save(ONE_WAY)
    assert [*map(load_record, matches_folder().glob("*.json"))] == [ONE_WAY]
    assert (path.read_bytes(), path.stat().st_mtime) == (dump_record(UNFINISHED), 1000)


def test_a_damaged_match_is_named_left_on_disk_and_not_kept_locked():
    path = saved("a.json", b'{"format": 1, "ru')
    for _ in range(2):
        with pytest.raises(RecordError, match=r"a\.json: it is damaged"):
            MatchFile.open(path)
    assert path.read_bytes() == b'{"format": 1, "ru'


@posix_only
def test_a_failed_write_keeps_the_last_good_save_and_the_next_move_tries_again():
    path = saved("a.json", UNFINISHED)
    with python(FULL_DISK, path) as game:
        assert game.stdout.readline() == "file too large\n"
        assert ([*matches_folder().iterdir()], load_record(path)) == ([path], UNFINISHED)
        assert game.communicate("\n\n", timeout=60)[0] == "None\n"
    assert len(load_record(path).hands[0].moves) == 3


def test_a_match_open_in_another_process_can_be_neither_opened_nor_deleted_until_it_dies():
    path = saved("a.json", UNFINISHED)
    with python(HOLD, path) as other:
        assert other.stdout.readline() == "open\n"
        for attempt in (MatchFile.open, delete_match):
            with pytest.raises(InUseError, match="open in another copy"):
                attempt(path)
        other.kill()
    assert MatchFile.open(path)[1] == UNFINISHED


def opened_without_a_lock(path, home):
    (home / "locks").write_text("in the way")
    file, _ = MatchFile.open(path)
    (home / "locks").unlink()
    return file


def test_a_game_that_got_no_lock_keeps_its_file_if_nobody_else_touched_it(home):
    path = saved("a.json", UNFINISHED)
    opened_without_a_lock(path, home).save(ONE_WAY)
    assert load_record(path) == ONE_WAY


def test_a_game_that_got_no_lock_does_not_write_over_another_process(home):
    path = saved("a.json", UNFINISHED)
    file = opened_without_a_lock(path, home)
    with python(HOLD, path) as other:
        assert other.stdout.readline() == "open\n"
        file.save(ONE_WAY)
    assert (load_record(path), load_record(file.path)) == (UNFINISHED, ONE_WAY)


def test_a_game_that_got_no_lock_does_not_write_over_moves_made_meanwhile(home):
    path = saved("a.json", UNFINISHED)
    file = opened_without_a_lock(path, home)
    saved("a.json", ANOTHER_WAY)
    file.save(ONE_WAY)
    assert (load_record(path), load_record(file.path)) == (ANOTHER_WAY, ONE_WAY)


def test_deleting_removes_that_match_alone():
    doomed, kept = saved("a.json", UNFINISHED), saved("b.json", UNFINISHED)
    delete_match(doomed)
    assert [*matches_folder().iterdir()] == [kept]


def test_two_games_on_one_match_each_keep_their_moves_when_the_locks_are_deleted(home):
    path = saved("a.json", UNFINISHED)
    first, _ = MatchFile.open(path)
    shutil.rmtree(home / "locks", ignore_errors=True)
    saved("a.json", ANOTHER_WAY)
    first.save(ONE_WAY)
    assert (load_record(path), load_record(first.path)) == (ANOTHER_WAY, ONE_WAY)
    assert first.moved_from == path


@posix_only
def test_a_save_after_the_data_folder_is_deleted_puts_back_the_file_and_its_lock(home):
    file = MatchFile()
    file.save(UNFINISHED)
    shutil.rmtree(home)
    assert not file.holds(UNFINISHED)
    file.save(ONE_WAY)
    assert (file.holds(ONE_WAY), file.holds(UNFINISHED), file.moved_from) == (True, False, None)
    with pytest.raises(InUseError):
        MatchFile.open(file.path)


@pytest.fixture(params=["ENOSYS", "ENOLCK", "EOPNOTSUPP", "EIO"])
def no_flock(request, monkeypatch):
    def refuse(*_):
        raise OSError(getattr(errno, request.param), "not on this disk")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)


def test_a_folder_that_takes_no_locks_still_saves_opens_and_deletes(no_flock, home):
    first = MatchFile()
    first.save(UNFINISHED)
    second, _ = MatchFile.open(first.path)
    second.save(ANOTHER_WAY)
    first.save(ONE_WAY)
    assert (load_record(first.path), load_record(second.path)) == (ONE_WAY, ANOTHER_WAY)
    delete_match(second.path)
    assert ([*matches_folder().iterdir()], [*home.glob("locks/*")]) == ([first.path], [])


def test_closing_clears_away_every_lock_but_those_of_running_games(home):
    running, leaving = MatchFile(), MatchFile()
    running.save(UNFINISHED)
    leaving.save(UNFINISHED)
    (home / "locks" / "killed.json.lock").touch()
    leaving.close()
    assert [lock.stem for lock in home.glob("locks/*")] == [running.path.name]


def test_a_match_too_long_to_open_again_is_not_written(monkeypatch):
    monkeypatch.setattr("dominoes_tui.records.files.LARGEST_FILE", 5000)
    file = MatchFile()
    file.save(UNFINISHED)
    with pytest.raises(OSError, match="limit of 5 MB"):
        file.save(replace(UNFINISHED, hands=UNFINISHED.hands * 25))
    assert load_record(file.path) == UNFINISHED
