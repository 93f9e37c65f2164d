import re
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from dominoes_tui.engine import Rules
from dominoes_tui.records.settings import change_settings
from dominoes_tui.ui.sheet import screen as sheet
from tests.positions import random_record

from .sitting import dealt, finished, fresh, sitting


@pytest.mark.parametrize(
    ("record", "lines"),
    [
        (
            dealt("all-fives", "6-6", "6-5", "1-1", moves=["6-6"]),
            [
                "Ann went out and scores 15",
                "11 from Bo + 2 from Cy = 13, rounded to the nearest five: 15",
            ],
        ),
        (
            dealt("block", "6-6 1-0", "5-5 4-4", moves=["6-6"], subtract_own=True),
            [
                "Blocked: Ann holds the fewest pips and scores 17",
                "18 from Bo - 1 of their own = 17",
                "10 + 8 = 18 pips",
            ],
        ),
        (
            dealt("block", "6-6 2-1", "3-0 0-0", moves=["6-6"]),
            ["a tie for the fewest pips: nobody scores", "Ann 3, Bo 3"],
        ),
        (
            dealt("block", "6-6", "5-5", "4-4", "1-0", moves=["6-6"], teams=True),
            ["Ann went out: Ann & Cy score 11", "11 from Bo & Di"],
        ),
        (
            dealt("all-fives", "5-5 1-1", "6-5 2-2", moves=["5-5"], target=10),
            ["Ann wins the match", "no leftover pips count"],
        ),
    ],
)
async def test_the_sheet_shows_who_won_the_hand_and_the_arithmetic(record, lines):
    async with sitting(record) as table:
        await table.wait_for("SCORE SHEET")
        for line in lines:
            assert line in table.words


async def test_a_row_keeps_points_in_play_apart_from_points_at_the_end():
    async with sitting(dealt("all-fives", "5-5", "6-6", moves=["5-5"])) as table:
        await table.wait_for("│ 1 10 10 20 │")
        await table.press("end")
        await table.wait_for("hand │ play end total │ play end total 1 │ 10 10 20 │ - - 0")


async def test_the_boneyard_can_be_inspected_in_order_after_a_hand():
    record = dealt("draw", "6-6", "2-2", moves=["6-6"], top="4-1 6-0 3-2")
    async with sitting(record, colours="none") as table:
        await table.wait_for("Boneyard [4|1] [6|0] [3|2]")


async def test_the_sheet_is_exported_as_text_with_no_rack_of_an_unfinished_hand(home):
    async with sitting(dealt("all-fives", "5-5 1-1", "6-5 2-2", moves=["5-5"])) as table:
        await table.press("space", "s", "e")
    text = next((home / "sheets").iterdir()).read_text()
    assert "Ann: 10" in text
    assert "[" not in text


async def test_the_chart_ends_at_each_sides_score():
    record = finished(fresh("all-fives", "Ann", "Bo", target=50))
    ann, bo = record.match().scores
    async with sitting(record, size=(120, 40)) as table:
        await table.wait_for(f"━━ Ann {ann}")
        assert f"── Bo {bo}" in table.words


async def test_late_in_a_long_match_the_sheet_opens_on_the_hand_just_played():
    rules = Rules.of("fives-and-threes", 4, {"target": 1000, "hand_size": 2})
    async with sitting(random_record(1, rules, most_hands=200)) as table:
        await table.wait_for("hand 200")
        assert table.text.count("│ 200 ") == 4
        await table.press("end")
        await table.wait_for(" 199 │")


async def test_six_love_is_stamped_on_the_beaten_side():
    record = dealt("jamaican", "6-6", "5-5", "4-4", "1-0", moves=["6-6"], target=1)
    async with sitting(record) as table:
        await table.wait_for("O N E L O V E")
        assert table.text.count("O N E") == 1 and table.find("O N E")[1] > table.find("won")[1]


async def test_the_export_keeps_names_as_they_are_and_its_notice_stays_on_the_sheet(home):
    names = ("A│b ─ [red]", "山田 ╳ twenty long é")
    async with sitting(dealt("draw", "6-6", "2-2", moves=["6-6"], names=names)) as table:
        await table.wait_for("SCORE SHEET")
        await table.press("e")
        assert "The sheet is written" in table.words
        await table.press("end")
        assert table.words.count("A│b ─ [red]") >= 1
        await table.press("space")
        assert "written" not in table.words and not table.notices
    text = next((home / "sheets").iterdir()).read_text(encoding="utf-8")
    assert f" {names[0]} | {names[1]}\n" in text and f"{names[0]}: 4\n" in text


async def test_a_space_meant_to_open_the_sheet_does_not_leave_it(monkeypatch):
    now = [0]
    monkeypatch.setattr(sheet, "time", SimpleNamespace(monotonic=lambda: now[0]))
    change_settings(lambda old: replace(old, animation="fast"))
    async with sitting(dealt("draw", "6-6", "2-2"), animations="full") as table:
        await table.press("space", "enter")
        await table.wait_for("Next hand")
        await table.press("space")
        assert table.session.scene.view.hand == 1
        now[0] = 1
        await table.press("space")
        assert table.session.scene.view.hand == 2


@pytest.mark.parametrize("teams", [True, False])
async def test_each_of_four_racks_stays_on_one_row_with_its_sum(teams):
    racks = "6-6 4-1 2-0", "4-4 3-2 3-1", "2-2 2-1 1-1", "5-5 5-2 4-2"
    record = dealt("block", *racks, moves=["6-6"], teams=teams)
    async with sitting(record, colours="none") as table:
        await table.wait_for("SCORE SHEET")
        for name, total in ("Ann", 7), ("Bo", 17), ("Cy", 9), ("Di", 23):
            assert re.search(f"{name} +\\[[^=\\n]*= {total} pips", table.text)


@pytest.mark.parametrize(("game", "target"), [("fives-and-threes", 2), ("all-fives", 10)])
async def test_pips_that_do_not_count_are_not_added_up(game, target):
    async with sitting(dealt(game, "5-5 1-1", "6-5 2-2", moves=["5-5"], target=target)) as table:
        await table.wait_for("The target was reached in play")
        assert table.text.count("pips") == (game == "all-fives")
