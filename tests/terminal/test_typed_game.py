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
        terminal.wait_for("Bo's turn")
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


def test_ctrl_z_clears_the_rack_and_comes_back_to_the_hand_over(home):
    with at_anns_rack(home) as terminal:
        terminal.type("\x1a")  # With no shell to stop for, the game goes straight on.
        while "5-4" in terminal.text or "Type show>" not in terminal.text:
            assert terminal.read(5)
        terminal.type("repeat\nscore\n")
        terminal.wait_for("The target is")
        assert "5-4" not in since_the_clearing(terminal) + terminal.text


def pages_of(terminal, line, last_prompt):
    """All that one typed line brings, by pressing Enter for more."""
    pages = []
    while not pages or not pages[-1].endswith(last_prompt):
        terminal.written = b""
        terminal.type("\n" if pages else f"{line}\n")
        while not terminal.written.endswith(b"> "):
            terminal.read()
        pages.append(terminal.written.decode())
        assert pages[-1].splitlines()[1][:40] in terminal.text
    return pages


def test_a_long_answer_comes_a_window_at_a_time_and_a_command_skips_the_rest():
    with Terminal("--plain", size=(80, 12)) as terminal:
        terminal.wait_for("Which game?")
        pages = pages_of(terminal, "games", "All Fives> ")
        assert len(pages) > 2 and "Block." in pages[0] and "Child's first game." in pages[-1]
        terminal.type("games\nquit\n")
        assert terminal.wait_for_exit() == 0


def test_a_review_says_that_it_is_working_and_comes_one_decision_at_a_time(home):
    play = "5-4, pass, 5-1 left, 1-0 left, 4-4 right"
    record = recorded("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play=play, bots=[1])
    with Terminal("--plain", "resume", on_disk(home, record)) as terminal:
        terminal.wait_for("Type next>")
        pages = pages_of(terminal, "review", "Type next> ")
        assert "Working out the review." in pages[0]
        assert [page.count("Ann chose") for page in pages] == [0, 1, 1, 0, 0]


def test_a_show_that_is_carried_over_to_the_hand_over_uncovers_nothing(home):
    with at_anns_rack(home) as terminal:
        terminal.type("66\nshow\n61\nshow\ndraw\n")
        terminal.wait_for("Press Enter to hand over>")
        terminal.type("show\n")
        terminal.wait_for("Type show>")
        assert "2-2" not in since_the_clearing(terminal)


def test_a_show_between_two_pages_uncovers_nothing(home):
    with Terminal("resume", on_disk(home, RECORD), "--plain", size=(80, 12)) as terminal:
        terminal.wait_for("Type show>")
        terminal.type("help all\n")
        terminal.wait_for("Press Enter for more>")
        terminal.type("show\n")
        terminal.wait_for("typed alone")
        assert b"5-4" not in terminal.written


def test_an_enter_pressed_during_the_wait_skips_no_page():
    with Terminal("--plain", size=(80, 12)) as terminal:
        terminal.wait_for("Which game?")
        terminal.type("games\n\n")
        terminal.wait_for("Press Enter for more>")
        terminal.settle()
        assert terminal.written.count(b"for more>") == 1
