"""Learn to play: a short hand of All Fives with few tiles, and what to say at each turn."""

from typing import NamedTuple

from .grammar import Note


class Stage(NamedTuple):
    """The coach's tile, if it lays one first; a note; and the move the learner must make."""

    coach: str | None
    note: Note
    move: str | None = None
    nudge: str = ""
    on_tip: bool = False


STAGES = (
    Stage(
        None,
        Note(
            "Let's play dominoes!",
            "A domino has two halves. Each half shows a number, from none to six. Your tiles "
            "are at the bottom. Be the first to lay them all!",
        ),
    ),
    Stage(
        "6-2",
        Note(
            "Matching", "I laid 6-2. A tile goes next to the same number. Find your 2-1 and lay it."
        ),
        "2-1",
        "look for the tile with two dots and one dot",
    ),
    Stage(None, Note("Well done!", "The two 2s touch. Now the ends of the line are 6 and 1.")),
    Stage(
        "6-3",
        Note(
            "Drawing",
            "Now the ends are 3 and 1. Have you got a 3 or a 1? No! So take a new tile from the "
            "pile, the boneyard. Press d, or click Draw.",
        ),
        "draw",
    ),
    Stage(
        None, Note("Lucky you!", "You drew 4-1, and it has a 1. Lay it."), "4-1", "lay your new 4-1"
    ),
    Stage(None, Note("Good!", "When nothing fits, you draw until something does.")),
    Stage(
        "3-0",
        Note("Doubles", "A double has the same number on both halves. Lay your double, the 4-4."),
        "4-4",
        "look for the tile with four dots on both halves",
    ),
    Stage(
        None,
        Note(
            "It lies across!",
            "Doubles lie across the line, so both halves are at the end. "
            "The first one, with the ◆, is the spinner.",
        ),
    ),
    Stage(
        "4-2",
        Note(
            "Fives",
            "Add up the ends. If you make 5, 10 or 15, you win that many points! One end is 0. "
            "Lay your 5-2, and the other will be 5.",
        ),
        "5-2",
        "it would not make five, so try your 5-2",
    ),
    Stage(None, Note("Five points!", "0 + 5 makes 5. Your score is at the top.")),
    Stage(
        "5-4",
        Note(
            "The spinner",
            "The spinner has a tile on each side, so now its two tips are open too. "
            "Lay your 6-4 on a tip of the spinner.",
        ),
        "6-4",
        "put the 6-4 on a tip of the spinner, the tile with the ◆",
        on_tip=True,
    ),
    Stage(None, Note("Ten points!", "The line has three arms now. 0 + 4 + 6 makes 10.")),
    Stage(
        "6-6",
        Note(
            "Passing",
            "Your 5-5 needs a 5, and no end has one. The boneyard is empty too. "
            "So you miss this turn. Press Enter, or click Pass.",
        ),
        "pass",
    ),
    Stage(None, Note("That's all right", "Everybody has to pass sometimes.")),
    Stage("0-5", Note("Your last tile", "Look, I left you a 5! Lay your 5-5."), "5-5"),
    Stage(
        None,
        Note(
            "Domino! You won the hand",
            "You laid all your tiles first, so you also score the dots on the tile I have left. "
            "3 + 2 makes 5 more points!",
        ),
    ),
)

ADVICE = (
    (
        "Big tiles first",
        "Lay heavy tiles and doubles early. Left in your rack, they score for the other player.",
    ),
    ("Keep a mix", "The more different numbers you hold, the less often you are stuck."),
    (
        "Count to seven",
        "Every number is on seven tiles. The tracker (t) shows which are still out.",
    ),
    (
        "Remember passes",
        "Someone who passed has none of the numbers that were open. Leave those numbers open.",
    ),
    ("Take your points", "In All Fives and Sniff, score whenever you can."),
    (
        "Save the repeaters",
        "Some tiles score again straight after a score: 0-0 and 5-5; 6-1, if the end is not a "
        "double; 5-0, unless the count would be 0; 2-1, 4-2 or 6-3 on an end double of the "
        "smaller number; and on a tip, the spinner's number with a 5 or a blank.",
    ),
    ("Draw on purpose", "In Sniff you may draw instead of laying, to keep such a tile for later."),
)
