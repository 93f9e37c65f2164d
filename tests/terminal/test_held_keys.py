"""A Space held down, with the rhythm that a keyboard gives it."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.ui.sitting import dealt

from .terminal import Terminal
from .test_mouse import report

BETWEEN_HANDS = dealt("draw", "6-6", "2-2", moves=["6-6"])
RHYTHMS = [(0.25, 30), (0.5, 10), (0.8, 25), (1.0, 10)]
SHOWN = "enter lay"


def hold_space(game, delay, rate, meanwhile=lambda: None):
    """Whether this machine kept the rhythm, without which no game could tell it from taps."""

    def keyboard():
        start, late = time.monotonic(), 0
        for due in (0, *(delay + n / rate for n in range(round(1.2 * rate)))):
            time.sleep(max(0, start + due - time.monotonic()))
            game.type(" ")
            late = max(late, time.monotonic() - start - due)
        return late < 0.03

    with ThreadPoolExecutor() as pool:
        held = pool.submit(keyboard)
        meanwhile()
        while not held.done():
            game.read()
    game.settle(0.5)
    return held.result()


def in_rhythm(attempt):
    """The screen after the first try in which the test itself was not held up."""
    for _ in range(8):
        kept, text = attempt()
        if kept:
            return text
    pytest.skip("this machine is too busy to imitate a keyboard")


@pytest.mark.parametrize(("delay", "rate"), RHYTHMS)
def test_held_on_the_sheet_it_deals_the_next_hand_and_shows_no_rack(on_disk, delay, rate):
    def attempt():
        with Terminal("resume", on_disk(BETWEEN_HANDS)) as game:
            game.wait_for("Score sheet")
            game.type("s")
            game.wait_for("Next hand")
            game.settle()
            kept = hold_space(game, delay, rate)
            game.wait_for("hand 2")
            return kept, game.text

    assert "Show tiles" in in_rhythm(attempt)


@pytest.mark.parametrize(("delay", "rate"), RHYTHMS[::3])
def test_a_tile_clicked_meanwhile_does_not_show_the_next_rack(on_disk, delay, rate):
    def attempt():
        with Terminal("resume", on_disk(dealt("draw", "6-6 6-1", "6-5 3-3"))) as game:

            def click_a_tile():
                game.wait_for(SHOWN)
                game.wait_for("▼")
                tile = game.screen.display[18].index("▼"), 20
                game.type(report(0, tile) + report(0, tile, "m"))

            game.wait_for("Show tiles")
            game.settle()
            kept = hold_space(game, delay, rate, click_a_tile)
            game.wait_for("Ann led")
            return kept, game.text

    assert "Show tiles" in in_rhythm(attempt)


@pytest.mark.parametrize(("then", "sign"), [("", SHOWN), ("\r", " went out")])
def test_a_second_tap_half_a_second_later_works_and_comes_before_the_next_key(on_disk, then, sign):
    with Terminal("resume", on_disk(BETWEEN_HANDS)) as game:
        game.wait_for("Score sheet")
        game.type("s")
        game.wait_for("Next hand")
        game.type(" ")
        game.wait_for("Show tiles")
        time.sleep(0.5)
        game.type(" " + then)
        game.wait_for(sign)
        assert "Show tiles" not in game.text
