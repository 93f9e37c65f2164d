import pytest

from dominoes_tui.play.scene import Phase

from .sitting import dealt, sitting

RACKS = ("6-6 6-1 2-2", "6-5 3-3 4-0")


async def test_a_match_opens_covered_and_only_space_shows_the_rack():
    async with sitting(dealt("draw", *RACKS)) as table:
        await table.press("enter", "d", "left", "h", "6", "6", "enter")
        assert "Ann's turn" in table.text and "shows your tiles is space" in table.text
        assert table.scene.view.rack == ()
        assert table.moves == []
        await table.press("space", "space")
        assert len(table.scene.view.rack) == 3
        assert table.moves == []


async def test_a_held_enter_stops_at_the_hand_over_and_a_tile_taken_back_is_covered():
    async with sitting(dealt("draw", *RACKS)) as table:
        await table.press("space", *["enter"] * 5)
        assert table.moves == ["6-6"]
        assert "Bo's turn" in table.text
        assert "Ann led 6-6" in table.text
        await table.press("u")
        assert table.moves == []
        assert "Ann's turn" in table.text


async def test_escape_covers_the_rack_and_what_was_drawn():
    record = dealt("draw", "6-6 1-1", "2-2 3-3", moves=["6-6"], top="6-1")
    async with sitting(record) as table:
        await table.press("space", "d")
        assert "6-1" in table.text
        await table.press("escape")
        assert "6-1" not in table.text
        assert "Bo drew 1 tile" in table.text


async def test_a_forced_pass_is_made_and_announced():
    async with sitting(dealt("block", "6-6 6-1 5-5", "2-2 3-3 4-4")) as table:
        await table.press("space", "enter")
        assert "Bo passed (no 6)" in table.text
        assert "Ann's turn" in table.text


async def test_taking_back_against_the_computer_marks_the_match_assisted():
    async with sitting(dealt("draw", *RACKS, names=("Ann", "Bo:casual"))) as table:
        await table.press("enter")
        await table.wait_for("Bo laid 6-5")
        await table.press("u")
        assert table.moves == []
        assert table.session._record.assisted


async def test_enter_stays_on_the_sheet():
    async with sitting(dealt("draw", "6-6", "2-2")) as table:
        await table.press("space", "enter", "enter")
        assert "Score sheet" in table.text
        await table.press("space", "enter")
        assert "Next hand" in table.text
        await table.press("space")
        assert table.session.scene.view.hand == 2
        assert table.session.phase is Phase.COVERED


async def test_the_second_half_of_a_double_click_lays_no_tile():
    async with sitting(dealt("draw", *RACKS, names=("Ann", "Bo:casual"))) as table:
        await table.click(table.place_of("6-1"), times=3)
        assert table.moves[0] == "6-1"
        assert len(table.session.scene.view.rack) == 2


async def test_a_double_click_on_a_tile_does_not_show_the_next_rack():
    async with sitting(dealt("draw", *RACKS)) as table:
        await table.press("space")
        await table.click(table.place_of("6-1"), times=2)
        assert table.session.phase is Phase.COVERED


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_no_screen_reached_from_a_hand_over_depends_on_hidden_tiles(size):
    async def screens(bos_rack):
        seen = []
        async with sitting(dealt("sniff", RACKS[0], bos_rack), size=size) as table:
            await table.press("space", "enter")
            # At the larger size the table has the panel, and the other screens only grow.
            for key in ("h", "t", "s", "question_mark") if size == (80, 24) else "h":
                await table.press(key)
                seen.append(table.strips)
                await table.press("escape")
        return seen

    assert await screens("6-5 3-3 4-0") == await screens("1-1 5-2 0-0")
