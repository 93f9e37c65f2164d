"""Who holds what, on the tracker's screen and in the side panel."""

from dominoes_tui.records import parse_record
from dominoes_tui.ui.table import panel

from ..coach.test_holds import CASE
from .sitting import dealt, sitting


async def test_the_tracker_names_a_certain_holder_and_gives_the_other_chances():
    async with sitting(parse_record(CASE.read_bytes())) as table:
        await table.press("space", "t")
        await table.wait_for("Di has 6-4: Bo has no")
        assert "any 4 no no yes" in table.words
        assert "6-6 no " in table.words


async def test_the_panel_shows_a_reading_only_to_the_seat_that_it_is_for(monkeypatch):
    record = dealt("block", "6-6 6-1 5-5", "6-5 3-3 4-4", "5-1 2-2 1-0", moves=["6-6"])
    async with sitting(record, size=(160, 45)) as table:
        await table.press("space", "t")
        await table.wait_for("WHO HOLDS WHAT")
        monkeypatch.setattr(panel, "_SECONDS_TO_SETTLE", 60)  # No new reading replaces it.
        table.app.animation_level = "full"
        await table.press("6", "5", "enter", "space")
        assert table.scene.view.seat == 2 and "UNSEEN BY YOU" in table.text
        assert "WHO HOLDS WHAT" not in table.text
