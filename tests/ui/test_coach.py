from msgspec.structs import replace

from dominoes_tui.play.replay import Replay
from dominoes_tui.records.settings import change_settings

from .sitting import dealt, sitting

# Bo can win the match on the spot with 4-1, and lays 6-5 instead.
MISSED_WIN = ("6-1 5-0 0-0", "4-1 6-5 2-2")


async def test_the_first_hint_warns_then_gives_the_move_and_can_be_played_out():
    async with sitting(dealt("all-fives", *MISSED_WIN, moves=["6-1"], target=10)) as table:
        await table.press("space", "h")
        assert "A hint makes this match unrated" in table.words
        assert not table.session._record.assisted
        await table.press("h")
        await table.wait_for("Hint: 4-1 on the 1")
        assert "Cost in points: 6-5 " in table.words
        await table.press("w", "right")
        assert "ONE WAY IT COULD GO" in table.text
        assert "their tiles" not in table.text
        assert str(table.scene.view.line.laid[-1].tile) == "4-1"
        await table.press("escape", "enter")
        assert table.moves[-1] == "4-1 right"


async def test_the_tracker_shows_a_rack_only_to_its_owner():
    record = dealt("block", "6-6 6-1 5-5", "2-2 3-3 4-4", moves=["6-6"])
    async with sitting(record, size=(120, 40)) as table:
        assert "6s" not in table.words and table.app.screen.table.felt.size.width == 120
        await table.press("t")
        assert "6s 6 0 1 2 3 4 5 ·" in table.words
        assert "Bo has no 6: passed." in table.words
        await table.press("space")
        assert "6s 5 0 · 2 3 4 5 ·" in table.words


async def test_each_part_of_the_coach_can_be_turned_off():
    change_settings(lambda old: replace(old, hints=False, tracker=False, review=False))
    async with sitting(dealt("draw", "6-6", "2-2"), size=(120, 40)) as table:
        await table.press("space", "h", "t")
        assert "hint" not in table.text.lower()
        assert "UNSEEN" not in table.text
        await table.press("enter", "space", "v")
        assert "Next hand" in table.text
        assert "review" not in table.text


def test_an_unfinished_hand_is_never_reviewed():
    assert list(Replay(dealt("all-fives", *MISSED_WIN, moves=["6-1"])).finished_moves()) == []


async def test_a_hinted_end_is_one_enter_away_and_the_arrows_still_choose_a_tile():
    record = dealt(
        "all-fives", "6-1 4-1 0-0", "6-4 3-3 2-2", moves=["6-1", "6-4 left"], target=1000
    )
    async with sitting(record) as table:
        await table.press("space", "h", "h")
        await table.wait_for("Hint: 4-1")
        hinted = str(table.cursor.play(table.scene.view))
        assert "Which end" not in table.text
        await table.press("right")
        assert str(table.cursor.tile) == "0-0"
        await table.press("h")
        await table.wait_for(lambda: str(table.cursor.tile) == "4-1")
        await table.press("enter")
        assert table.moves[2] == hinted
