"""Sequences that Textual's parser cannot read, and keys from other keyboards."""

import pytest

from tests.ui.sitting import dealt

from .terminal import Terminal
from .test_mouse import report

MATCH = dealt("draw", "6-6 6-1 2-2", "6-5 3-3 4-0")
UNREADABLE = ["\x1b[1114112u", "\x1b[97;1:3u", "\x1b[97:65;2u", "\x1b[97;;1114112u"]


def test_a_sequence_that_cannot_be_read_loses_neither_the_game_nor_the_keys_round_it(on_disk):
    with Terminal("resume", on_disk(MATCH)) as game:
        game.wait_for("Show tiles")
        game.type(" " + "".join(UNREADABLE) + "\r")
        game.wait_for("Ann led")


@pytest.mark.parametrize(
    ("sizes", "cell"),
    [
        ("24;80;0;0t\x1b[48;0;0;0;0", (1, 1)),
        ("24;80;480;800t\x1b[1114112u\x1b[48;0;0;0;0", (10, 20)),
    ],
    ids=["no pixels", "pixels, and then a bad sequence"],
)
def test_the_mouse_works_after_a_report_of_no_size(on_disk, sizes, cell):
    with Terminal("resume", on_disk(MATCH)) as game:
        game.wait_for("Show tiles")
        y, line = next(each for each in enumerate(game.screen.display) if "Show tiles" in each[1])
        place = line.index("Show tiles") * cell[0], y * cell[1]
        game.type(f"\x1b[?2048;2$y\x1b[48;{sizes}t")
        game.type(report(35, place) + report(0, place) + report(0, place, "m"))
        game.wait_for("enter lay")
        in_pixels = game.written.rfind(b"\x1b[?1016h") > game.written.rfind(b"\x1b[?1016l")
        assert in_pixels == (cell != (1, 1))


def test_ctrl_c_quits_on_a_hebrew_keyboard_under_kittys_protocol(on_disk):
    with Terminal("resume", on_disk(MATCH)) as game:
        game.wait_for("Show tiles")
        game.type(f"\x1b[{ord('ב')};5u")
        assert game.wait_for_exit() == 0
