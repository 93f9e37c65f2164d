from types import SimpleNamespace

import pytest
from dominoes_tui.ui.art.race import draw_race
from msgspec.structs import replace

from dominoes_tui.records.settings import change_settings
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.look import Look
from dominoes_tui.ui.screens import sheet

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
        await table.wait_for("Hand 1: Ann 10 + 10, total 20; Bo 0 + 0, total 0")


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


def test_any_score_lifts_a_line_off_the_foot_of_the_chart():
    canvas = Canvas(60, 4)
    draw_race(canvas, [(1, 0)], ["Ann", "Bo"], 150, Look(colours="none"))
    *_, ann, bo = canvas.plain_text().splitlines()
    assert ann.endswith("━ ━━ Ann 1")
    assert bo.endswith("─ ── Bo 0")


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
