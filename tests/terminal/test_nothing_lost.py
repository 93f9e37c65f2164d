import random
import re
import shutil
import signal
import time

import pytest

from dominoes_tui.play.session import Session
from dominoes_tui.records import load_record

from .terminal import Terminal

PLAY = ("play", "--game", "draw", "--players", "Ann,Bo", "--seed", "1")


def saved(home):
    (path,) = (home / "matches").glob("*.json")
    return path


def lead_and_show_the_next_rack(game):
    game.wait_for("Show tiles")
    game.type(" \r ")
    game.wait_for(" led ")
    game.wait_for("enter ")


@pytest.mark.parametrize("how", ["SIGKILL", "SIGTERM", "SIGHUP", "a closed terminal"])
def test_a_killed_game_resumes_at_its_last_move_with_the_racks_covered(home, how):
    with Terminal(*PLAY) as game:
        lead_and_show_the_next_rack(game)
        if how == "a closed terminal":
            game.hang_up()
            assert game.process.wait(60) != 0
        else:
            game.process.send_signal(getattr(signal, how))
            assert game.wait_for_exit() != 0
            assert game.is_as_it_was_found() == (how != "SIGKILL")
    (lead,) = load_record(saved(home)).hands[0].moves
    with Terminal("resume") as game:
        game.wait_for("Show tiles")
        game.wait_for(" led ")
        game.settle()
        assert game.text.count("•") == sum(lead.tile)  # The pips of the lead, and of no rack.


def test_a_game_killed_in_a_flurry_of_moves_always_leaves_a_whole_record(home):
    chance, moves = random.Random(1), 0
    command = ("play", "--game", "draw", "--players", "Ann,Bo", "--target", "1000")
    for _ in range(3):
        with Terminal(*command) as game:
            game.wait_for("q quit")
            game.type(" \r\r\r" * 200)
            time.sleep(chance.uniform(0.02, 0.2))
        now = sum(len(hand.moves) for hand in load_record(saved(home)).hands)
        assert now >= moves
        command, moves = ("resume",), now


def test_a_second_copy_is_told_that_the_match_is_open(home):
    with Terminal(*PLAY) as game:
        game.wait_until(lambda: any(home.glob("locks/*.lock")))  # Just after the first frame.
        with Terminal("resume", size=(200, 24)) as second:
            assert second.wait_for_exit() == 1
            assert "open in another copy" in second.text


def test_keys_typed_ahead_on_the_setup_screen_all_count(home):
    with Terminal() as game:
        game.wait_for("Start")
        game.type("\x1b[B\tAnn\t\tBo\t\t35\r ")
        game.wait_for("enter lay")
    record = load_record(saved(home))
    assert (record.rules.game.name, record.rules.target) == ("sniff", 35)
    assert [player.name for player in record.players] == ["Ann", "Bo"]


CRASH = """
import sys
from dominoes_tui.cli import main
from dominoes_tui.coach import hints
from dominoes_tui.ui.match import screen as play
from dominoes_tui.ui.terminal.posix import PosixDriver

def fail(screen, *_, **__):
    rack = (screen.table.scene if hasattr(screen, "table") else screen).view.rack
    raise ZeroDivisionError(rack)

def fail_on_x(driver, message, pass_on=PosixDriver.process_message):
    if getattr(message, "key", None) == "x":
        fail(driver._app.session.scene)
    pass_on(driver, message)

play.PlayScreen.action_tracker = fail
hints.Hints.give = lambda _, scene, chosen: fail(scene)
PosixDriver.process_message = fail_on_x
sys.exit(main())
"""


@pytest.mark.parametrize(
    "key", ["t", "hh", "x"], ids=["in a key", "in a worker", "in the input thread"]
)
def test_a_crash_names_the_saved_match_and_prints_no_rack(home, key):
    with Terminal(*PLAY, python_args=("-c", CRASH), size=(200, 55)) as game:
        lead_and_show_the_next_rack(game)
        game.type(key)
        assert game.wait_for_exit() == 1
        assert "unexpected ZeroDivisionError" in game.text
        assert str(saved(home)) in game.text
        assert not re.search(r"high=|•", game.text)
        assert game.is_as_it_was_found()


def test_a_deleted_data_folder_is_made_again_before_the_game_says_saved(home):
    with Terminal(*PLAY, size=(200, 30)) as game:
        lead_and_show_the_next_rack(game)
        shutil.rmtree(home)
        game.type("q")
        assert game.wait_for_exit() == 0
        assert f"saved in {saved(home)}" in game.text


def test_quitting_past_the_warning_says_that_the_match_is_lost(home):
    home.write_text("in the way")
    with Terminal(*PLAY, size=(200, 30)) as game:
        game.wait_for("Show tiles")
        game.type("n")
        game.wait_for("NOT SAVED")
        game.type("qy")
        assert game.wait_for_exit() == 1
        assert "the match is not saved" in game.text


def test_joiners_can_be_typed_into_a_name(home):
    name = "\u0646\u06cc\u06a9\u200c\u0646\u0627\u0645 👨\u200d🔧"
    with Terminal() as game:
        game.wait_for("Start")
        game.type(f"\t{name}\r\r")
        game.wait_for("Show tiles")
    assert load_record(saved(home)).players[0].name == name


def test_a_terminal_that_goes_away_with_no_hang_up_signal_ends_the_game(home):
    # With no controlling terminal, no SIGHUP is sent.
    detached = "import fcntl, signal, termios; signal.signal(signal.SIGHUP, signal.SIG_IGN)\n"
    detached += "fcntl.ioctl(0, termios.TIOCNOTTY); from dominoes_tui.cli import main; exit(main())"
    args = "play", "--game", "draw", "--players", "Ann,Bo"
    with Terminal(*args, python_args=("-c", detached)) as game:
        game.wait_for("Show tiles")
        game.hang_up()
        assert game.process.wait(20) != 0
    Session.resume(next((home / "matches").glob("*.json"))).close()
