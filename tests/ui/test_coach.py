import pytest
from msgspec.structs import replace

from dominoes_tui.play.replay import Replay
from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import change_settings
from dominoes_tui.words.grammar import Note

from .sitting import dealt, fresh, play_on, sitting

# Bo can win the match on the spot with 4-1, and lays 6-5 instead.
MISSED_WIN = ("6-1 5-0 0-0", "4-1 6-5 2-2")


async def test_the_first_hint_warns_then_gives_the_move_and_can_be_played_out():
    async with sitting(dealt("all-fives", *MISSED_WIN, moves=["6-1"], target=10)) as table:
        await table.press("space", "h")
        assert "A hint makes this match unrated" in table.words
        assert not table.session._record.assisted
        await table.press("6", "5", "h")
        await table.wait_for("Hint: 4-1 on the 1")
        assert "4-1 wins the match at once. Choosing 6-5 would be a " in table.words
        await table.press("w", "right")
        assert "ONE WAY IT COULD GO" in table.text
        assert "their tiles" not in table.text
        assert str(table.scene.view.line.laid[-1].tile) == "4-1"
        await table.press("escape", "enter")
        assert table.moves[-1] == "4-1 right"


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_next_person_can_neither_read_the_last_ones_hint_nor_watch_it(size):
    async with sitting(dealt("block", "5-4 4-4 5-1", "4-0 5-2 3-3"), size=size) as table:
        screen = table.app.screen
        await table.press("space", "h", "h")
        await table.wait_for("Hint: ")
        await table.press("w")
        assert "ONE WAY IT COULD GO" in table.text
        await table.press("escape")
        assert "Hint: " in table.text
        await table.click(table.place_of("5-4"))
        assert "Bo's turn" in table.text
        for keys in ["w"], ["space", "w"]:
            await table.press(*keys)
            assert table.app.screen is screen
            assert not any(words in table.text for words in ("Hint: ", "4-4", "5-1"))
        assert table.scene.view.seat == 1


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


async def test_on_a_full_felt_a_hint_goes_beside_the_rack_and_covers_no_tile(little_effort):
    session = Session(fresh("latin", "Ann", "Bo:casual", "Cy:casual", "Di:casual", seed=2))
    play_on(session, lambda it: len(it.scene.view.line.laid) > 16 and it.scene.choosing)
    async with sitting(session) as table:
        felt = table.app.screen.table.felt
        table.app.screen.table.note = Note("Hint", "A long reason. " * 17)
        await table.wait_for(lambda: table.app.screen.query("Aside"))
        await table.pilot.pause()
        assert "reason" not in "".join(table.lines[: felt.region.bottom])
        assert table.words.count("reason.") == 17
        assert len(table.app.screen.table.rack.places()[1]) == len(table.scene.rack)
        await table.click("reason")
        assert "reason" not in table.text
