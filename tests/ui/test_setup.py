import pytest

from dominoes_tui.engine import Level
from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import load_settings
from dominoes_tui.records.store import MatchFile

from .sitting import fresh, sitting


async def test_enter_starts_with_the_values_shown_and_they_are_remembered():
    async with sitting() as table:
        await table.press("right", "down", "right", "down", *"Ann", "down", *"quin")
        await table.press("tab", "right", "right", "down", "down", *"75", "enter")
        first = table.session._record
    assert (first.rules.game.name, first.rules.target) == ("sniff", 75)
    assert [(p.name, p.bot) for p in first.players] == [
        ("Ann", None),
        ("quin", Level.CASUAL),
        ("Player 3", None),
    ]
    async with sitting() as table:
        await table.press("enter")
        again = table.session._record
    assert (again.rules, again.players) == (first.rules, first.players)
    assert again.seed != first.seed


async def test_the_usual_target_follows_the_game_and_the_number_of_players():
    async with sitting() as table:
        await table.press("right")
        assert "Target 200" in table.words
        await table.press("down", "right")
        assert "Target 100" in table.words


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        (["down", "down", "backspace", "enter"], "A name cannot be empty."),
        (["down", "down", *"player", "space", "2", "enter"], "Two players have the name"),
        (["up", "0"], "Target must be a whole number from 1 to 1000, not 0."),
        (["up", "x"], "The target must be a whole number, not 'x'."),
    ],
)
async def test_a_bad_value_is_explained_and_starts_nothing(keys, why):
    async with sitting() as table:
        await table.press(*keys, "enter")
        assert why in table.text
        assert table.session is None


async def test_an_unfinished_match_is_offered():
    async with sitting(fresh("block", "Ann", "Bo")) as table:
        await table.press("space", "enter")
        left = table.session._record
    async with sitting() as table:
        await table.wait_for("Block: Ann 0, Bo 0")
        await table.click("Continue")
        assert table.session._record == left
        assert "Show tiles" in table.text


async def test_only_the_house_rules_that_apply_are_offered():
    async with sitting() as table:
        await table.press("r")
        assert "Bare tips count" in table.text
        assert "Partnerships" not in table.text
        await table.click((22, table.find("Spinner")[1]))
        assert "Bare tips count" not in table.text
        await table.press("escape", "left", "left", "r")
        assert "Subtract own pips" in table.text
        assert "Drawing" not in table.text


async def test_house_rules_saved_under_a_name_come_back_with_their_game():
    async with sitting() as table:
        await table.press("r", "left", "left", "up", *"Gran", "enter")
    assert load_settings().rule_sets["Gran"].house == {"hand_size": 5}
    async with sitting() as table:
        await table.press("left", "r")
        await table.click("Gran (All Fives)")
        await table.press("enter")
        assert "tiles dealt: 5" in table.text
        await table.press("enter")
        rules = table.session._record.rules
        assert (rules.game.name, rules.hand_size) == ("all-fives", 5)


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


async def test_house_rules_are_not_called_saved_when_they_are_not(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    async with sitting() as table:
        await table.press("r", "up", *"Gran", "enter")
        assert "Saved as" not in table.text
        assert "lasts only until you quit" in table.text


async def test_house_rules_below_the_fold_are_pointed_to():
    async with sitting() as table:
        await table.press("r")
        assert "Save as" in table.text
        await table.click("more rules")
        assert "Call your points" in table.text
        assert "more rules" not in table.text


async def test_the_same_warning_does_not_pile_up():
    held = Session(fresh("block", "Ann", "Bo"), MatchFile())
    async with sitting() as table:
        await table.wait_for("Continue")
        await table.press("c", "c", "c")
        assert len(table.notices) == 1
    held.close()
