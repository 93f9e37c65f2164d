import pytest

from dominoes_tui.engine import Rules
from dominoes_tui.ui.screens.help import marks, spinner_examples
from dominoes_tui.words import rulebook as book
from dominoes_tui.words.count import count_sum

from .sitting import NAMES, dealt, fresh, sitting


def rulebook(game, **house):
    rules = Rules.of(game, 4, house)
    sums = [count_sum(line) for line, _ in spinner_examples(rules)]
    return " ".join([*(text for _, text in book.rulebook(rules)), *sums])


def test_the_spinners_pictures_are_counted_by_the_rules_in_force():
    assert "3 + 2 = 5" in rulebook("sniff")
    assert "3 + 2 + 4 + 4 = 13" in rulebook("sniff", tips_count=True)
    assert "15 scores 8" in rulebook("fives-and-threes")


async def test_help_has_the_keys_and_the_game_being_played():
    async with sitting(fresh("sniff", "Ann", "Bo", target=77)) as table:
        await table.press("question_mark")
        assert "take back a tile" in table.text
        assert "first to reach 77" in table.words
        await table.press("question_mark")
        assert "Show tiles" in table.text


def test_no_count_is_listed_that_cannot_be_made():
    assert "20 scores 4." in rulebook("fives-and-threes")
    assert "15, 20 and you" in rulebook("all-fives", spinner=False)


@pytest.mark.parametrize(
    ("game", "house", "count"),
    [("all-fives", {}, True), ("sniff", {"claim": True}, False), ("draw", {}, False)],
)
def test_help_explains_only_the_marks_that_this_table_shows(game, house, count):
    assert ("=12" in dict(marks(Rules.of(game, 2, house)))) == count


async def test_help_in_the_viewer_has_the_viewers_keys():
    async with sitting(dealt("draw", "6-6", "2-2"), viewer=True) as table:
        await table.press("question_mark")
        assert "a hand back or on" in table.text
        assert not any(words in table.text for words in ("take back", "choose a tile", "lay it"))


async def test_on_a_large_screen_the_keys_stay_beside_the_rules():
    async with sitting(fresh("dominican", "Ann", "Bo", "Cy", "Di"), size=(120, 40)) as table:
        await table.press("question_mark")
        assert table.find("KEYS")[1] == table.find("DOMINICAN: THE AIM")[1]
        await table.press("end")
        await table.wait_for("the last tile laid")
        assert "take back a tile" in table.text


@pytest.mark.parametrize(("game", "seats", "draws"), [("draw", 2, True), ("latin", 4, False)])
async def test_help_tells_how_to_draw_only_where_one_can(game, seats, draws):
    async with sitting(fresh(game, *NAMES[:seats])) as table:
        await table.press("question_mark")
        ways = "draw one tile", "if stuck, draw", "click the boneyard"
        assert [way in table.words for way in ways] == [draws] * 3 and "lay it" in table.text


@pytest.mark.parametrize(("target", "over"), [(100, False), (1, True)])
async def test_help_on_the_sheet_has_only_the_way_on_from_it(target, over):
    async with sitting(dealt("draw", "6-6", "2-2", moves=["6-6"], target=target)) as table:
        await table.press("space")
        await table.press("question_mark")
        assert ("same match again" in table.text, "next hand" not in table.text) == (over, over)
