"""The players round the table, or in its top rail, and what the table says of each."""

import dataclasses
import re
from datetime import date

import pytest
from msgspec.structs import replace

from dominoes_tui.catalogues import use_language
from dominoes_tui.engine import parse_move
from dominoes_tui.play.seats import Place, passed_on, places
from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import change_settings
from dominoes_tui.training.daily import Daily
from dominoes_tui.ui.art.lettering import large
from dominoes_tui.ui.table.seat import SeatPanel

from .sitting import dealt, sitting

WIDE = (120, 40)
RACKS = ("6-6 3-1 5-5", "2-2 3-3 1-0", "6-0 4-4 4-2", "6-3 3-2 5-1")
COMPUTERS = ("Ann", "Bo:expert", "Cy:strong", "Di:casual")


def partners(names=COMPUTERS, moves=("6-6", "pass", "6-0 left", "6-3 right"), **house):
    return dealt("block", *RACKS, moves=moves, names=names, teams=True, **house)


def seat_words(table, place):
    x, y, width, height = table.app.screen.query_one(f"SeatPanel.-{place}", SeatPanel).region
    rows = (strip.crop(x, x + width).text for strip in table.strips[y : y + height])
    return " ".join(" ".join(rows).translate(str.maketrans("▌▐▀", "   ")).split())


@pytest.mark.parametrize(
    ("names", "sides"),
    [
        (("Ann", "Bo", "Cy", "Di"), "BOTTOM RIGHT TOP LEFT"),
        (("Ann:casual", "Bo:casual", "Cy", "Di"), "TOP LEFT BOTTOM RIGHT"),
        (("Ann:casual", "Bo", "Cy"), "LEFT BOTTOM RIGHT"),
    ],
)
def test_play_goes_round_from_the_first_person_at_the_bottom(names, sides):
    scene = Session(dealt("block", *RACKS[: len(names)], names=names)).scene
    assert places(scene) == [Place[side] for side in sides.split()]


def test_a_pass_is_forgotten_once_its_player_draws_again():
    moves = ["6-6", "draw", "pass", "6-1 left", "draw"]
    record = dealt("draw", "6-6 6-1 5-5", "2-2 3-3 4-4", drawing="one", top="2-0 3-0")
    seen = []
    for move in moves:
        record = record.with_move(parse_move(move))
        seen.append(passed_on(record.match().view(None), 1))
    assert seen == [[], [], [6], [6], []]


async def test_a_deal_of_one_hand_has_no_target_and_the_score_line_no_level():
    async with sitting(Daily(date(2026, 1, 2), "Ann")) as table:
        await table.wait_for(lambda: table.scene.choosing)
        assert re.fullmatch(r"▶Ann 7 tiles 0 Expert \d tiles \d+", " ".join(table.lines[0].split()))
        assert "150" not in table.text and table.app.screen.table.note
        await table.press("enter", "enter")
        assert table.app.screen.table.note is None


async def test_with_the_tracker_off_nothing_is_counted_for_the_players():
    change_settings(lambda old: replace(old, tracker=False))
    async with sitting(partners(), size=WIDE) as table:
        assert "passed" not in seat_words(table, "right") and "UNSEEN" not in table.text


@pytest.mark.parametrize(("size", "rows"), [((80, 24), 4), (WIDE, 8)])
async def test_the_hand_over_names_the_next_player_large_and_hides_no_tile(size, rows):
    async with sitting(dealt("draw", "6-6 1-1", "6-5 2-2", moves=["6-6"]), size=size) as table:
        letters = large("Bo", 60, rows)
        assert table.find(letters[0])[1] > table.app.screen.table.felt.region.bottom
        assert all(row in table.text for row in letters)
        await table.press("space")
        assert letters[0] not in table.text


async def test_letters_too_tall_for_a_small_rack_go_on_the_felt():
    record = dealt("draw", "6-6 1-1", "6-5 2-2", moves=["6-6"], names=["Ann", "小明"])
    async with sitting(record) as table:
        assert all(row in table.text for row in large("小明", 40, 8))


@pytest.mark.parametrize(("bell", "rings"), [(False, [0, 0, 0]), (True, [0, 0, 1])])
async def test_the_bell_rings_once_when_a_persons_turn_comes(bell, rings, monkeypatch):
    change_settings(lambda old: replace(old, bell=bell))
    record = dealt("draw", "6-6 6-1 1-1", "6-5 2-2 3-3", names=COMPUTERS)
    async with sitting(record) as table:
        rung, heard = [], []
        monkeypatch.setattr(table.app, "bell", lambda: rung.append(True))
        for key in "z", "right", "6 6 enter":
            await table.press(*key.split())
            await table.wait_for(lambda: table.scene.choosing)
            heard.append(len(rung))
        assert heard == rings


async def test_hands_won_are_marks():
    record = dealt("block", "6-6", "1-0", moves=["6-6"], hand_scores="one", target=4)
    async with sitting(record) as table:
        assert "●···" in table.lines[0] and " ····" in table.lines[0]


@pytest.mark.parametrize(("ascii", "call"), [(False, "¡Capicú! +25"), (True, " Capicu! +25")])
async def test_a_bonus_is_called_out_on_the_felt(ascii, call):
    change_settings(lambda old: replace(old, ascii=ascii))
    moves = ["6-1", "1-2 right", "6-3 left", "2-4 right", "4-3 left"]
    async with sitting(
        dealt("block", "6-1 6-3 4-3", "2-1 4-2 0-0", moves=moves, capicu=25)
    ) as table:
        await table.press("escape")
        assert call in "".join(table.lines[1:17])


