"""Learn to play: a short hand of All Fives with few tiles, and what to say at each turn."""

from typing import NamedTuple

from ...engine import Dealt, Match, Rules, Tile
from ...engine.hand import Hand
from ...engine.line import Line
from ..art.card import Card

NAMES = ("You", "Coach")


class Step(NamedTuple):
    """The coach's tile, if it lays one first; a card; and the move the learner must make."""

    coach: str | None
    card: Card
    move: str | None = None
    nudge: str = ""
    on_tip: bool = False


STEPS = (
    Step(
        None,
        Card(
            "Let's play dominoes!",
            "A domino has two halves. Each half shows a number, from none to six. Your tiles "
            "are at the bottom. Be the first to lay them all!",
        ),
    ),
    Step(
        "6-2",
        Card(
            "Matching", "I laid 6-2. A tile goes next to the same number. Find your 2-1 and lay it."
        ),
        "2-1",
        "look for the tile with two dots and one dot",
    ),
    Step(None, Card("Well done!", "The two 2s touch. Now the ends of the line are 6 and 1.")),
    Step(
        "6-3",
        Card(
            "Drawing",
            "Now the ends are 3 and 1. Have you got a 3 or a 1? No! So take a new tile from the "
            "pile, the boneyard. Press d, or click Draw.",
        ),
        "draw",
    ),
    Step(
        None, Card("Lucky you!", "You drew 4-1, and it has a 1. Lay it."), "4-1", "lay your new 4-1"
    ),
    Step(None, Card("Good!", "When nothing fits, you draw until something does.")),
    Step(
        "3-0",
        Card("Doubles", "A double has the same number on both halves. Lay your double, the 4-4."),
        "4-4",
        "look for the tile with four dots on both halves",
    ),
    Step(
        None,
        Card(
            "It lies across!",
            "Doubles lie across the line, so both halves are at the end. "
            "The first one, with the ◆, is the spinner.",
        ),
    ),
    Step(
        "4-2",
        Card(
            "Fives",
            "Add up the ends. If you make 5, 10 or 15, you win that many points! One end is 0. "
            "Lay your 5-2, and the other will be 5.",
        ),
        "5-2",
        "it would not make five, so try your 5-2",
    ),
    Step(None, Card("Five points!", "0 + 5 makes 5. Your score is at the top.")),
    Step(
        "5-4",
        Card(
            "The spinner",
            "The spinner has a tile on each side, so now its two tips are open too. "
            "Lay your 6-4 on a tip of the spinner.",
        ),
        "6-4",
        "put the 6-4 on a tip of the spinner, the tile with the ◆",
        on_tip=True,
    ),
    Step(None, Card("Ten points!", "The line has three arms now. 0 + 4 + 6 makes 10.")),
    Step(
        "6-6",
        Card(
            "Passing",
            "Your 5-5 needs a 5, and no end has one. The boneyard is empty too. "
            "So you miss this turn. Press Enter, or click Pass.",
        ),
        "pass",
    ),
    Step(None, Card("That's all right", "Everybody has to pass sometimes.")),
    Step("0-5", Card("Your last tile", "Look, I left you a 5! Lay your 5-5."), "5-5"),
    Step(
        None,
        Card(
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


def practice_hand() -> Match:
    """Only the tiles the lesson needs are dealt, so the boneyard runs out in time for a pass."""
    rules = Rules.of("all-fives", 2, {"first_lead": "lot", "target": 50})
    yours, coachs, boneyard = (
        tuple(map(Tile.parse, tiles.split()))
        for tiles in ("2-1 4-4 5-2 6-4 5-5", "6-2 6-3 3-0 4-2 5-4 6-6 5-0 3-2", "4-1")
    )
    log = (Dealt(1, leader=1, highest=False),)
    hand = Hand(rules, (yours, coachs), boneyard, Line(rules), 1, 1, must_lead=None, log=log)
    return Match(rules, (0, 0), 1, hand)
