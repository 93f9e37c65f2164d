"""The games and ways to play: what a match is called, and what is special about each."""

from typing import NamedTuple

from ..engine import Rules
from ..engine.rules import way_of
from ..play.plan import FIRST_GAME, OFFERS


class Example(NamedTuple):
    """A few tiles, as the numbers along them, and what to see there."""

    numbers: tuple[int, ...]
    caption: str
    point: str


class About(NamedTuple):
    special: str
    """Two lines of 54 columns at most."""
    length: str
    """An estimate: the tiles laid in a usual match, at about ten a minute."""
    example: Example


_DESCRIBED = {
    "block": About(
        "Match the ends and go out first to score the pips the others hold. If you are stuck, "
        "you pass.",
        "about 20 minutes",
        Example((3, 6, 6, 1), "No 3 and no 1?", "pass"),
    ),
    "draw": About(
        "Match the ends and go out first. If you are stuck, draw until a tile fits. The "
        "easiest to learn.",
        "about 20 minutes",
        Example((2, 5, 5, 4), "No 2 and no 4?", "draw"),
    ),
    "all-fives": About(
        "Also called Muggins. Make the open ends add up to 5, 10, 15 and so on, and score that "
        "count.",
        "about 10 minutes",
        Example((4, 6, 3, 3), "4 + 3+3 = 10", "scores 10"),
    ),
    "sniff": About(
        "Score fives on the ends, lead any tile, and draw even when a tile fits, to keep a "
        "good one back.",
        "about 10 minutes",
        Example((2, 4, 4, 3), "2 + 3 = 5", "scores 5"),
    ),
    "fives-and-threes": About(
        "The British pub game: a point for each five and each three in the ends. Finish on the "
        "target exactly.",
        "about 10 minutes",
        Example((3, 1, 6, 6), "3 + 6+6 = 15", "scores 8"),
    ),
    "latin": About(
        "Partners, all 28 tiles dealt and none to draw. Read the passes and keep your partner "
        "playing.",
        "about 30 minutes",
        Example((4, 6, 6, 5), "They passed on 4s:", "keep it open"),
    ),
    "puerto-rican": About(
        "Partners score every pip left, with 100 for a capicú or a chuchazo and prizes for the "
        "first four hands.",
        "about 40 minutes",
        Example((5, 3, 0, 0), "Out with the 0-0", "¡Chuchazo! +100"),
    ),
    "dominican": About(
        "Partners score every pip left, with bonuses for a capicú and for making the others pass.",
        "about 25 minutes",
        Example((2, 6, 6, 5), "Out with the 5-2", "¡Capicú! +25"),
    ),
    "jamaican": About(
        "Six love: partners need six hands to nil. When both sides have won one, the score "
        "starts again.",
        "an hour, or all night",
        Example((1, 6, 6, 0), "Six hands to none", "Six love!"),
    ),
    "cut-throat": About(
        "Six love with no partners: win six hands while someone else has none. Three "
        "players leave out the 0-0.",
        "about an hour",
        Example((6, 3, 3, 0), "At 6, 3 and 0", "Six love!"),
    ),
    "cuban": About(
        "Partners with the double-nine set, ten tiles each. Fifteen stay asleep, so no count "
        "is certain.",
        "about 20 minutes",
        Example((7, 9, 9, 8), "Up to the 9-9", "55 tiles"),
    ),
    "bones": About(
        "All Fives as American clubs play it: seven tiles each, and it takes 10 to get on the "
        "board.",
        "about 10 minutes",
        Example((6, 1, 1, 4), "6 + 4 = 10", "on the board"),
    ),
    FIRST_GAME: About(
        "A short game with every tile face up and a gentle computer. Be the first to win three "
        "hands.",
        "about 5 minutes",
        Example((1, 2, 2, 3), "2 goes with 2", "match the spots"),
    ),
}
_ANY_EXAMPLE = Example((1, 2, 2, 3), "2 goes with 2", "match the ends")
ABOUT = {
    offer: _DESCRIBED.get(offer, About(way.game.summary, "", _ANY_EXAMPLE))
    for offer, way in OFFERS.items()
}


def title(rules: Rules) -> str:
    """`Jamaican` for rules that are that way to play or build on it, or else the game's name."""
    return way_of(rules).title


def offer_title(offer: str) -> str:
    return "Child's first game" if offer == FIRST_GAME else OFFERS[offer].title