async def test_a_play_too_small_to_get_in_says_so():
    async with sitting(dealt("all-fives", "4-1 6-6", "2-2 3-3", entry=10)) as table:
        await table.press("space", "4", "1")
        assert "needs 10 to get in" in table.text


async def test_the_panel_tracks_ten_numbers_a_row_each():
    async with sitting(dealt("draw", "9-9 8-1", "9-7 2-2", set=9), size=WIDE) as table:
        await table.press("space", "t")
        assert "7s 10   0123456789" in table.text
        assert "9s  9   012345678·" in table.text
        await table.pilot.resize_terminal(80, 24)
        await table.press("t")
        assert "7s 10   0 1 2 3 4 5 6 7 8 9" in table.text


async def test_a_bonus_banner_hides_no_end_marker():
    async with sitting(partners(("Ann", "Bo", "Cy", "Di"), ["6-6"], first_pass=25)) as table:
        await table.press("space", "enter")
        felt = "".join(table.lines[1:17])
        assert [words in felt for words in ("+25 ★", " 0 ", " 6 ")] == [True] * 3


def top_rail(table):
    return " ".join(table.lines[0].split())


def rack_words(table):
    x, y, width, height = table.app.screen.table.rack.region
    return " ".join(line[x : x + width] for line in table.lines[y : y + height])


async def test_each_seat_has_its_name_tiles_and_passes_in_a_large_terminal_and_a_small_one():
    async with sitting(partners(), size=WIDE) as table:
        assert seat_words(table, "right") == "Bo 0 expert 3 tiles ✦ ✦ ✦ passed 6"
        assert seat_words(table, "top") == "Cy 0 2 tiles ✦ ✦ partner strong"
        assert seat_words(table, "left") == "Di 0 casual 2 tiles ✦ ✦"
        assert table.app.screen.table.felt.size == (100, 25)
        await table.pilot.resize_terminal(80, 24)
        await table.wait_for("hand 1 · to 100")
        await table.pilot.pause()
        assert top_rail(table) == "Di 2 tiles 0 Cy 2 tiles 0 Bo 3 tiles no 6 0"
        assert table.app.screen.table.felt.size == (80, 16)


async def test_the_corner_counts_the_unseen_tiles_that_have_each_number_on_either_half():
    async with sitting(partners(), size=WIDE) as table:
        view = table.scene.view
        counts = [sum(number in tile for tile in view.unseen) for number in range(7)]
        assert counts[0] > 1 and " ".join(f"×{count}" for count in counts) in table.words


@pytest.mark.parametrize("size", [(80, 24), WIDE])
@pytest.mark.parametrize("seats", [3, 4])
async def test_a_rack_has_its_owners_name_and_everyone_else_appears_once(size, seats):
    names = ("Maria", "Tom", "[b]Rose", "Zed")[:seats]
    racks = ("6-6 6-1 1-1", "6-5 2-2 5-5", "5-4 3-3 4-4", "4-0 0-0 6-2")[:seats]
    async with sitting(dealt("draw", *racks, names=names), size=size) as table:
        for owner, tile in zip(names, ("66", "65", "54"), strict=False):
            await table.press("space")
            assert [name for name in names if name in rack_words(table)] == [owner]
            rail = table.app.screen.table.rack.region.y - 1  # It tells of the latest turns.
            shown = "".join(table.lines[:rail] + table.lines[rail + 1 :])
            assert [shown.count(name) for name in names] == [1] * seats
            await table.press(*tile, "enter")


@pytest.mark.parametrize("language", ["en", "es"])
async def test_long_names_give_way_to_the_facts_and_a_last_tile_is_called_out(language):
    use_language(language)
    names = [letter * 20 for letter in "ABCD"]
    racks = "6-5 5-4 6-4", "1-0 2-0 3-0", "1-1 2-1 3-1", "2-2 3-2 3-3"
    moves = ["6-5", "pass", "pass", "pass", "5-4 right", "pass", "pass", "pass"]
    record = dealt("block", *racks, moves=moves, names=names, teams=True)
    async with sitting(record) as table:
        plate = r"[A-D]+… ▮3 (no|sin) 4 5 6  0"
        assert re.fullmatch(rf" {plate}   +{plate}   +{plate} *", table.lines[0])
    async with sitting(
        dealt("block", *racks, moves=moves[:5], names=names, open_racks=False)
    ) as table:
        table.app.screen.table.scene = dataclasses.replace(table.scene, waiting_for=1)
        await table.pilot.pause()
        assert re.search("A… +(▮1|1 tile|1 ficha)! ", table.lines[0])


async def test_a_computer_players_tile_comes_from_its_side():
    async with sitting(partners(), size=WIDE) as table:
        own = table.app.screen.table
        own.act_out(table.scene.view.log[-1:], tempo=0)
        assert own.felt.comes_from is Place.LEFT


async def test_sniff_shows_the_extra_draws_that_are_left():
    record = dealt("sniff", "6-6 1-1", "6-5 2-2", moves=["6-6"], extra_draws=2)
    async with sitting(record) as table:
        for key, words in ("space", "2 extra draws"), ("d", "1 extra draw"), ("d", "no extra draw"):
            assert words not in table.text
            await table.press(key)
            assert words in table.text


async def test_two_people_with_one_first_name_are_told_apart_however_short_the_room():
    names = ["Maria Fernanda Lopez", "Christopher Robinson", "Maria Fernanda Gomez", "Wenceslao"]
    moves = ["6-6", "pass", "6-0 left", "6-3 right"]
    async with sitting(dealt("block", *RACKS, moves=moves, names=names, teams=True)) as table:
        assert all(row in table.text for row in large("Maria L", 76, 4))
        assert "Maria G" in table.lines[0] and "Maria L led 6-6" in table.text
