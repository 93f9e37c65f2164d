import re

from .sitting import dealt, sitting
from .test_rack import childs


async def test_a_childs_sheet_is_not_headed_draw():
    async with sitting(childs("5-5", "6-6", moves=["5-5"])) as table:
        await table.press("space")
        assert table.lines[0].strip() == "SCORE SHEET"


async def test_a_row_for_every_hand_is_shown_when_asked_for():
    record = dealt("all-fives", "5-5", "6-6", moves=["5-5"], top="4-1 6-0 3-2")
    async with sitting(record, colours="none") as table:
        await table.press("space")
        await table.wait_for("│ 1 10 10 20 │")
        unasked = table.text
        assert not re.search("Boneyard|play +end +total │ +play|scroll", unasked)
        await table.press("b")
        await table.wait_for("hand │ play end total │ play end total 1 │ 10 10 20 │ - - 0")
        await table.press("b")
        await table.wait_for(lambda: table.text == unasked)


async def test_the_sheet_is_exported_as_text_with_no_rack_of_an_unfinished_hand(home):
    async with sitting(dealt("all-fives", "5-5 1-1", "6-5 2-2", moves=["5-5"])) as table:
        await table.press("space", "s", "e")
    text = next((home / "sheets").iterdir()).read_text()
    assert "Ann: 10" in text
    assert "[" not in text


async def test_the_export_keeps_names_as_they_are_and_its_notice_stays_on_the_sheet(home):
    names = ("A│b ─ [red]", "山田 ╳ twenty long é")
    async with sitting(dealt("draw", "6-6", "2-2", moves=["6-6"], names=names)) as table:
        await table.press("space", "e")
        assert "The sheet is written" in table.words
        await table.press("b", "end")
        await table.wait_for("│ A│b ─ [red] │")
        await table.press("space")
        assert "written" not in table.words and not table.notices
    text = next((home / "sheets").iterdir()).read_text(encoding="utf-8")
    assert f" {names[0]} | {names[1]}\n" in text and f"{names[0]}: 4\n" in text
