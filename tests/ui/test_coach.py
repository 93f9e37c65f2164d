import pytest
from msgspec.structs import replace

from dominoes_tui.engine import End
from dominoes_tui.play.replay import Replay
from dominoes_tui.records.settings import change_settings
from dominoes_tui.ui.table.part import EndClicked
from dominoes_tui.words.lesson import STAGES

from .sitting import dealt, sitting

# Bo can win the match on the spot with 4-1, and lays 6-5 instead.
MISSED_WIN = ("6-1 5-0 0-0", "4-1 6-5 2-2")


async def test_a_hint_gives_the_move_its_reason_and_the_others_worth():
    async with sitting(dealt("all-fives", *MISSED_WIN, moves=["6-1"], target=10)) as table:
        await table.press("space", "h")
        await table.wait_for("Hint: 4-1 on the 1")
        assert "6-5 " in table.words
        await table.press("enter")
        assert table.moves[-1] == "4-1 right"


async def test_the_tracker_shows_a_rack_only_to_its_owner():
    record = dealt("block", "6-6 6-1 5-5", "2-2 3-3 4-4", moves=["6-6"])
    async with sitting(record, size=(120, 40)) as table:
        assert "6s 6 0 1 2 3 4 5 ·" in table.words
        assert "Bo: 6 (passed)" in table.words
        await table.press("space")
        assert "6s 5 0 · 2 3 4 5 ·" in table.words


async def test_each_part_of_the_coach_can_be_turned_off():
    change_settings(lambda old: replace(old, hints=False, tracker=False, review=False))
    async with sitting(dealt("draw", "6-6", "2-2"), size=(120, 40)) as table:
        await table.press("space", "h")
        assert "hint" not in table.text.lower()
        assert "UNSEEN" not in table.text
        await table.press("enter", "v")
        assert "Next hand" in table.text
        assert "review" not in table.text


async def test_a_review_shows_the_better_move_and_grades_another_try():
    moves = ["6-1", "6-5 left", "5-0 left", "4-1 right", "0-0 left"]
    async with sitting(dealt("all-fives", *MISSED_WIN, moves=moves, target=10, reserve=2)) as table:
        await table.wait_for("SCORE SHEET")
        await table.press("v")
        await table.wait_for("A cost is")
        assert "accuracy" in table.text
        await table.press("c", "down", "enter")
        assert "Bo chose 6-5 on the 6" in table.words
        assert "Better: 4-1 on the 1" in table.words
        await table.press("enter")
        await table.wait_for("You tried 4-1 on the 1: the best move")
        assert table.moves == moves


def test_an_unfinished_hand_is_never_reviewed():
    assert list(Replay(dealt("all-fives", *MISSED_WIN, moves=["6-1"])).finished_moves()) == []


@pytest.mark.parametrize("tip", ["up", "down"])
async def test_the_lesson_can_be_played_through_as_it_is_told(tip):
    async with sitting() as table:
        await table.press("l")
        lesson = table.app.screen
        for step in STAGES:
            assert step.note.title in table.text
            if step.on_tip:
                lesson.table.post_message(EndClicked(End.RIGHT))
                await table.wait_for(f"That fits, but {step.nudge}.")
                lesson.table.post_message(EndClicked(End(tip)))
                await table.pilot.pause()
            else:
                await table.press("enter")
        assert lesson.table.scene.view.scores == (20, 0)
        assert "how to play well" in table.text
        await table.press("space")
        assert "Start" in table.text


async def test_a_hinted_end_is_one_enter_away_and_the_arrows_still_choose_a_tile():
    record = dealt(
        "all-fives", "6-1 4-1 0-0", "6-4 3-3 2-2", moves=["6-1", "6-4 left"], target=1000
    )
    async with sitting(record) as table:
        await table.press("space", "h")
        await table.wait_for("Hint: 4-1")
        hinted = str(table.cursor.play(table.scene.view))
        assert "Which end" not in table.text
        await table.press("right")
        assert str(table.cursor.tile) == "0-0"
        await table.press("h")
        await table.wait_for(lambda: str(table.cursor.tile) == "4-1")
        await table.press("enter")
        assert table.moves[2] == hinted
