"""A match that is not on disk is never left in silence."""

import errno

import pytest

from dominoes_tui.engine import parse_move
from dominoes_tui.records import dump_record, load_record, store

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


@pytest.mark.parametrize("key", ["n", "q", "ctrl+c"])
async def test_leaving_is_warned_of_and_one_can_play_on(full_disk, key):
    async with sitting(MATCH) as table:
        assert "cannot be saved: no space" in table.notices[0]
        await table.press("space", "enter", key)
        assert "its latest moves are lost" in table.words
        await table.press("escape", "space", "enter")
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


async def test_trying_again_leaves_once_there_is_room(full_disk):
    async with sitting(MATCH) as table:
        path = table.session.path
        await table.press("n", "r")
        assert "still cannot be saved" in table.words
        full_disk.clear()
        await table.press("r")
        assert (load_record(path), table.session) == (MATCH, None)


async def test_a_save_that_had_to_move_is_announced_once():
    theirs = MATCH.with_move(parse_move("1-1"))
    async with sitting(MATCH) as table:
        shared = table.session.path
        shared.write_bytes(dump_record(theirs))
        await table.press("space", "enter", "space", "enter")
        [notice] = table.notices
        assert f"Both are kept: yours is now {table.session.path.name}" in notice
        assert load_record(shared) == theirs
