import pytest
from msgspec.structs import replace

from dominoes_tui.engine import Level, Rules
from dominoes_tui.play.plan import OFFERS
from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import SeatChoice, change_settings
from dominoes_tui.records.store import MatchFile
from dominoes_tui.words.ways import ABOUT, offer_title

from .sitting import fresh, sitting


async def test_enter_starts_with_the_values_shown_and_they_are_remembered():
    async with sitting() as table:
        await table.press("down", "right", "right", "down", *"Ann", "enter", *"quin")
        await table.press("tab", "right", "right", "down", "down", *"75", "enter")
        first = table.session._record
    assert (first.rules.game.name, first.rules.target) == ("sniff", 75)
    assert [(p.name, p.bot) for p in first.players] == [
        ("Ann", None),
        ("quin", Level.CASUAL),
        ("Ada", Level.CASUAL),
    ]
    async with sitting() as table:
        await table.press("enter")
        again = table.session._record
    assert (again.rules, again.players) == (first.rules, first.players)
    assert again.seed != first.seed


async def test_the_usual_target_follows_the_game_and_the_number_of_players():
    async with sitting() as table:
        await table.press("down")
        assert "Target 200" in table.words
        await table.press("right", "right")
        assert "Target 100" in table.words


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        (["right", "down", "backspace", "enter"], "A name cannot be empty."),
        (["right", "down", *"player", "space", "2", "enter"], "Two players have the name"),
        (["right", "up", "0"], "Target must be a whole number from 1 to 1000"),
        (["right", "up", "x"], "Target must be a whole number"),
    ],
)
async def test_a_bad_value_is_explained_and_starts_nothing(keys, why):
    async with sitting() as table:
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


async def test_a_way_to_play_seats_its_four_and_computer_players_fill_the_table():
    async with sitting() as table:
        await table.click("Jamaican")
        await table.click("Start")
        record = table.session._record
    assert record.rules == Rules.of("jamaican")
    assert [player.bot for player in record.players] == [None, None, "casual", "casual"]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_each_game_shows_all_its_words_beside_its_tiles(size):
    async with sitting(size=size) as table:
        await table.press("up", "up")
        for offer in OFFERS:
            about, poster = (
                ABOUT[offer],
                " ".join(" ".join(line[22:] for line in table.lines).split()),
            )
            assert offer_title(offer).upper() in poster and about.length in poster
            assert about.example.caption in poster and about.example.point in poster
            assert set(about.special.split()) <= set(poster.split())
            assert ("THE AIM" in poster) == (size[1] == 40)
            await table.press("down")


async def test_the_mouse_can_set_any_target():
    async with sitting() as table:
        for button in (" 250 ", "+100", "-10 ", "+1 ", "Start"):
            await table.click(button)
        assert table.session._record.rules.target == 341


async def test_a_way_played_without_its_partners_is_not_called_standard():
    four, houses = tuple(map(SeatChoice, "ABCD")), {"cuban": {"teams": False}}
    change_settings(lambda old: replace(old, game="cuban", seats=four, houses=houses))
    async with sitting() as table:
        assert "partnerships: no" in table.text
