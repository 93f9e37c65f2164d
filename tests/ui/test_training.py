import re
import threading
from datetime import date

import pytest
from msgspec.structs import replace
from textual.widgets import Sparkline

from dominoes_tui.coach.reasons import Theme
from dominoes_tui.jobs import checkpoint
from dominoes_tui.play.cursor import Cursor
from dominoes_tui.records.history import saved_matches
from dominoes_tui.records.settings import change_settings
from dominoes_tui.training import analysis, progress
from dominoes_tui.training.daily import Daily
from dominoes_tui.training.mistakes import MatchGrades
from dominoes_tui.training.puzzles import ENDGAME, Puzzles
from dominoes_tui.ui.table.table import Table
from dominoes_tui.ui.training.progress_screen import ProgressScreen
from dominoes_tui.ui.training.puzzle_screen import PuzzleScreen
from dominoes_tui.words.daily import parting
from dominoes_tui.words.review import known_at
from tests.records.saves import saved
from tests.training.conftest import grades_remembered  # noqa: F401
from tests.training.matches import BLUNDER, endgame_moves, play_daily, renamed
from tests.ui.sitting import sitting


def puzzles(name="Ann", theme=None):
    return sitting(lambda: PuzzleScreen(Puzzles(name, theme)))


@pytest.fixture
def endless_grading(monkeypatch):
    """Grading that goes on until it is called off."""

    def grade_match(replay, seat):
        while True:
            checkpoint()
            threading.Event().wait(0.01)

    monkeypatch.setattr(analysis, "grade_match", grade_match)


async def test_the_learner_must_choose_and_nothing_points_to_the_answer():
    saved("a.json", BLUNDER)
    async with puzzles() as table:
        await table.wait_for("You missed it in a match")
        await table.press("enter", "space")
        assert table.cursor.tile is None
        await table.press("5", "5")
        assert "+10" not in table.text
        await table.press("enter", "enter")
        await table.wait_for("Right.")
        await table.press("space")
        await table.wait_for("Take the points")
        assert table.cursor == Cursor()


async def test_a_wrong_answer_by_mouse_is_shown_the_best_move():
    saved("a.json", BLUNDER)
    async with puzzles() as table:
        await table.wait_for("You missed it in a match")
        await table.click(table.place_of("6-1"))
        await table.wait_for("It comes back tomorrow")
        assert "Not the best. Best is 5-5." in table.words
        await table.click("w watch")
        assert "ONE WAY IT COULD GO" in table.text
        await table.click("i their tiles")
        assert "HINDSIGHT" in table.text
        await table.click("esc back")
        await table.click("Next puzzle")
        await table.wait_for("Take the points")
    assert Puzzles("Ann").schedule.solved_count == 0


async def test_a_theme_a_game_and_a_player_can_be_picked():
    saved("a.json", renamed(BLUNDER, "[b]李明"))
    async with puzzles() as table:
        await table.wait_for("Take the points")
        await table.press("p", "left", "down", "left", "enter")
        await table.wait_for("No more puzzles of this kind today")
        await table.press("p", "right", "down", "right", "down", "right", "enter")
        await table.wait_for("You missed it in a match")
        assert "[b]李明" in table.text


async def test_an_endgame_is_played_on_the_table_and_ends_with_its_deduction():
    right, _ = endgame_moves("latin")
    async with sitting(lambda: PuzzleScreen(Puzzles("Ann", ENDGAME, game="latin"))) as table:
        await table.wait_for("Win the hand")
        assert "can hold" not in table.words
        await table.press("h")
        assert "Who holds what" in table.words
        for move in right:
            await table.wait_for(lambda move=move: move in table.scene.view.legal)
            await table.wait_for("h hint")
            assert table.cursor == Cursor()
            table.app.screen.post_message(Table.MoveChosen(move))
        await table.wait_for("Right. You won the hand.")
        assert re.search("You held .* so can hold only .* The way: Ann lays", table.words)


async def test_a_missed_endgame_plays_out_the_way_and_the_wrong_turn():
    _, wrong = endgame_moves("latin")
    async with sitting(lambda: PuzzleScreen(Puzzles("Ann", ENDGAME, game="latin"))) as table:
        await table.wait_for("h hint")
        table.app.screen.post_message(Table.MoveChosen(wrong))
        await table.wait_for("w watch")
        await table.press("w")
        assert "The racks are worked out." in table.words and f"After {wrong.tile}" in table.words


async def test_the_search_for_mistakes_need_not_be_waited_for(endless_grading):
    saved("a.json", BLUNDER)
    async with puzzles() as table:
        await table.wait_for("Looking for mistakes")
        await table.click("Don't wait")
        await table.wait_for("Take the points")


