"""The end of a hand and of a match, at the table."""

import asyncio
import dataclasses
from dataclasses import replace

import pytest
from textual.geometry import Region

from dominoes_tui.catalogues import use_language
from dominoes_tui.engine import Rules
from dominoes_tui.language import tr
from dominoes_tui.play.scene import Phase
from dominoes_tui.play.session import Session
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.lettering import large
from dominoes_tui.ui.table.rack_names import paint_heading
from dominoes_tui.words.results import result
from tests.records.saves import FINISHED, saved

from .sitting import dealt, finished, fresh, sitting


async def test_a_hand_ends_at_the_table_with_its_racks_and_its_sum_and_waits():
    record = dealt("all-fives", "6-6", "4-3", "6-5")
    async with sitting(record, animations="full") as table:
        await table.press("space", "enter")
        await asyncio.sleep(2)
        words = table.words
        assert "Ann went out and scores 20" in words and "Boneyard" not in words
        assert all(it in words for it in ("Bo 7 pips", "Cy 11 pips", "7 + 11 pips", "+2 rounding"))
        assert "= 20" in words and "".join(table.lines[-5:]).count("•") == 18
        await table.press("space")
        assert "SCORE SHEET" in table.text and table.session.scene.view.hand == 1


async def test_an_empty_boneyard_is_not_mentioned():
    racks = (" ".join(map(str, Rules.of("draw").tiles[seat::4])) for seat in range(4))
    async with sitting(dealt("draw", *racks)) as table:
        assert "Boneyard" not in table.text


async def test_the_winner_gets_large_letters_the_score_and_the_series_and_a_rematch_is_one_key():
    saved("earlier.json", FINISHED)
    async with sitting(dealt("all-fives", "5-5 6-1", "5-0 6-5", target=10)) as table:
        await table.press("space", "5", "5", "enter")
        await table.wait_for("Series: Ann leads 2–0")
        assert all(row in table.text for row in large("Ann", 74, 4))
        assert "Ann 10, Bo 0" in table.text and table.lines[-1].startswith(" a  Play again")
        await table.press("escape")
        assert "Series" not in table.text
        await table.press("a")
        assert table.session.phase is Phase.COVERED and table.scene.view.scores == (0, 0)


@pytest.mark.parametrize("language", ["en", "es"])
async def test_at_80x24_the_last_sheet_and_the_matches_show_the_ways_on(language):
    use_language(language)
    saved("finished.json", FINISHED)
    async with sitting(FINISHED) as table:
        await table.press("space")
        await table.wait_for("1–0")
        bar = table.lines[-1]
        assert all(tr(it) in bar for it in ("Play again", "new match", "standings", "review"))
        await table.press("n")
        await table.wait_for(f"s {tr('standings')}")
        await table.press("m")
        await table.wait_for(tr("Watch"))
        assert tr("standings") in table.lines[-1]


@pytest.mark.parametrize(
    ("way", "call"),
    [
        ("latin", "¡Zapatero!"),
        ("cuban", "¡Pollona!"),
        ("puerto-rican", "¡Chiva!"),
        ("dominican", "¡Lisa!"),
    ],
)
def test_a_shut_out_is_named_as_the_table_names_it(way, call):
    scene = Session(finished(fresh(way, "Ann", "Bo", "Cy", "Di", target=1))).scene
    assert sorted(map(bool, scene.view.scores)) == [False, True]
    assert result(scene).startswith(f"{call} ")
    assert "!" not in result(replace(scene, view=replace(scene.view, scores=(5, 5))))


async def test_over_a_narrow_rack_the_word_for_pips_gives_way_before_the_name():
    use_language("es")
    names = ["Ana", "Luis", "Pepe", "Eva"]
    column, canvas = Region(0, 0, 14, 1), Canvas(14, 1)
    async with sitting(dealt("block", "6-6", "5-4", "5-5", "4-4", names=names)) as table:
        await table.press("space", "enter")
        paint_heading(canvas, table.scene, 2, column)
    assert "".join(canvas.chars[0]).split() == ["Pepe", "10"]


async def test_a_child_is_told_of_a_block_in_dots():
    record = dealt("block", "6-6 1-0", "5-4 3-2", hand_scores="one", target=3, open_racks=True)
    async with sitting(dataclasses.replace(record, for_a_child=True)) as table:
        await table.press("6", "6", "enter")
        await table.wait_for("Nobody can play. Ann has the fewest dots, and wins")
