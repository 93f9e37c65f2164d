import pytest

from dominoes_tui.engine import Tile
from dominoes_tui.play.cursor import Cursor
from dominoes_tui.play.session import Session
from dominoes_tui.ui.table.words import prompt

from .sitting import dealt, sitting

# Ann is to move, with a 6 open on the left and a 2 on the right.
CHOICE = dealt(
    "all-fives", "6-4 6-2 3-2 5-5 1-1", "4-2 0-0 3-0 1-0 5-0", moves=["6-4", "4-2 right"]
)


async def test_the_selection_starts_on_a_playable_tile_and_moves_in_screen_order():
    async with sitting(CHOICE) as table:
        await table.press("space")
        seen = [table.cursor.tile]
        for _ in range(4):
            await table.press("right")
            seen.append(table.cursor.tile)
        assert list(map(str, seen)) == ["6-2", "5-5", "3-2", "1-1", "6-2"]
        assert table.lines[18].count("▼") == 1


async def test_an_end_is_asked_for_only_when_it_matters():
    async with sitting(CHOICE) as table:
        await table.press("space", "enter")
        assert "Which end for 6-2?" in table.text
        await table.press("escape")
        assert "Which end" not in table.text
        await table.press("enter", "right", "enter")
        assert table.moves[-1] == "6-2 right"
    async with sitting(dealt("block", "6-6 1-1", "6-3 2-2", moves=["6-6"])) as table:
        await table.press("space", "enter")
        assert table.moves[1] == "6-3 left"


async def test_typing_two_numbers_picks_the_tile():
    async with sitting(CHOICE) as table:
        await table.press("space", "4", "4")
        assert "You have no 4-4." in table.text
        await table.press("2", "3", "enter")
        assert table.moves[-1] == "3-2 right"


async def test_a_refused_move_says_why():
    async with sitting(CHOICE) as table:
        await table.press("space", "right", "enter")
        assert "5-5 does not fit: you need a 2 or 6." in table.text
        await table.press("d")
        assert "You may draw only when no tile fits." in table.text
        await table.press("3", "escape", "1", "1")  # Esc forgets a half-typed tile.
        assert "1-1 does not fit" in table.text
        assert len(table.moves) == 2


async def test_enter_draws_until_a_tile_fits_and_stops_there():
    record = dealt("draw", "6-6 1-1", "2-2 3-3", moves=["6-6"], top="1-0 2-0 6-1 6-2")
    async with sitting(record) as table:
        await table.press("space", "enter")
        assert table.moves == ["6-6", "draw", "draw", "draw"]
        assert "You drew 1-0, 2-0 and 6-1." in table.text
        assert table.cursor.tile == Tile(6, 1)


async def test_sniff_lets_a_player_draw_with_a_tile_that_fits():
    async with sitting(dealt("sniff", "6-6 1-1", "6-2 3-3", moves=["6-6"])) as table:
        await table.press("space", "d")
        await table.click("Boneyard")
        assert table.moves == ["6-6", "draw", "draw"]


async def test_hovering_shows_the_count_and_points_unless_the_preview_is_off():
    record = dealt("all-fives", "6-1 3-3", "6-5 4-1", moves=["6-1"])
    async with sitting(record) as table:
        await table.press("space")
        assert "6 + 1 = 7 → 6" in table.text
        await table.pilot.hover(offset=table.place_of("4-1"))
        await table.wait_for("→ 10 +10")
        await table.press("o")
        await table.click((22, table.find("Points preview")[1]))
        await table.press("escape")
        assert "+10" not in table.text
        assert "6 + 1 = 7" in table.text


async def test_a_click_on_a_tile_and_then_on_its_ghost_lays_it():
    async with sitting(CHOICE) as table:
        await table.click("Show tiles")
        await table.click(table.place_of("6-2"))
        await table.click("=12")
        assert table.moves[-1] == "6-2 right"


@pytest.mark.parametrize(("x", "move"), [(3, "6-2 left"), (76, "6-2 right")])
async def test_a_dragged_tile_goes_to_the_nearest_end_it_fits(x, move):
    async with sitting(CHOICE) as table:
        await table.press("space")
        await table.pilot.mouse_down(offset=table.place_of("6-2"))
        await table.pilot.hover(offset=(x, 8))
        await table.pilot.mouse_up(offset=(x, 8))
        await table.pilot.pause()
        assert table.moves[-1] == move


async def test_a_scoring_play_shows_its_sum_and_points():
    async with sitting(dealt("all-fives", "5-5 3-3", "5-0 2-2", moves=["5-5"])) as table:
        await table.press("space", "enter")
        assert "0 + 5+5 = 10" in table.text
        assert "★ +10" in table.text


@pytest.mark.parametrize(("colours", "draws"), [("all", 17), ("none", 17), ("all", 14)])
async def test_a_very_long_rack_stays_in_view_at_80x24(colours, draws):
    racks = ("6-6 1-1 2-2 3-3 4-4 5-5 0-0", "6-5 1-0 2-0 3-0 4-0 5-0 2-1")
    racks = racks if draws == 14 else [" ".join(rack.split()[:5]) for rack in racks]
    record = dealt("sniff", *racks, moves=["6-6", *["draw"] * draws])
    async with sitting(record, colours=colours) as table:
        await table.press("space")
        rack = sorted(table.session.scene.view.rack, reverse=True)
        assert len(rack) >= 21
        for row, half in ((19, 0), (21, 1)):
            shown = [int(char) for char in table.lines[row][:63] if char.isdigit()]
            assert shown == [tile[half] for tile in rack]
        await table.click(table.place_of("6-0"))
        assert table.moves[-1] == "6-0 left"


async def test_an_overshoot_is_explained_before_and_after_the_tile_is_laid():
    async with sitting(dealt("fives-and-threes", "6-6 1-0", "6-1 2-2", target=3)) as table:
        await table.press("space")
        assert "=12 too many" in table.text
        await table.press("enter")
        assert "6+6 = 12 too many: needs 3" in table.words


def test_the_last_of_many_draws_is_named():
    moves, top = ["6-6", *["draw"] * 6], "0-0 1-0 2-0 3-0 4-0 5-0"
    session = Session(dealt("sniff", "6-6 1-1", "6-5 2-2", moves=moves, top=top))
    session.show_rack()
    assert prompt(session.scene, Cursor()) == "You drew 6 tiles. The last is 5-0."


async def test_floating_points_do_not_pass_to_the_next_tile():
    async with sitting(dealt("all-fives", "5-5 3-3", "5-1 2-2")) as table:
        await table.press("space", "enter")
        table.app.screen.table.felt.cheering = 0.5
        await table.wait_for("★ +10 ★")
        await table.press("space", "enter")
        assert "★" not in table.text


async def test_the_arrow_at_the_chosen_end_points_at_its_ghost():
    async with sitting(CHOICE) as table:
        await table.press("space", "enter")
        arrows = []
        for _ in range(2):
            arrows += [char for char in "".join(table.lines[1:17]) if char in "▶◀▲▼"]
            await table.press("right")
        assert arrows == ["▶", "◀"]