async def test_progress_shows_each_player_and_starts_the_suggested_match():
    saved("a.json", renamed(BLUNDER, "[b]Ζωή"))
    saved("b.json", BLUNDER)
    async with sitting(lambda: ProgressScreen("ann")) as table:
        await table.wait_for("Missing points")
        assert "0% in 1 match" in table.words
        await table.press("f")
        await table.wait_for("Pips a rack 17.0 (3.8 to 20.2)")
        await table.press("escape")
        await table.click("Missing points")
        await table.wait_for("You missed it in a match.")
        await table.press("escape", "escape", "1")
        await table.wait_for("You missed it in a match.")
        await table.press("escape", "escape")
        await table.click("[b]Ζωή")
        await table.wait_for("Missing points")
        await table.click("Play casual")
        assert table.scene.names[0] == "[b]Ζωή"
        assert table.scene.players[1].bot == "casual"


async def test_enough_matches_bring_a_rating_and_charts_even_in_ascii(monkeypatch):
    monkeypatch.setattr(progress, "_MATCHES_FOR_A_RATING", 0.1)
    marks = iter(range(50, 100, 10))
    monkeypatch.setattr(analysis, "grade_match", lambda *_: MatchGrades(1, next(marks), {}))
    for name in "abcde":
        saved(f"{name}.json", BLUNDER)
    change_settings(lambda settings: replace(settings, ascii=True))
    async with sitting(lambda: ProgressScreen("Ann")) as table:
        await table.wait_for("low 50%, high 90%")
        assert re.search(r"\d{3} give or take", table.words)
        assert len(table.app.screen.query(Sparkline)) == 2
        assert table.text.isascii()


async def test_progress_is_shown_while_grading_goes_on_and_that_can_be_stopped(endless_grading):
    saved("a.json", BLUNDER)
    async with sitting(lambda: ProgressScreen("Ann")) as table:
        await table.wait_for("Grading matches")
        await table.wait_for("1 match: 0 won, 1 rated")
        await table.press("x")
        await table.wait_for(lambda: not table.app.workers)
        assert "Grading" not in table.text


async def test_a_newcomer_has_no_progress_and_a_damaged_match_is_named():
    saved("a.json", b"{")
    async with sitting(lambda: ProgressScreen("Cy")) as table:
        await table.wait_for("Cy has not finished a match yet")
        await table.press("right", "down", "right", "enter", "f")
        await table.wait_for("nothing to count")
        assert ["a.json" in notice for notice in table.notices] == [True]


async def test_the_daily_deal_ends_beside_the_expert_with_a_line_to_share(little_effort):
    day = date(2026, 1, 2)
    assert "daily --date 2026-01-02" in parting(play_daily(Daily(day, "Ann"), moves=6))
    async with sitting(Daily(day, "Ann")) as table:
        while not table.session.scene.ended:
            await table.press("enter")
        await table.press("space")
        await table.wait_for("You found a best move")
        await table.press("e")
        assert table.app.clipboard == parting(table.session)
        assert table.app.clipboard in table.text
        await table.press("w", "end")
        assert table.scene.view.scores == table.session.compared.expert[1:3]
    assert [*saved_matches()] == []


async def test_setup_leads_to_each_by_key_and_by_mouse():
    doors = [("p", "Puzzles", "Find the"), ("g", "Progress", "yet"), ("*", "Daily deal", "Expert")]
    async with sitting() as table:
        for key, label, seen in doors:
            await table.press("p", key)
            await table.wait_for(seen)
            await table.press("n")
            await table.click("Train")
            await table.click(label)
            await table.wait_for(seen)
            await table.press("n")


async def test_an_answer_shows_all_that_was_known_of_the_others(little_effort):
    pupil = Puzzles("Bartholomew", Theme.PARTNER, game="latin")
    async with sitting(lambda: PuzzleScreen(pupil)) as table:
        await table.wait_for("Find the best")
        scene = table.scene
        table.app.screen.post_message(Table.MoveChosen(scene.view.legal[0]))
        await table.wait_for("Next puzzle")
        await table.wait_for(" · ".join(known_at(scene)))


async def test_the_tally_shows_in_the_short_title_bar_of_a_seated_table():
    pupil = Puzzles("Bartholomew", Theme.PARTNER)
    async with sitting(lambda: PuzzleScreen(pupil), size=(120, 40)) as table:
        await table.wait_for("Find the best")
        assert "none solved" in table.lines[0]


async def test_the_arrows_do_nothing_until_the_matches_are_read(monkeypatch):
    monkeypatch.setattr(ProgressScreen, "_work_out", lambda *_, **__: None)
    async with sitting(lambda: ProgressScreen("Ann")) as table:
        before = table.text
        await table.press("right", "left", "space")
        assert table.text == before
