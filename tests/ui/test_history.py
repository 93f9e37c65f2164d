import re

import pytest
from msgspec.structs import replace

from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import change_settings
from dominoes_tui.records.store import MatchFile

from .sitting import dealt, finished, fresh, play_on, sitting


async def test_a_match_is_deleted_only_after_confirming(home):
    finished(fresh("block", "Ann", "Bo", target=10), MatchFile())
    async with sitting() as table:
        await table.press("m")
        await table.wait_for("won")
        await table.press("y", "delete")
        assert "Block: Ann " in table.text
        await table.press("enter", "escape")
        assert len(list((home / "matches").iterdir())) == 1
        await table.press("delete", "y")
        assert list((home / "matches").iterdir()) == []
        assert "No matches yet" in table.text


async def test_a_damaged_file_is_named_and_the_rest_still_open(home):
    Session(fresh("sniff", "Ann", "Bo"), MatchFile()).close()
    (home / "matches" / "zz-cut.json").write_text('{"format": 1, "ru')
    async with sitting() as table:
        await table.wait_for("zz-cut.json cannot be opened")
        await table.press("m")
        await table.wait_for("zz-cut.json: It is damaged")
        await table.press("enter", "down", "enter")
        assert "Show tiles" in table.text
    assert (home / "matches" / "zz-cut.json").exists()


async def test_the_standings_count_wins_and_head_to_head():
    for _ in range(2):
        finished(dealt("all-fives", "5-5 1-1", "6-5 2-2", target=10), MatchFile())
    async with sitting() as table:
        await table.press("m")
        await table.wait_for("2 saved")
        await table.press("tab")
        assert "Ann 2 2 - 0% 10.0 10" in table.words
        assert "Bo 0-2 v Ann" in table.words


async def test_the_viewer_steps_both_ways_and_covers_an_unfinished_hand():
    session = play_on(
        Session(fresh("block", "Ann", "Bo")),
        lambda session: session.scene.view.hand == 2 and len(session.scene.view.line.laid) == 2,
    )
    async with sitting(session._record, viewer=True, colours="none") as table:
        assert "┌───┬" in "".join(table.lines[-6:])
        await table.press("right", "right", "left")
        assert "move 1/" in table.text
        assert len(table.scene.view.line.laid) == 1
        await table.press("down", "right")
        assert "hand 2/2" in table.text
        assert "racks stay covered" in table.text
        assert "┌" not in "".join(table.lines[-6:]) and "|" not in table.text
        await table.press("s")
        assert "┌" not in "".join(table.lines[-6:]) and "|" not in table.text
        await table.press("escape", "up", "up")
        assert "move 0/" in table.text
        assert "hand 1/2" in table.text


@pytest.mark.parametrize(("seats", "hand_size"), [(2, 7), (2, 1), (3, 5), (4, 7)])
async def test_the_viewer_has_room_for_every_turned_up_tile(seats, hand_size):
    names = [letter * 20 for letter in "ABCD"[:seats]]
    record = finished(fresh("block", *names, hand_size=hand_size, target=1))
    change_settings(lambda old: replace(old, digits=True))
    async with sitting(record, viewer=True) as table:
        figures = re.findall(r"\d", "".join(line[:62] for line in table.lines[-5:-1]))
        dealt_out = (tile for rack in record.hands[0].deal.racks for tile in rack)
        assert sorted(figures) == sorted(str(half) for tile in dealt_out for half in tile)


@pytest.mark.parametrize(("size", "whole"), [((80, 24), False), ((200, 55), True)])
async def test_long_names_are_cut_only_for_want_of_room_and_never_push_the_figures_out(size, whole):
    names = ("李" * 20, "Bartholomew Williams")
    finished(dealt("all-fives", "5-5 1-1", "6-5 2-2", names=names, target=10), MatchFile())
    async with sitting(size=size) as table:
        await table.press("m")
        await table.wait_for("1 saved")
        [row] = [line for line in table.lines if "All Fives" in line]
        assert (" 10, " in row, " 0 " in row, row.count(names[0]) == 2) == (True, True, whole)
        await table.press("tab")
        assert "1 1 - 0% 10.0 10" in table.words
        assert f"{names[1]} 0 1 - 0% 0.0 -" in table.words
        assert (f"{names[0]} 1 1" in table.words) == whole


async def test_the_time_and_the_games_column_give_way_before_the_names():
    names = ("Wilhelmina", "Bartholomew", "Alexandra", "Maximilian")
    finished(dealt("jamaican", "6-6", "5-5", "4-4", "1-0", names=names, target=1), MatchFile())
    async with sitting() as table:
        await table.press("m")
        await table.wait_for("1 saved")
        [row] = [line for line in table.lines if "Jamaican" in line]
        assert all(words in row for words in ("Barth", "Maxim", "love", "won"))
