"""The rack on the screen: its order, its length, and every rack face up for a child."""

import re
from dataclasses import replace
from itertools import product

import pytest
from textual.events import MouseDown, MouseMove, MouseUp

from dominoes_tui.engine import Tile
from dominoes_tui.engine.tiles import SETS
from dominoes_tui.play.session import Session
from dominoes_tui.ui.art.look import Ink, style_of
from tests.layout.hands import DRAW_NINE, LONGEST_NINE, built_hand

from .sitting import dealt, sitting

RECORD = dealt("draw", "4-4 6-0 2-1 5-2", "6-5 3-3 1-0 5-4")


def on_screen(table):
    places = table.app.screen.table.rack.places()[1]
    return " ".join(map(str, sorted(places, key=lambda tile: places[tile].x)))


async def drag(table, *stops):
    """As a terminal sends it: Pilot's own mouse holds no button down and makes no click."""
    kinds = [MouseDown, *[MouseMove] * (len(stops) - 1), MouseUp]
    for kind, (x, y) in zip(kinds, [*stops, stops[-1]], strict=True):
        table.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await table.pilot.pause()
    await table.pilot.pause()


async def test_a_key_or_a_click_sorts_the_rack_and_the_cursor_keeps_its_tile():
    async with sitting(RECORD) as table:
        await table.press("space", "right", "z")
        assert (on_screen(table), table.cursor.tile) == ("4-4 5-2 6-0 2-1", Tile(5, 2))
        assert "Sorted by weight." in table.text
        await table.click("f2 menu")
        await table.click("sort your tiles", times=2)
        assert on_screen(table) == "4-4 6-0 2-1 5-2"


async def test_a_notice_goes_once_it_has_been_read(monkeypatch):
    monkeypatch.setattr("dominoes_tui.ui.table.table._SECONDS_TO_READ", 0.01)
    async with sitting(RECORD) as table:
        await table.press("space", "z")
        await table.wait_for("Ann leads")


async def test_keys_carry_the_selected_tile_along_the_rack_once_it_is_shown():
    async with sitting(RECORD) as table:
        covered = table.text
        await table.press("z", "full_stop")
        assert table.text == covered
        await table.press("space", "comma", "full_stop", "shift+right")
        assert (on_screen(table), table.cursor.tile) == ("5-2 4-4 6-0 2-1", Tile(6, 0))


async def test_a_tile_dragged_along_the_rack_is_moved_and_not_laid():
    async with sitting(RECORD) as table:
        await table.press("space")
        await drag(table, *map(table.place_of, ("6-0", "5-2", "4-4")))
        assert (on_screen(table), table.moves) == ("5-2 4-4 6-0 2-1", [])
        await table.click(table.place_of("2-1"))
        assert table.moves == ["2-1"]


async def test_a_tile_dragged_over_others_to_the_felt_leaves_their_order_alone():
    async with sitting(RECORD) as table:
        await table.press("space")
        await drag(table, table.place_of("6-0"), table.place_of("4-4"), (40, 8))
        assert table.moves == ["6-0"]
        await table.press("u", "space")
        assert on_screen(table) == "6-0 5-2 4-4 2-1"


async def test_ten_tiles_keep_their_pips_at_80x24_and_every_digit_can_be_typed():
    mine = " ".join(f"9-{number}" for number in range(10))
    theirs = " ".join(["7-7", *(f"8-{number}" for number in range(9))])
    async with sitting(dealt("block", mine, theirs, set=9)) as table:
        await table.press("space", "7", "9")
        size, places = table.app.screen.table.rack.places()
        assert (size, len(places), table.cursor.tile) == ("medium", 10, Tile(9, 7))


async def test_every_tile_of_a_rack_too_long_for_the_row_can_be_reached():
    record = dealt(
        "draw", "9-9 1-1", "9-8 0-0", set=9, drawing="any-time", moves=["9-9", *["draw"] * 50]
    )
    async with sitting(record) as table:
        await table.press("space")
        first = on_screen(table).split()
        await table.click("▶ ")
        assert first + on_screen(table).split() == list(map(str, table.scene.rack))
        assert "◀" in table.text


