import pytest
from msgspec.structs import replace

from dominoes_tui.play.session import Session
from dominoes_tui.records.settings import change_settings, load_settings
from dominoes_tui.ui.art.palettes import THEMES

from .sitting import dealt, fresh, play_on, sitting


def mid_hand(laid=12):
    session = Session(fresh("all-fives", "Ann", "Bo", seed=5))
    return play_on(session, lambda session: len(session.scene.view.line.laid) == laid)._record


async def cursor(table):
    """The screens of a match, one after another."""
    for keys in ("space", "t", "escape s", "escape question_mark end", "escape o", "escape n", "r"):
        await table.press(*keys.split())
        yield table


@pytest.mark.parametrize(("size", "colours"), [((80, 24), None), ((120, 40), "all")])
async def test_ascii_has_no_other_characters_and_no_color_no_colour(size, colours, monkeypatch):
    change_settings(lambda old: replace(old, ascii=True))
    if colours is None:
        monkeypatch.setenv("NO_COLOR", "1")
    async with sitting(mid_hand(), size=size, colours=colours) as table:
        async for _ in cursor(table):
            strips = table.strips
            assert all(strip.text.isascii() for strip in strips), set(table.text)
            styles = {segment.style for strip in strips for segment in strip if segment.style}
            used = {c for s in styles for c in (s.color, s.bgcolor) if c and not c.is_default}
            assert bool(used) == bool(colours)


async def test_settings_change_the_table_at_once_and_are_remembered():
    async with sitting(mid_hand(), size=(120, 40)) as table:
        assert "●" in table.text
        await table.press("o", "right", "down", "down", "right", "escape")
        assert "●" not in table.text
        assert table.app.look.palette == THEMES["light"]
    assert (load_settings().theme, load_settings().digits) == ("light", True)


async def test_a_small_terminal_says_what_it_needs_and_the_game_goes_on_after():
    async with sitting(mid_hand()) as table:
        await table.press("space", "right")
        before, moves = table.text, table.moves
        await table.pilot.resize_terminal(60, 20)
        await table.wait_for("needs a terminal of 80x24. This one is 60x20")
        await table.press("enter", "enter")
        assert table.moves == moves
        await table.pilot.resize_terminal(120, 40)
        await table.wait_for(lambda: table.app.screen.table.felt.size.width == 120)
        await table.pilot.resize_terminal(80, 24)
        await table.wait_for(lambda: table.text == before)


async def test_animations_do_not_hold_up_a_key():
    change_settings(lambda old: replace(old, animation="slow"))
    record = dealt("all-fives", "5-5 5-0", "5-2 6-6", target=15)
    async with sitting(record, animations="full") as table:
        table.session.show_rack()
        table.session.play(table.scene.view.plays[0])
        assert table.app.screen.table.felt.landing < 1
        for key in ("space", "enter"):  # Pilot's own keys wait for every animation.
            table.app.simulate_key(key)
        await table.wait_for(lambda: len(table.moves) == 2)
