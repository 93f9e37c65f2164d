import re
from time import sleep

import pytest

from dominoes_tui.coach import review
from dominoes_tui.coach.review_cursor import ReviewCursor
from dominoes_tui.jobs import checkpoint
from dominoes_tui.play.replay import Replay
from dominoes_tui.play.scene import Phase, Scene
from dominoes_tui.ui.review import demonstration_screen
from dominoes_tui.ui.review.screen import ReviewScreen

from .sitting import dealt, finished, fresh, players, sitting, tiles

# Ann could shut Bo out with 4-4, and lets him in with 5-1.
RACKS = "5-4 4-4 5-1", "1-0 2-1 3-3"
MOVES = ["5-4", "pass", "5-1 left", "1-0 left", "4-4 right"]
SIZES = [(80, 24), (120, 40)]
pytestmark = pytest.mark.usefixtures("rough_luck")


def slip():
    return dealt("block", *RACKS, moves=MOVES, names=("Ann", "Bo:casual"))


async def opened(table):
    await table.press("v")
    await table.wait_for(lambda: table.app.screen.cursor.complete)
    await table.pilot.pause()
    return table.app.screen.cursor


async def test_a_decision_shows_both_moves_ranked_with_why_and_can_be_tried_again():
    async with sitting(slip(), viewer=True) as table:
        await opened(table)
        await table.press("down")
        for words in ("★ best", "?! slip -3 pts", "Ann held", "Bo 3 tiles, no 4 or 5"):
            assert words in table.words
        assert "Why Bo has passed on 4 and 5" in table.words
        felt = table.app.screen.query_one("MarkedFelt").region
        on_felt = " ".join(line[felt.x :] for line in table.lines[felt.y : felt.bottom])
        assert " best " in on_felt
        assert " played " in on_felt
        await table.press("t")
        assert "Bo has no 4 or 5" in table.words
        await table.press("escape", "enter")
        assert "You are Ann" in table.words


@pytest.mark.parametrize("size", SIZES)
async def test_the_mouse_alone_reaches_a_decision_and_luck_and_skill(size):
    async with sitting(slip(), size=size, viewer=True) as table:
        cursor = await opened(table)
        await table.click("2 ?!" if size[0] < 120 else "2 5-1")
        assert str(cursor.moment.move) == "5-1 left"
        await table.click("end luck")
        assert "Luck is judged with hindsight" in table.words
        assert "Ann's choices" in table.words
        await table.click("everyone")
        assert (len(cursor.listed), cursor.moment) == (3, None)


async def test_only_the_persons_decisions_are_listed_and_the_costliest_can_come_first():
    async with sitting(slip(), size=(120, 40), viewer=True) as table:
        cursor = await opened(table)
        assert "on the 1 " not in table.text
        await table.press("tab", "z")
        assert "on the 1 " in table.text
        costs = [moment.grade.cost for moment in cursor.listed]
        assert costs == sorted(costs, reverse=True)
        assert cursor.place == 0
        assert f"decision {cursor.number_of(cursor.moment)} of 3" in table.text


async def test_both_moves_play_out_by_themselves_and_another_key_shows_the_real_racks(monkeypatch):
    monkeypatch.setitem(demonstration_screen._SECONDS_A_STEP, "normal", 0.01)
    async with sitting(slip(), viewer=True, animations="basic") as table:
        await opened(table)
        await table.press("down", "w")
        await table.wait_for("▶ After 5-1: Ann +")
        assert "After 4-4: Ann +" in table.words
        assert "ONE WAY IT COULD GO" in table.text
        await table.press("i")
        assert "HINDSIGHT" in table.text
        assert table.scene.racks == (tiles("4-4 5-1"), tiles(RACKS[1]))


@pytest.mark.usefixtures("little_effort")
async def test_all_that_a_reason_rests_on_is_on_the_screen_with_four_long_names():
    racks = "6-6 6-5 6-4", "1-0 2-1 2-0", "3-1 3-2 3-0", "4-1 4-2 6-1"
    names = [name * 4 for name in ("Annie", "Bobby", "Cyril", "Diana")]
    moves = ["6-6", "pass", "pass", "6-1 left"]
    view = dealt("block", *racks, moves=moves, names=names).match().view(0)
    scene = Scene(view, tuple(players(*names)), Phase.PERSON)
    async with sitting(slip(), viewer=True) as table:
        await opened(table)
        table.app.screen.query_one("KnownTiles").decision = review.Decision(scene, None)
        await table.wait_for(f"{names[2]} 3 tiles, no 6 · {names[3]} 2 tiles")


async def test_a_long_review_shows_its_progress_and_escape_stops_the_work(monkeypatch):
    def until_stopped(before, dealt):
        try:
            while True:
                checkpoint()
                sleep(0.005)
        finally:
            stopped.append(True)

    stopped = []
    monkeypatch.setattr(review, "luck_of_deal", until_stopped)
    async with sitting(slip(), viewer=True) as table:
        await table.press("v")
        assert "reviewing hand 1 of 1" in table.text
        await table.click("cancel")
        await table.wait_for(lambda: stopped)
        assert not isinstance(table.app.screen, ReviewScreen)


@pytest.mark.usefixtures("little_effort")
def test_the_cursor_goes_from_hand_to_hand_and_keeps_its_place_as_more_arrive():
    record = finished(fresh("block", "Ann", "Bo", hand_size=5, target=30, seed=2))
    cursor = ReviewCursor(review.Review(Replay(record)))
    first, *later = cursor.review.hands()
    cursor.add(first)
    cursor.go_to(1)
    moment = cursor.moment
    for hand in later:
        cursor.add(hand)
    assert later
    assert cursor.moment is moment
    cursor.turn_hand(1)
    assert cursor.hand is later[0]
    assert cursor.graph()[0].win == later[0].before[cursor.seat]
    cursor.turn_hand(-1)
    assert cursor.place == 0
    cursor.go_to(len(cursor.listed))
    assert cursor.graph()[-1].win == (record.match().winner == 0)


async def test_the_list_has_room_to_say_where_a_costly_tile_went():
    moves = ["6-6", "6-1 left", "6-2 right", "6-5 up", "5-4 up"]
    record = dealt("all-fives", "6-6 6-2 5-4", "6-1 6-5 2-1", moves=moves)
    async with sitting(record, size=(120, 40), viewer=True) as table:
        await opened(table)
        rows = [line[:40] for line in table.lines]
        assert any(re.search(r"spinner's tip +\d", row) for row in rows)


@pytest.mark.usefixtures("little_effort")
async def test_the_terminal_can_shrink_while_a_lead_is_shown():
    async with sitting(slip(), size=(120, 40), viewer=True) as table:
        await opened(table)
        before = table.text
        for size in (100, 26), (40, 12), (1, 1), (120, 40):
            await table.pilot.resize_terminal(*size)
        await table.wait_for(lambda: table.text == before)
