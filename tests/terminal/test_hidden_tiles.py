import re

from tests.ui.sitting import dealt

from .terminal import Terminal

# Ann leads the double blank, so any pip on the screen is in a rack.
ANNS = "0-0 6-1 2-2"
PIPS = re.compile("•")


def stretches(written):
    """Everything drawn, as runs of one style, whichever frame each fell in."""
    return set(re.findall(rb"\x1b\[[0-9;]*m[^\x1b]*[^\x1b\s][^\x1b]*", written))


def test_what_is_written_during_a_hand_over_does_not_depend_on_hidden_tiles(on_disk):
    def hand_over(bos_rack, top):
        with Terminal("resume", on_disk(dealt("sniff", ANNS, bos_rack, top=top))) as game:
            game.wait_for("Ann's turn")
            game.type(" ")
            game.wait_for("enter lay")
            game.type("00")  # Choosing repaints Ann's own rack, so it comes before the hand-over.
            game.wait_for("→ 0")
            game.settle()
            game.written = b""
            for keys, sign in (
                ("\r", "Bo's turn"),
                ("\r\r\rdh\x1b[C65t", "any 0"),  # The last part to be worked out.
                ("ts", "SCORE SHEET"),
                ("s?", "KEYS"),
                ("?", "Bo's turn"),
            ):
                game.type(keys)
                game.wait_for(sign)
                game.settle()
            game.resize(100, 26)
            game.settle()
            return game.written

    one, other = hand_over("6-5 3-3 4-0", "1-0"), hand_over("1-1 5-2 6-6", "5-5")
    assert stretches(one) == stretches(other)
    assert not PIPS.search(one.decode())


def test_no_rack_is_left_on_a_terminal_with_no_alternate_screen(on_disk):
    with Terminal("resume", on_disk(dealt("draw", ANNS, "6-5 3-3 4-0"))) as game:
        game.wait_for("Show tiles")
        game.type(" ")
        game.wait_for("•")
        game.type("\x03")
        assert game.wait_for_exit() == 0
        assert not PIPS.search(game.text)
        assert "dominoes resume" in game.text
        assert game.is_as_it_was_found()
