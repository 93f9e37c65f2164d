import pytest

from dominoes_tui.engine import Tile
from dominoes_tui.records.position import notation
from dominoes_tui.training.entry import Entry
from dominoes_tui.ui.analyse.screen import EntryScreen
from tests.coach.test_known import RACK, position
from tests.ui.sitting import dealt, sitting

pytestmark = pytest.mark.usefixtures("little_effort", "rough_luck")


def entering(game, moves="", **more):
    entry = Entry(position(game, RACK, moves, **more))
    return sitting(lambda: EntryScreen(entry))


def moves(table):
    return ",".join(map(notation, table.app.screen.entry.position.moves))


async def test_from_train_a_hand_goes_in_by_its_numbers_alone():
    async with sitting() as table:
        await table.press("p", "e", "down", *"Ann,Bo", "down", "right", "enter")
        assert "WHICH 7 TILES WERE YOU DEALT?" in table.words
        await table.press(*"66644431201110", *"65", *"64", "d", *"53")
        assert table.scene.names == ("Ann", "Bo")
        assert moves(table) == "6-5,6-4 left,draw,5-3 right"
        await table.press("escape", "c")
        assert moves(table) == "6-5,6-4 left,draw,5-3 right"


async def test_a_bad_answer_in_the_form_is_explained_and_kept():
    async with sitting() as table:
        await table.press("p", "e", "up", *"500 3", "enter")
        assert "The scores must be below the target" in table.words
        assert "500 3" in table.words


async def test_a_turn_goes_in_by_mouse_and_only_possible_tiles_are_offered():
    async with entering("block", "6-6") as table:
        assert [*map(str, table.scene.rack)] == ["6-5", "6-3", "6-2", "6-1", "6-0"]
        await table.click("Pass")
        await table.click(table.place_of("6-4"))
        await table.click(table.place_of("4-2"))
        assert moves(table) == "6-6,pass,6-4 left,4-2 left"


async def test_a_turn_that_cannot_be_right_says_why():
    async with entering("block", "6-6,pass,6-4 left") as table:
        await table.press("6", "5")
        assert "Bo passed on the 6, so cannot have 6-5." in table.words


async def test_ones_own_draw_is_picked_from_the_set():
    async with entering("sniff", "6-6,6-5 left") as table:
        await table.press("d", "6", "5")
        assert "already on the table" in table.words
        await table.press("d", "5", "5")
        assert Tile(5, 5) in table.scene.rack


async def test_stepping_back_shows_the_grade_and_the_hint_and_a_turn_can_be_corrected():
    async with entering("block", "6-6,6-1 left,3-1 left,3-3 left") as table:
        await table.press("up", "up")
        await table.wait_for("Ann chose 3-1 on the 1")
        await table.press("h")
        await table.wait_for("Hint: ")
        await table.press("1", "0")
        assert "1 later move no longer fits" in table.words
        await table.press("u")
        assert moves(table) == "6-6,6-1 left,3-1 left,3-3 left"


async def test_playing_on_is_against_imagined_tiles_and_changes_nothing():
    async with entering("block", "6-6,6-1 left") as table:
        await table.press("a")
        assert "Practice, against imagined tiles" in table.words
        await table.press("1", "1", "enter", "escape")
        assert moves(table) == "6-6,6-1 left"


@pytest.mark.parametrize("keys", [("right",) * 3, ("v", "down")], ids=["replay", "review"])
async def test_a_finished_hand_is_played_on_to_its_end_and_then_again(home, keys):
    played = ("5-4", "pass", "5-1 left", "1-0 left", "4-4 right")
    record = dealt("block", "5-4 4-4 5-1", "1-0 2-1 3-3", moves=played)
    async with sitting(record, viewer=True) as table:
        if "v" in keys:
            await table.press("v")
            await table.wait_for(lambda: table.app.screen.cursor.complete)
            keys = ("down", "down")
        await table.press(*keys, "a")
        assert "You are Bo" in table.words
        await table.press("2", "1", "enter")
        await table.wait_for("This time: Ann went out and scores 7.")
        assert "What really happened: Ann went out and scores 9." in table.words
        await table.click("Try again")
        assert len(table.scene.rack) == 3
    assert not [*home.rglob("*.json")]


async def test_an_unfinished_hand_of_a_replay_offers_no_practice():
    async with sitting(dealt("block", "5-4 4-4", "1-0 2-1", moves=["5-4"]), viewer=True) as table:
        viewer = table.app.screen
        await table.press("a")
        assert table.app.screen is viewer


async def test_enter_on_an_earlier_turn_only_confirms_it():
    async with entering("block", "6-4,6-1 left,1-0 left,4-3 right") as table:
        await table.press("up", "up", "enter", "enter")
        assert moves(table) == "6-4,6-1 left,1-0 left,4-3 right"
        assert table.app.screen.entry.place == 4


async def test_the_next_tile_typed_too_soon_is_not_given_to_the_player_whose_end_is_in_question():
    async with entering("block", "3-1,5-3 left,1-1 right") as table:
        await table.press(*"5154")
        assert moves(table) == "3-1,5-3 left,1-1 right"
        assert "First choose the end for 5-1" in table.words
