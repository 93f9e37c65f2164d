from dataclasses import replace
from itertools import pairwise

from dominoes_tui.engine import End, Play, Tile
from dominoes_tui.layout import lay_out

from .sitting import dealt, sitting


async def test_in_a_partnership_the_line_shows_who_laid_each_tile():
    racks = ("6-6 1-1", "6-5 2-2", "5-4 3-3", "4-0 0-0")
    async with sitting(dealt("block", *racks, moves=["6-6", "6-5 right"], teams=True)) as table:
        felt = table.app.screen.table.felt
        edges = [ink.colour for y in range(16) for text, ink in felt._canvas.runs(y) if "▀" in text]
        assert sorted(edges) == ["side0", "side0", "side1"]  # The lead's is parted by its mark.
        assert "▀◆▀" in table.text and "◆ Ann led 6-6" in table.text


async def test_a_line_that_has_to_slide_is_seen_on_its_way():
    numbers = [0, 1, 2, 0, 3, 1, 4, 0, 5, 1, 6, 2, 3, 4, 2, 5, 3, 6, 4, 5, 6, 0]
    record = dealt("draw", "6-6", "5-5")
    async with sitting(record) as table:
        felt, scene = table.app.screen.table.felt, table.scene
        lines = [scene.view.line.after(Play(Tile(1, 0), flipped=True))]
        for pair in pairwise(numbers[1:]):
            lines.append(lines[-1].after(Play(Tile.of(*pair), End.RIGHT)))
        leads = [lay_out(line, 78, 16).tiles[0].rect for line in lines]
        at = next(at for at, lead in enumerate(leads) if lead != leads[0])

        def shown():
            felt.redraw()
            felt.catch_up()
            return felt._canvas.plain_text()

        felt.scene = replace(scene, view=replace(scene.view, line=lines[at - 1]))
        shown()
        felt.scene, felt.landing = replace(scene, view=replace(scene.view, line=lines[at])), 0.99
        shown()
        frames = set()
        for felt.settling in 0.0, 0.5, 1.0:
            frames.add(shown())
        assert len(frames) == 3


async def test_a_double_nine_table_is_all_digits_before_any_high_number_shows():
    record = dealt("block", "6-6 6-5 2-1", "6-4 3-2 1-0", moves=["6-6"], set=9, first_lead="lot")
    async with sitting(record) as table:
        await table.press("space")
        felt, rack = (table.app.screen.query_one(part)._canvas for part in ("Felt", "Rack"))
        assert felt.plain_text().count("6") >= 2 and set("643210") <= set(rack.plain_text())
        assert "•" not in felt.plain_text() + rack.plain_text()
