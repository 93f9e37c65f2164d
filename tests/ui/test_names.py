import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from dominoes_tui.records.settings import SeatChoice, change_settings
from dominoes_tui.records.store import MatchFile

from .sitting import dealt, finished, sitting


@pytest.mark.parametrize(
    "names", [("[/bold]", "Zo│ë", "\u200f李明"), ("[@click=app.quit]x", "[B]ob $n", "李" * 20)]
)
async def test_a_name_stays_text_on_every_screen(names, home):
    change_settings(lambda old: replace(old, seats=tuple(map(SeatChoice, names))))
    racks = ("6-6 6-1", "6-5 6-3", "5-4 2-2")
    finished(dealt("draw", *racks, names=names, target=1), MatchFile())
    async with sitting(size=(120, 40)) as table:

        async def visit(*keys, sign):
            await table.press(*keys)
            await table.wait_for(sign)
            for name in names:
                assert name.lstrip("\u200f")[:4] in table.text
            assert {cell_len(line) for line in table.lines} == {120}

        await visit(sign="Start")
        await visit("m", sign="won")
        await visit("tab", sign="HEAD TO HEAD")
        await visit("escape", "enter", "end", sign="move")
        await visit("t", sign="THE HAND SO FAR")
        await visit("escape", "s", "e", sign="wins the match")
        await visit("escape", "v", sign="Why")
        await visit("enter", sign="Practice")
        await table.press(*["escape"] * 4)
        await visit("enter", sign="Show tiles")
        await visit("space", sign="lay")
    exported = next((home / "sheets").iterdir()).read_text(encoding="utf-8")
    assert all(name in exported for name in names)
