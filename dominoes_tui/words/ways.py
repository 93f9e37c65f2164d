"""The games and ways to play: what a match is called, and what is special about each."""

from typing import NamedTuple

from ..engine import Rules
from ..engine.rules import way_of


class About(NamedTuple):
    special: str
    """Two lines of 54 columns at most."""
    length: str


# The lengths are estimates: the tiles laid in a usual match, at about ten a minute.
ABOUT = {
    "block": About(
        "Match the ends and go out first to score the pips the others hold. If you are stuck, "
        "you pass.",
        "about 20 minutes",
    ),
    "draw": About(
        "Match the ends and go out first. If you are stuck, draw until a tile fits. The "
        "easiest to learn.",
        "about 20 minutes",
    ),
    "all-fives": About(
        "Also called Muggins. Make the open ends add up to 5, 10, 15 and so on, and score that "
        "count.",
        "about 10 minutes",
    ),
    "sniff": About(
        "Score fives on the ends, lead any tile, and draw even when a tile fits, to keep a "
        "good one back.",
        "about 10 minutes",
    ),
    "fives-and-threes": About(
        "The British pub game: a point for each five and each three in the ends. Finish on the "
        "target exactly.",
        "about 10 minutes",
    ),
    "latin": About(
        "Partners, all 28 tiles dealt and none to draw. Read the passes and keep your partner "
        "playing.",
        "about 30 minutes",
    ),
    "puerto-rican": About(
        "Partners score every pip left, with 100 for a capicú or a chuchazo and prizes for the "
        "first four hands.",
        "about 40 minutes",
    ),
    "dominican": About(
        "Partners score every pip left, with bonuses for a capicú and for making the others pass.",
        "about 25 minutes",
    ),
    "jamaican": About(
        "Six love: partners need six hands to nil. When both sides have won one, the score "
        "starts again.",
        "an hour, or all night",
    ),
    "cut-throat": About(
        "Six love with no partners: win six hands while someone else still has none.",
        "about an hour",
    ),
    "cuban": About(
        "Partners with the double-nine set, ten tiles each. Fifteen stay asleep, so no count "
        "is certain.",
        "about 20 minutes",
    ),
    "bones": About(
        "All Fives as American clubs play it: seven tiles each, and it takes 10 to get on the "
        "board.",
        "about 10 minutes",
    ),
}


def title(rules: Rules) -> str:
    """`Jamaican` for rules that are that way to play or build on it, or else the game's name."""
    return way_of(rules).title
