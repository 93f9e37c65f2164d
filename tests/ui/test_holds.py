"""Who holds what, on the tracker's screen and in the side panel."""

from dominoes_tui.records import parse_record

from ..coach.test_holds import CASE
from .sitting import sitting


async def test_the_tracker_names_a_certain_holder_and_gives_the_other_chances():
    async with sitting(parse_record(CASE.read_bytes())) as table:
        await table.press("space", "t")
        await table.wait_for("Di has 6-4: Bo has no")
        assert "any 4 no no yes" in table.words
        assert "6-6 no " in table.words
