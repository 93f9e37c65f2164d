"""A match that is not on disk is never left in silence."""

import errno

import pytest

from dominoes_tui.engine import parse_move
from dominoes_tui.records import dump_record, load_record, store
from dominoes_tui.records.files import TooLargeError

from .sitting import dealt, sitting

MATCH = dealt("draw", "6-6 6-1 1-1", "6-5 6-3 2-2")


@pytest.fixture
def full_disk(home, monkeypatch):
    """A list of the folders that refuse every write."""
    full, write = [home], store.write_atomically

    def refuse(path, data):
        if any(path.is_relative_to(folder) for folder in full):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(store, "write_atomically", refuse)
    return full


async def test_leaving_is_warned_of_and_one_can_play_on(full_disk):
    async with sitting(MATCH) as table:
        assert "cannot be saved: no space" in table.notices[0]
        await table.press("space", "enter")
        for key in "n", "q", "ctrl+c":
            await table.press(key)
            assert "its latest moves are lost" in table.words
            await table.press("escape")
        await table.press("space", "enter")
        assert len(table.moves) == 2


async def test_the_match_can_be_kept_in_another_folder(full_disk, home, tmp_path):
    (tmp_path / "stick").mkdir()
    async with sitting(MATCH) as table:
        await table.press("space", "enter", "n")
        folder = table.app.screen.query_one("Input")
        folder.value = str(home)
        await table.press("enter")
        assert "It cannot be saved in" in table.words
        folder.value = f' "{tmp_path / "stick"}" '
        await table.click("Save there")
        [copy] = (tmp_path / "stick").iterdir()
        assert (len(load_record(copy).hands[0].moves), table.session) == (1, None)
        assert f'dominoes resume "{copy}"' in table.notices[-1]


async def test_a_match_too_large_to_save_is_offered_no_other_folder(monkeypatch):
    def refuse(*_):
        raise TooLargeError

    monkeypatch.setattr(store, "write_atomically", refuse)
    async with sitting(MATCH) as table:
        await table.press("q", "/", "tab", "enter")
        assert "No folder can take it" in table.words
        assert "another folder" not in table.words and "Save there" not in table.text
        await table.press("delete", "y")
        assert table.app.return_code == 0


async def test_trying_again_leaves_once_there_is_room(full_disk):
    async with sitting(MATCH) as table:
        path = table.session.path
        await table.press("n", "a")
        assert "still cannot be saved" in table.words
        full_disk.clear()
        await table.press("a")
        assert (load_record(path), table.session) == (MATCH, None)


@pytest.mark.parametrize("first", [["tab", "enter"], ["enter"], []], ids=str)
async def test_no_key_meant_for_the_folder_acts_on_the_screen(full_disk, monkeypatch, first):
    monkeypatch.setenv("HOME", str(full_disk[0]))
    async with sitting(MATCH) as table:
        await table.press("q", *first, *"/dyaq", "home", "delete")
        assert table.app.screen.query_one("Input").value == "dyaq"


async def test_tab_goes_into_the_folder_and_back_to_the_other_choices(full_disk):
    async with sitting(MATCH) as table:
        await table.press("q", "tab")
        assert "leave unsaved" not in table.text
        await table.press("tab", "a")
        assert "still cannot be saved" in table.words


@pytest.mark.parametrize("key", ["delete", "q"])
async def test_an_unsaved_match_is_left_only_after_a_yes(full_disk, key):
    async with sitting(MATCH) as table:
        await table.press("q", key, key, "enter", "space")
        assert "Leave this match" in table.words
        await table.press("escape")
        assert "NOT SAVED" in table.text and table.app.return_code is None
        await table.press(key, "y")
        assert table.app.return_code == 0


async def test_a_terminal_that_is_too_small_still_asks_and_can_be_answered(full_disk):
    async with sitting(MATCH, size=(60, 20)) as table:
        await table.press("q")
        assert "Leave this match" in table.words
        await table.press("y")
        assert table.app.return_code == 0


async def test_a_save_that_had_to_move_is_announced_once():
    theirs = MATCH.with_move(parse_move("1-1"))
    async with sitting(MATCH) as table:
        shared = table.session.path
        shared.write_bytes(dump_record(theirs))
        await table.press("space", "enter", "space", "enter")
        [notice] = table.notices
        assert f"Both are kept: yours is now {table.session.path.name}" in notice
        assert load_record(shared) == theirs
