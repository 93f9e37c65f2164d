import random

import pytest
from textual.geometry import Size

from dominoes_tui.ui.terminal.kitty import has_placeholders
from dominoes_tui.ui.terminal.picture_query import PictureQuery
from dominoes_tui.ui.terminal.replies import CellSize, Finished, Graphics, Name, ReplyParser

ANSWERS = {
    "\x1bP>|kitty(0.41.1)\x1b\\": Name("kitty(0.41.1)"),
    "\x1bP>|tmux 3.3a\x1b\\": Name("tmux 3.3a"),
    "\x1b_Gi=31;OK\x1b\\": Graphics(True),
    "\x1b_Gi=31;ENOTSUP:quite unable\x1b\\": Graphics(False),
    "\x1b[6;20;10t": CellSize(Size(10, 20)),
    "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c": Finished(),
    "\x1b[?62;c": Finished(),
}
# Keys, and the answers that are Textual's to read.
OTHERS = [*"q é\rPG_tc6", "\x1b[C", "\x1b[6~", "\x1b[6;5~", "\x1b[<0;6;20M", "\x1b[?2026;2$y"]
OTHERS += ["\x1b[48;24;80;480;800t", "\x1b\x1b[A", "\x1bPx", "\x1b_x"]


def parsed(text, chance):
    """Fed in pieces of random lengths."""
    parser, keys, replies = ReplyParser(), "", []
    while text:
        cut = chance.choice([1, 2, 5, 40])
        more_keys, more_replies = parser.feed(text[:cut])
        text, keys, replies = text[cut:], keys + more_keys, replies + more_replies
    return keys + parser.give_up(), replies


def test_answers_are_taken_out_from_among_keys_however_they_are_cut_up():
    chance = random.Random(1)
    for _ in range(1500):
        parts = chance.choices([*ANSWERS, *OTHERS], k=6)
        keys, replies = parsed("".join(parts), chance)
        assert keys == "".join(part for part in parts if part not in ANSWERS)
        assert replies == [ANSWERS[part] for part in parts if part in ANSWERS]


def test_damaged_answers_invent_no_key_and_never_hold_up_the_next_enter():
    chance = random.Random(2)
    for _ in range(1500):
        text = list("".join(chance.choices(list(ANSWERS), k=4)))
        for _ in range(chance.randrange(6)):
            at = chance.randrange(len(text))
            text[at : at + chance.randrange(3)] = chance.choice(["", "9" * 400, *"\x1b;0٣\0.("])
        keys, replies = parsed("".join(text) + "\r", chance)
        rest = iter([*text, "\r"])
        assert keys.endswith("\r")
        assert all(key in rest for key in keys)
        cells = []
        picture_query = PictureQuery(lambda question: None, cells.append)
        picture_query.begin()
        for reply in replies:
            picture_query.hear(reply)
        assert all(cell.area and max(cell) <= 256 for cell in cells)


@pytest.mark.parametrize(("held", "keys"), [("\x1b", "\x1b"), ("\x1bP", "\x1bP"), ("\x1b_Gi=", "")])
def test_when_nothing_follows_a_key_is_let_through_and_half_an_answer_is_not(held, keys):
    parser = ReplyParser()
    assert parser.feed(held) == ("", [])
    assert parser.give_up() == keys


def test_placeholders_are_known_by_name_and_version():
    able = ["kitty(0.28.0)", "kitty(0.41.1)", "kitty(1.0.0)", "ghostty 1.1.3"]
    unable = ["kitty(0.26.5)", "kitty(0.9.1)", "kitty", "tmux 3.5a", "WezTerm 20240203", ""]
    assert [name for name in able + unable if has_placeholders(name)] == able
