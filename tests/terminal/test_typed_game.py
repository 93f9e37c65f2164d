import signal

import pytest

from dominoes_tui.plain.console import CLEAR
from tests.plain.talk import on_disk
from tests.positions import recorded
from tests.terminal.terminal import Terminal

RECORD = recorded("draw", "6-6 5-4", "6-1 2-2", draws="4-3", drawing="one")


def at_anns_rack(home):
    terminal = Terminal("resume", on_disk(home, RECORD), "--plain")
    terminal.wait_for("Type show>")
    terminal.type("show\n")
    terminal.wait_for("Ann to play>")
    assert "5-4" in terminal.text and b"\x1b" not in terminal.written
    return terminal


def since_the_clearing(terminal):
    assert b"\x1b[2J" in terminal.written and b"\x1b[3J" in terminal.written
    assert b"\x1b" not in terminal.written.replace(CLEAR.encode(), b"")
    return terminal.written.rpartition(CLEAR.encode())[2].decode()


def test_a_hand_over_clears_the_screen_and_scrollback_and_a_held_enter_shows_nothing(home):
    with at_anns_rack(home) as terminal:
        terminal.type("66\n" + "\n" * 10 + "score\n")
        terminal.wait_for("The target is")
        after = since_the_clearing(terminal)
        assert "Ann led 6-6." in after
        assert not any(tile in after + terminal.text for tile in ("5-4", "6-1", "2-2"))


def test_a_drawn_tile_stays_until_its_owner_hands_over(home):
    with at_anns_rack(home) as terminal:
        terminal.type("66\nshow\n61\nshow\ndraw\n")
        terminal.wait_for("Press Enter to hand over>")
        assert "You drew 4-3." in terminal.text
        terminal.type("\n")
        terminal.wait_for("Pass to Bo")
        assert "4-3" not in since_the_clearing(terminal) + terminal.text


@pytest.mark.parametrize(
    ("leaving", "status"), [("quit\n", 0), ("\x04", 0), ("\x03", 130), (signal.SIGTERM, 143)]
)
def test_leaving_with_a_rack_in_view_clears_it(home, leaving, status):
    with at_anns_rack(home) as terminal:
        terminal.type(leaving) if isinstance(leaving, str) else terminal.process.send_signal(
            leaving
        )
        assert terminal.wait_for_exit() == status
        assert "The match is saved." in since_the_clearing(terminal)
        assert "5-4" not in terminal.text


def test_against_the_computer_nothing_is_cleared(home):
    record = recorded("draw", "6-6 5-1", "6-1 2-2", bots=[1])
    with Terminal("--plain", "resume", on_disk(home, record)) as terminal:
        terminal.type("66\nquit\n")
        assert terminal.wait_for_exit() == 0
        assert "Bo laid 6-1." in terminal.text and b"\x1b" not in terminal.written
