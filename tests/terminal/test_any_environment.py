import os
import re

import pytest
from msgspec.structs import replace

from dominoes_tui.records.settings import change_settings
from dominoes_tui.ui.terminal.environment import tidy_environment
from tests.ui.sitting import dealt

from .terminal import Terminal


@pytest.fixture
def match(on_disk):
    return on_disk(dealt("draw", "6-6 6-1 2-2", "6-5 3-3 4-0"))


@pytest.mark.parametrize("byte", [b"\xe9", b"\xff"])
def test_a_byte_that_is_not_utf_8_is_ignored(match, byte):
    with Terminal("resume", match) as game:
        game.wait_for("Show tiles")
        os.write(game.master, byte + b" ")
        game.wait_for("•")


def test_a_terminal_known_to_have_every_colour_needs_no_colorterm(match):
    with Terminal("resume", match, TERM="alacritty", COLORTERM="") as game:
        game.wait_for("Show tiles")
        assert b"48;2;23;96;63" in game.written  # The felt.


@pytest.mark.parametrize(
    ("env", "colorterm"),
    [
        ({"TERM": "foot"}, "truecolor"),
        ({"TERM": "xterm-ghostty"}, "truecolor"),
        ({"TERM": "xterm", "XTERM_VERSION": "XTerm(379)"}, "truecolor"),
        ({"TERM": "screen", "XTERM_VERSION": "XTerm(379)"}, None),
        ({"TERM": "xterm"}, None),
        ({"TERM": "screen.xterm-kitty", "STY": "1.pts-0"}, None),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor"}, None),
        ({"TERM": "xterm-256color", "STY": "1.pts-0", "COLORTERM": "truecolor"}, None),
        ({"TERM": "screen", "STY": "1.pts-0", "TMUX": "a,1,0", "COLORTERM": "24bit"}, None),
        ({"TERM": "screen-256color", "TMUX": "a,1,0", "COLORTERM": "truecolor"}, "truecolor"),
        ({"TERM": "tmux-256color", "STY": "1.pts-0", "COLORTERM": "truecolor"}, "truecolor"),
    ],
)
def test_which_terminals_are_known_to_have_every_colour(monkeypatch, env, colorterm):
    monkeypatch.setattr(os, "environ", {"LC_ALL": "C.UTF-8", **env})
    tidy_environment()
    assert os.environ.get("COLORTERM") == colorterm


def test_an_empty_no_color_changes_nothing(match):
    def colours(**env):
        with Terminal("resume", match, **env) as game:
            game.wait_for("Show tiles")
            game.settle()
            return [[(c.fg, c.bg) for c in game.screen.buffer[y].values()] for y in (0, 9, 23)]

    assert colours(NO_COLOR="") == colours()


def test_stale_columns_and_lines_do_not_override_the_real_size(match):
    with Terminal("resume", match, COLUMNS="60", LINES="15") as game:
        game.wait_for("q quit")
        assert "quit" in game.screen.display[23]


def test_the_mouse_is_not_left_reporting_pixels(match):
    with Terminal("resume", match) as game:
        game.wait_for("Show tiles")
        game.type("\x1b[?2048;2$y")  # As kitty says that it can report its size in band.
        while b"\x1b[?1016h" not in game.written:
            assert game.read(30)
        game.type("q")
        game.wait_for_exit()
        assert game.written.rfind(b"\x1b[?1016l") > game.written.rfind(b"\x1b[?1016h")


@pytest.mark.parametrize(
    "env",
    [
        {"PYTHONUTF8": "0", "PYTHONIOENCODING": "latin-1"},
        {"PYTHONUTF8": "1", "LC_ALL": "C"},  # UTF-8 mode is the default from Python 3.15.
    ],
    ids=str,
)
def test_a_terminal_that_is_not_utf_8_gets_the_ascii_look(on_disk, env):
    match = on_disk(dealt("draw", "6-6 6-1 2-2", "6-5 3-3 4-0", names=("Ann", "Жо")))
    with Terminal("resume", match, **env) as game:
        game.wait_for("Show tiles")
        game.type(" ")
        game.wait_for("enter lay")
        assert game.written.isascii()
        assert "\\u" not in game.text
        assert "??" in game.text


def test_a_utf_8_locale_that_is_not_installed_still_gets_pips(match):
    with Terminal("resume", match, LC_ALL="xx_XX.UTF-8") as game:
        game.wait_for("Show tiles")
        game.type(" ")
        game.wait_for("•")


def test_a_setting_leaves_the_mouse_to_the_terminal(match):
    change_settings(lambda old: replace(old, mouse=False))
    with Terminal("resume", match) as game:
        game.wait_for("Show tiles")
        game.type("\x1b[?2048;2$y ")
        game.wait_for("enter lay")
        assert not re.search(rb"\x1b\[\?10(00|03|16)h", game.written)
