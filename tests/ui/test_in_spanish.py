"""At 80x24 in Spanish, no screen has English left on it, and nothing is cut."""

import pytest
from textual.app import App
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from dominoes_tui import catalogues
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.language import tr
from dominoes_tui.play.lesson import PARTS
from dominoes_tui.play.scene import Phase
from dominoes_tui.ui.art.look import PLAIN, Look
from dominoes_tui.ui.input.guards import HeldKeyGuard
from dominoes_tui.ui.widgets.chooser import Chooser
from dominoes_tui.ui.widgets.painted import Painted

from . import proofreading
from .every_screen import (
    Route,
    Start,
    finished_daily_deal,
    following,
    send_key,
    settle,
    setup_with_saved_matches,
    visit_every_screen,
)
from .sitting import finished, fresh, play_on, sitting


class Reader:
    def __init__(self):
        self.faults = set()

    async def look(self, table):
        self.faults |= proofreading.faults(table.app.screen)

    async def press(self, table, *keys):
        """Reads the screen after each."""
        for key in keys:
            table.app.input.held = HeldKeyGuard()
            send_key(table.app, key)
            await self.wait(table)

    async def wait(self, table):
        await settle(table, 60)
        await self.look(table)

    async def each_chooser(self, table):
        """Its explanation, and every value."""
        screen = table.app.screen
        for chooser in [each for each in screen.query(Chooser) if each.display]:
            screen.set_focus(chooser, scroll_visible=False)
            await table.pilot.pause(0)
            self.faults |= proofreading.faults(screen, ".explanation")
            for value in [*(each for each, _ in chooser.options), chooser.value]:
                chooser.value = value
                self.faults |= proofreading.faults(screen, f"#{chooser.id}")


@pytest.fixture
def reader(monkeypatch, little_effort):
    proofreading.prepare(monkeypatch)
    return Reader()


def assert_clean(reader):
    assert not reader.faults, "\n".join(sorted(reader.faults))


async def test_every_screen(reader):
    await visit_every_screen(reader.look)
    assert_clean(reader)


async def test_each_game_house_rule_and_setting_at_setup(reader):
    async with sitting() as table:
        await reader.press(table, *["down"] * len(CHOICES), "right", "right", "tab", "escape", "o")
        await reader.each_chooser(table)
        await reader.press(table, "escape", "r")
        await reader.each_chooser(table)
    assert_clean(reader)


async def test_each_part_of_the_lesson_and_a_puzzles_answer(reader):
    async with sitting() as table:
        await reader.press(table, "l")
        for _ in PARTS:
            screen = table.app.screen
            while not (lesson := screen._lesson).finished:
                screen._show(lesson.answer(next(filter(lesson.is_right, table.scene.view.legal))))
                await reader.look(table)
            await reader.press(table, "pagedown")
        await reader.press(table, "space", "p", "p")
        table.app.screen.post_message(table.app.screen.table.MoveChosen(table.scene.view.legal[0]))
        await reader.wait(table)
        assert table.app.screen.check_action("next", ())
    assert_clean(reader)


@pytest.mark.parametrize(
    ("game", "seats", "house"),
    [("all-fives", 2, {"target": 50}), ("puerto-rican", 4, {"target": 100})],
)
async def test_a_match_with_its_hint_help_sheets_and_review(reader, home, game, seats, house):
    names = [tr("Player {number}", number=seat + 1) for seat in range(seats)]
    async with sitting(fresh(game, *names, **house)) as table:
        session = table.session
        await reader.press(table, "space", "h", "h", "question_mark", "escape")
        while not session.scene.ended:
            if session.phase is Phase.COVERED:
                session.show_rack()
            elif session.phase is Phase.LAST_CALL:
                session.let_go()
            else:
                session.play(session.scene.view.legal[0])
            await reader.look(table)
        await reader.wait(table)
        await reader.press(table, "space", "b", "e", "v", "down", "end", "escape")
        play_on(session, lambda it: it.phase is Phase.MATCH_ENDED)
        await reader.press(table, "escape")
        await reader.press(table, "space")
        assert table.app.screen.check_action("rematch", ())
    (exported,) = (home / "sheets").iterdir()
    assert proofreading.english(exported.read_text(encoding="utf-8")) == []
    assert_clean(reader)


async def test_no_screen_that_lies_beneath_the_settings_keeps_its_english(reader, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    for start, keys in (
        (setup_with_saved_matches, "m enter v enter o"),
        (finished_daily_deal, "w o"),
        (lambda _: finished(fresh("block", "Ann", "Bo", target=1)), "v enter o"),
    ):
        catalogues.use_language("en")
        async with following(Route(Start(start), tuple(keys.split()))) as table:
            table.app.screen.query_one("#language").action_step(-1)  # From auto to Spanish.
            await reader.wait(table)
            assert table.app.settings.language == "es"
            while len(table.app.screen_stack) > 2:
                await reader.press(table, "escape")
    assert_clean(reader)


class _Drawing(Painted):
    def __init__(self, paint):
        super().__init__()
        self.paint = paint


async def test_each_kind_of_fault_is_found(reader):
    words = tr("Standard rules")
    kinds = {
        "English: Unmarked": Static("Unmarked"),
        "English: Never translated at all": Static(tr("Never translated at all")),
        "too tall": Static(Content(f"{words} {words}")),
        "too wide": Static(Content(words), id="nowrap"),
        "out of view": Vertical(Static(" "), Static(Content(words[:5]))),
        "beyond the drawing": _Drawing(lambda canvas: canvas.text(0, 1, words[:5])),
        "too long": _Drawing(lambda canvas: canvas.write(10, 0, [(words, PLAIN)])),
        "shortened": _Drawing(lambda canvas: canvas.text(0, 0, words[:5] + "…")),
        "written over": _Drawing(lambda canvas: [canvas.text(x, 0, words[:5]) for x in (0, 3)]),
    }

    class Faulty(App):
        CSS = """
        Screen > * { width: 10; height: 1; }
        #nowrap { text-wrap: nowrap; text-overflow: clip; }
        """
        look = Look()

        def compose(self):
            yield from kinds.values()

    async with Faulty().run_test() as pilot:
        found = "\n".join(proofreading.faults(pilot.app.screen))
    assert [kind for kind in kinds if f": {kind}" not in found] == []
