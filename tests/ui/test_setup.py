import dataclasses

import pytest
from msgspec.structs import replace

from dominoes_tui.engine import Level, Player, Rules
from dominoes_tui.engine.ways import WAYS
from dominoes_tui.play.plan import FIRST_GAME, OFFERS
from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import SeatChoice, change_settings
from dominoes_tui.records.store import MatchFile
from dominoes_tui.words.ways import about, offer_title
from tests.records.saves import FINISHED, UNFINISHED, saved

from .sitting import fresh, sitting


@pytest.mark.parametrize(
    ("keys", "bots"),
    [([], [None, None]), (["right"], [None, "casual"]), (["left"], [None, "casual"] * 2)],
)
async def test_a_first_run_is_two_people_and_one_key_changes_the_company(keys, bots):
    async with sitting() as table:
        await table.press(*keys, "enter")
        assert [player.bot for player in table.session._record.players] == bots


async def test_enter_starts_with_the_values_shown_and_they_are_remembered():
    async with sitting() as table:
        await table.press("down")
        assert "First to 200 points" in table.words and "Standard rules" in table.words
        await table.press("tab", *"Ann", "enter", *"qp", "tab", "right", "right", "escape", "3")
        await table.press("tab")
        assert "Play to ◀ 100" in table.words
        await table.press("up", *"75", "enter")
        first = table.session._record
    assert (first.rules.game.name, first.rules.target) == ("sniff", 75)
    assert [(p.name, p.bot) for p in first.players] == [
        ("Ann", None),
        ("qp", Level.CASUAL),
        ("Ada", Level.CASUAL),
    ]
    async with sitting() as table:
        await table.press("enter")
        again = table.session._record
    assert (again.rules, again.players) == (first.rules, first.players)
    assert again.seed != first.seed


async def test_a_bad_value_is_explained_and_starts_nothing():
    async with sitting() as table:
        for keys, why in (
            (["tab", "backspace", "enter"], "A name cannot be empty."),
            (["a", "up", "a", "enter"], "Two players have the name"),
            (["down", "0"], "Choose a whole number from 1 to 1000"),
            (["x"], "Target cannot be that"),
        ):
            await table.press(*keys, "enter")
            assert why in " ".join(" ".join(line[22:58] for line in table.lines).split())
        assert table.session is None


async def test_an_unfinished_match_is_offered():
    async with sitting(fresh("block", "Ann", "Bo")) as table:
        await table.press("space", "enter")
        left = table.session._record
    async with sitting() as table:
        await table.wait_for("Block, hand 1")
        await table.click("Continue")
        assert table.session._record == left
        assert "Show tiles" in table.text


async def test_a_damaged_settings_file_is_named_and_left_alone(home):
    home.mkdir()
    (home / "settings.json").write_text('{"theme": "fe')
    async with sitting() as table:
        await table.press("enter")
        assert "Show tiles" in table.text
        assert [notice for notice in table.notices if "settings.json" in notice] == table.notices
        assert len(table.notices) == 1
    assert (home / "settings.json").read_text() == '{"theme": "fe'


async def test_a_disk_that_refuses_gives_one_warning_and_is_tried_again(home):
    home.mkdir()
    (home / "matches").write_text("in the way")
    async with sitting(fresh("draw", "Ann", "Bo")) as table:
        await table.press("space", "enter", "space", "enter")
        assert len(table.notices) == 1
        assert "cannot be saved" in table.notices[0]
        (home / "matches").unlink()
        await table.press("space", "enter", "enter")
        assert table.session.path.exists()
        assert table.notices == ["The match is being saved again."]


async def test_the_same_warning_does_not_pile_up():
    held = Session(UNFINISHED, MatchFile())
    async with sitting() as table:
        await table.wait_for("Continue")
        await table.press("c", "c", "c")
        assert len(table.notices) == 1
    held.close()


async def test_the_mouse_alone_makes_two_people_partners_and_sets_the_target():
    async with sitting() as table:
        await table.click("Around the world")
        await table.click("Jamaican")
        assert "[Rivals]" in table.text and "Player 1 & Ada (computer: casual)" in table.text
        await table.click(" Partners ")
        assert "Player 1 & Player 2" in table.text
        for where in ("First to 6 hands", "◀", "Start"):
            await table.click(where)
        record = table.session._record
    assert record.rules == Rules.of("jamaican", house={"target": 5})
    assert [player.bot for player in record.players] == [None, "casual", None, "casual"]


