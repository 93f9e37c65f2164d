"""What has been sent to the terminal, row by row, is what a full repaint would send."""

from msgspec.structs import replace

from dominoes_tui.records.settings import change_settings
from tests.ui.sitting import dealt, finished, fresh

from .terminal import Terminal

# The game, with F5 to repaint the whole screen.
REPAINTING = """
import sys
from dominoes_tui.cli import main
from dominoes_tui.ui.app import DominoesApp

DominoesApp.on_key = lambda app, event: event.key == "f5" and app.screen.refresh()
sys.exit(main())
"""


def cells(game):
    return [[game.screen.buffer[y][x] for x in range(120)] for y in range(40)]


def assert_nothing_is_stale(game):
    game.settle(1)
    before, game.written = cells(game), b""
    game.screen.erase_in_display(2)
    game.type("\x1b[15~")
    game.wait_for("quit")
    game.settle()
    assert cells(game) == before


def with_repaint(path):
    return Terminal("resume", path, size=(120, 40), python_args=("-c", REPAINTING))


def test_at_the_table_with_the_mouse_moving_over_it(on_disk):
    # The tracker's chances come when they are ready, which may be between the two readings.
    change_settings(lambda settings: replace(settings, tracker=False))
    with with_repaint(on_disk(fresh("sniff", "Ann", "Bo"))) as game:
        game.wait_for("Show tiles")
        for turn in range(6):
            # Textual reads the row under the mouse without sending it.
            game.type(f" \x1b[<35;40;{10 + 4 * turn}M\x1b[C\x1b[D\r\r\x1b[<35;41;33M")
        game.wait_for(" laid ")
        assert_nothing_is_stale(game)
        game.type(" \x1b[C")
        game.wait_for("▼")
        assert_nothing_is_stale(game)


def test_in_a_review_that_fills_in_as_it_is_graded(on_disk):
    record = finished(dealt("sniff", "6-4 4-1 3-3", "6-5 5-0 2-2", target=20))
    with with_repaint(on_disk(record)) as game:
        game.wait_for("Play again")
        game.type("v\x1b[<35;40;8M")
        game.wait_for("Why")
        while "reviewing" in game.text:
            game.read()
        assert_nothing_is_stale(game)
