from dominoes_tui.play.lesson import PARTS
from dominoes_tui.ui.training.lesson_screen import LessonScreen

from .sitting import sitting


async def test_enter_alone_answers_no_question():
    async with sitting() as table:
        await table.press("l", "l")
        for part in PARTS:
            before = table.scene
            await table.press("enter", "enter", "space")
            assert table.scene == before, part
            await table.press("pagedown")
        assert "how to play well" in table.text
        await table.press("space")
        assert "Start" in table.text


async def test_the_rack_does_not_show_which_tiles_fit():
    async with sitting(lambda: LessonScreen(print), size=(120, 40)) as table:
        assert "THE LESSON" in table.lines[0]
        corners = (table.place_of(tile) for tile in ("2-1", "5-3", "4-0"))
        assert len({table.app.screen.get_style_at(*corner).bgcolor for corner in corners}) == 1


async def test_a_part_is_played_by_keyboard_and_mouse_and_a_wrong_answer_gets_a_nudge():
    async with sitting(lambda: LessonScreen(print)) as table:
        await table.press("5", "3", "enter")
        assert "5-3 does not fit" in table.text
        await table.press("2", "1", "enter")
        await table.click(table.place_of("5-3"))
        await table.press("right", "enter")
        assert "you win" in table.words
        await table.press("enter")
        assert "Part 2 of 8" in table.text
        await table.click(table.place_of("5-3"))
        assert "That fits, but it is not a double." in table.text
        await table.press("pagedown", "d", "d")
        assert "Lucky you!" in table.text