async def test_each_game_shows_all_its_words_beside_its_tiles():
    async with sitting() as table:
        assert "Jamaican" not in table.text
        for offer in OFFERS:
            table.app.screen._choose(offer)
            await table.pilot.pause(0)
            poster = " ".join(" ".join(line[22:] for line in table.lines).split())
            words = [offer_title(offer), *(it for it in about(offer) if isinstance(it, str))]
            assert [it for it in words if it not in poster] == []
            assert bool(about(offer).home) == (offer in WAYS)


async def test_learning_and_training_are_one_door_each():
    async with sitting() as table:
        await table.press("p")
        assert all(words in table.text for words in ("Puzzles", "Daily deal", "Progress"))
        await table.press("p")
        assert type(table.app.screen).__name__ == "PuzzleScreen"
        await table.press("n", "l", "2", "1", "enter", "5", "3", "enter", "4", "0", "enter")
        assert "n to play a child's first game" in table.words
        await table.press("n", "enter")
        assert table.scene.for_a_child


async def test_a_way_played_without_its_partners_is_not_called_standard():
    four, houses = tuple(map(SeatChoice, "ABCD")), {"cuban": {"teams": False}}
    change_settings(lambda old: replace(old, game="cuban", seats=four, houses=houses))
    async with sitting() as table:
        assert "1 house rule changed" in table.text


async def test_three_or_four_are_seated_from_the_first_screen_by_key_or_mouse():
    async with sitting() as table:
        assert "Players [2] 3 4" in table.words and "Child's first game" in table.text
        await table.press("4")
        assert "Player 4" in table.text
        x, y = table.find("[4]")
        await table.click((x - 3, y))
        await table.press("enter")
        assert table.scene.names == ("Player 1", "Player 2", "Player 3")


async def test_typing_replaces_a_name_wherever_it_was_clicked_and_the_box_shows_all_of_it():
    async with sitting() as table:
        await table.click("Player 1")
        await table.press(*"Ann")
        x, y = table.find("Player 2")
        await table.click((x + 4, y))
        await table.press(*"Bartholomew Cubbinss")
        assert "Bartholomew Cubbinss" in table.text
        await table.click("150")
        await table.press(*"75", "enter")
        assert (table.scene.names, table.scene.rules.target) == (
            ("Ann", "Bartholomew Cubbinss"),
            75,
        )


async def test_someone_who_has_played_is_picked_and_the_series_is_beside_the_names():
    for number, names in enumerate([("Ann", "Bo"), ("Bo", "Ann"), ("ann", "Bo"), ("Cy", "Ann")]):
        record = dataclasses.replace(FINISHED, players=tuple(map(Player, names)))
        saved(f"{number}.json", record, at=100 - number)
    async with sitting() as table:
        await table.wait_for("s standings")
        await table.press("tab", "right", "enter", "left")
        assert "1 Ann" in table.words and "Series: Cy leads 1–0" in table.text
        await table.click("▼")
        assert "2 Bo" in table.words and "Series: Ann leads 2–1" in table.text
        await table.press("escape", "s")
        await table.wait_for("HEAD TO HEAD")


async def test_the_second_person_is_back_after_a_match_against_the_computer():
    for keys in (["tab", *"Ann", "enter", *"Bo"], ["right"], ["left"]):
        async with sitting() as table:
            await table.press(*keys, "enter")
            names = table.scene.names
    assert names == ("Ann", "Bo")


async def test_a_name_that_is_too_long_is_told_as_it_is_typed():
    async with sitting() as table:
        await table.press("tab", *"Grandma Josephine Smi")
        assert "longer than" in table.words


async def test_the_bar_offers_no_number_of_players_for_the_childs_game():
    async with sitting() as table:
        assert "players" in table.lines[-1]
        await table.click(offer_title(FIRST_GAME))
        assert "players" not in table.lines[-1]


async def test_nobody_is_offered_for_a_seat_when_all_who_have_played_are_seated():
    saved("0.json", FINISHED)
    seats = tuple(SeatChoice(player.name, None) for player in FINISHED.players)
    change_settings(lambda old: replace(old, seats=seats))
    async with sitting() as table:
        await table.wait_for("s standings")
        await table.press("tab")
        assert "▼" not in table.text


async def test_the_match_to_continue_says_whose_it_is_though_a_name_is_long():
    names = ("Bartholomew Cubbinss", "Bo")
    saved("0.json", dataclasses.replace(UNFINISHED, players=tuple(map(Player, names))))
    async with sitting() as table:
        await table.wait_for("Bartholomew C")
