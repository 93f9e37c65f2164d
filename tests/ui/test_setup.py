import pytest
from msgspec.structs import replace

from dominoes_tui.engine import Level, Rules
from dominoes_tui.engine.ways import WAYS
from dominoes_tui.play.plan import OFFERS
from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import SeatChoice, change_settings
from dominoes_tui.records.store import MatchFile
from dominoes_tui.words.ways import about, offer_title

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
        await table.press("tab", *"Ann", "enter", *"qp", "tab", "right", "right", "down", "right")
        assert "Play to ◀ 100" in table.words
        await table.press("shift+tab", *"75", "enter")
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
    held = Session(fresh("block", "Ann", "Bo"), MatchFile())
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
        await table.press("n", "l", "down", "enter", "enter")
        assert table.scene.for_a_child


async def test_a_way_played_without_its_partners_is_not_called_standard():
    four, houses = tuple(map(SeatChoice, "ABCD")), {"cuban": {"teams": False}}
    change_settings(lambda old: replace(old, game="cuban", seats=four, houses=houses))
    async with sitting() as table:
        assert "1 house rule changed" in table.text