async def test_a_folded_line_shows_its_pile_and_both_ends():
    line = built_hand(1, DRAW_NINE, LONGEST_NINE)[-1]
    async with sitting(dealt("draw", "9-9", "0-0", set=9)) as table:
        scene = Session(dealt("draw", "9-9", "0-0", set=9)).scene
        table.app.screen.table.scene = replace(scene, view=replace(scene.view, line=line))
        await table.wait_for("…")
        felt = "\n".join(table.lines[1:17])
        folded = int(re.search("…(\\d+)…", felt)[1])
        digits = len(re.findall(r"\d", re.sub(r"…\d+…", "", felt)))
        assert digits == 2 * (LONGEST_NINE - folded) + 2  # Two halves a tile, and two markers.


def childs(*racks, **more):
    record = dealt("draw", *racks, open_racks=True, hand_scores="one", target=3, **more)
    return replace(record, for_a_child=True)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_child_sees_every_rack_in_pips_and_no_figure_but_the_score(size):
    async with sitting(childs("6-6 4-0", "6-0 2-0", moves=["6-6"]), size=size) as table:
        assert re.findall(r"\d+", "".join(table.lines[:-1])) == ["0", "0"]
        rack = table.app.screen.table.rack.region
        faces = "".join(table.lines[rack.y + 1 : rack.bottom])
        assert len(re.findall("[•●]", faces)) == 6 + 2 + 4
        assert "Your turn, Bo" in table.text and "Show tiles" not in table.text


async def test_a_child_sees_each_end_that_one_of_their_tiles_fits():
    record = childs("6-1 5-5 4-4", "6-0 2-1 3-3", moves=["6-1"])
    async with sitting(record) as table:
        await table.press("3", "3")
        assert table.text.count("[★]") == 2
        assert "Not that one" in table.text


@pytest.mark.parametrize(("size", "leader"), [((80, 24), 0), ((80, 24), 1), ((120, 40), 0)])
async def test_four_open_racks_of_thirteen_show_every_tile_or_count_the_rest(size, leader):
    every = [str(tile) for tile in SETS[9]]
    racks = [" ".join(every[seat:52:4]) for seat in range(4)]
    moves = [racks[0].split()[0]] if leader else []
    async with sitting(dealt("block", *racks, moves=moves, set=9, open_racks=True), size) as table:
        own = table.app.screen.table
        faces = {table.app.look.palette[role] for role in ("face", "dull")}
        figures = [
            char
            for y, line in enumerate(table.lines)
            for x, char in enumerate(line)
            if char.isdigit()
            and not (own.felt.region.contains(x, y) or (own.seated and y > 29 and x > 13))
            and table.app.screen.get_style_at(x, y).bgcolor.name in faces
        ]
        left_out = sum(map(int, re.findall(r"\+(\d+)", table.text)))
        in_the_rack = 13 if own.seated else 0
        assert len(figures) // 2 + left_out + in_the_rack == 52 - leader
        assert left_out == 0 or leader


async def test_open_racks_show_in_the_replay_of_an_unfinished_hand():
    async with sitting(childs("6-6 1-1", "5-0 4-2"), viewer=True) as table:
        assert "covered" not in table.text
        assert "".join(table.lines[18:23]).count("•") == 12 + 2 + 5 + 6


@pytest.mark.parametrize(("seats", "size"), [(2, (80, 24)), (4, (80, 24)), (4, (120, 40))])
async def test_only_tiles_that_the_child_can_lay_are_bright(seats, size):
    racks = ("6-6 1-1", "6-0 4-2", "3-1 2-0", "4-4 6-3")[:seats]
    async with sitting(childs(*racks, moves=["6-6"]), size=size) as table:
        own, look = table.app.screen.table, table.app.look
        bright = {style_of(Ink(on="face", shaded=half), look).bgcolor for half in (False, True)}
        mine = own.rack.places()[1][Tile(6, 0)].translate(own.rack.region.offset)
        lit = {
            (x, y)
            for x, y in product(*map(range, size))
            if table.app.screen.get_style_at(x, y).bgcolor in bright
        }
        assert {mine.contains(*at) for at in lit if not own.felt.region.contains(*at)} == {True}


async def test_an_end_that_a_child_cannot_use_has_no_marker_to_pass_for_a_blank():
    async with sitting(childs("6-1 5-5", "6-0 3-3", moves=["6-1"])) as table:
        assert "( )" not in table.text
        await table.press("question_mark", "end")
        await table.wait_for("the last tile laid")
        assert "[★]" in table.text and "needs a 4" not in table.words


async def test_a_childs_sheet_offers_no_review():
    async with sitting(childs("6-6", "2-2", moves=["6-6"])) as table:
        await table.wait_for("Next hand")
        assert "review" not in table.text
