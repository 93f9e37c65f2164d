"""What the table must not do, and what it must draw."""

import asyncio

import pytest
from textual.geometry import Offset

from dominoes_tui.engine import Rules, parse_move
from dominoes_tui.engine.line import Line
from dominoes_tui.layout import lay_out
from dominoes_tui.play.driver import ComputerTurn
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.line import draw_line
from dominoes_tui.ui.art.look import Look
from tests.play.test_reach import secrets

from .sitting import dealt, sitting, tiles

RACKS = ("6-6 6-1 2-2", "6-5 3-3 4-0")


async def test_the_computer_waits_while_another_screen_is_on_top(monkeypatch):
    thinking, go_on = asyncio.Event(), asyncio.Event()
    loop, think = asyncio.get_running_loop(), ComputerTurn.think

    def slowly(turn):
        loop.call_soon_threadsafe(thinking.set)
        asyncio.run_coroutine_threadsafe(go_on.wait(), loop).result(30)
        think(turn)

    monkeypatch.setattr(ComputerTurn, "think", slowly)
    async with sitting(dealt("draw", *RACKS, names=("Ann", "Bo:casual"))) as table:
        await table.press("enter")
        await thinking.wait()
        await table.press("question_mark")
        go_on.set()
        await table.pilot.pause(0.3)
        assert table.moves == ["6-6"]
        await table.press("escape")
        await table.wait_for("Bo laid 6-5")


async def test_under_claim_a_hint_keeps_quiet_about_points_missed(little_effort):
    record = dealt("all-fives", "5-5 1-1", "5-1 2-2", moves=["5-5"], claim=True)
    async with sitting(record) as table:
        await table.press("space", "h", "h")
        await table.wait_for("Hint:")
        assert table.app.screen.table.note.title.startswith("Hint: 5-1")


async def test_a_covered_rack_is_sent_whole_so_that_no_row_tells_what_it_replaced():
    async with sitting(dealt("draw", *RACKS)) as table:
        await table.press("space")
        rack, sent = table.app.screen.table.rack, set()
        refresh = rack.refresh
        rack.refresh = lambda *rows, **more: (
            sent.update(r.y for r in rows) or refresh(*rows, **more)
        )
        await table.press("escape")
        sent.clear()
        table.session.cover_rack()  # Nothing changes, yet every row goes.
        await table.pilot.pause()
        assert sent == set(range(rack.size.height))


@pytest.mark.parametrize(
    ("moves", "lit"),
    [("6-2", "26"), ("2-6, 6-3 right", "23"), ("6-2, 6-3 left, 2-2 right", "223")],
)
def test_the_halves_that_are_counted_are_the_ones_lit(moves, lit):
    line = Line(Rules.of("all-fives"))
    for move in moves.split(","):
        line = line.after(parse_move(move))
    canvas = Canvas(80, 16, "felt")
    draw_line(canvas, Offset(), line, lay_out(line, 78, 16, digits=True), Look(), show_count=True)
    runs = (run for y in range(16) for run in canvas.runs(y))
    assert "".join(sorted(text.strip() for text, ink in runs if ink.on == "counted")) == lit


async def test_no_screen_or_widget_holds_a_hidden_tile():
    async with sitting(dealt("draw", *RACKS, moves=["6-6"]), size=(120, 40)) as table:
        await table.press("space", "t")
        nodes = [node for screen in table.app.screen_stack for node in (screen, *screen.query("*"))]
        held = [value for node in (table.app, *nodes) for value in vars(node).values()]
        assert secrets(*held) == set(tiles(f"6-6 {RACKS[1]}"))
