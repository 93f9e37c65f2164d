"""The games and ways to play: what each is called, where it is from and what is special."""

from typing import NamedTuple

from ..engine import Rules
from ..engine.rules import way_of
from ..language import marked, tr, trc
from ..play.plan import FIRST_GAME, OFFERS


class About(NamedTuple):
    """The words are marked: pass each through `tr`."""

    special: str
    length: str
    """An estimate: the tiles laid in a usual match, at about ten a minute."""
    example: tuple[int, ...]
    """A few tiles, as the numbers along them."""
    caption: str
    point: str
    """What to see in the example."""
    home: str = ""
    """Where a way to play is from."""


_TEN, _TWENTY = marked("about 10 minutes"), marked("about 20 minutes")
_DESCRIBED = {
    "block": About(
        marked("Match the ends and go out first. If you are stuck, you pass."),
        _TWENTY,
        (3, 6, 6, 1),
        marked("No 3 and no 1?"),
        marked("you pass"),
    ),
    "draw": About(
        marked("Match the ends and go out first. If you are stuck, draw. The easiest to learn."),
        _TWENTY,
        (2, 5, 5, 4),
        marked("No 2 and no 4?"),
        marked("you draw"),
    ),
    "all-fives": About(
        marked("Make the ends add up to 5, 10, 15 and so on, and score that. Also called Muggins."),
        _TEN,
        (4, 6, 3, 3),
        "4 + 3 + 3",
        marked("scores 10"),
    ),
    "sniff": About(
        marked("Score fives on the ends, lead any tile, and draw even when a tile fits."),
        _TEN,
        (2, 4, 4, 3),
        "2 + 3",
        marked("scores 5"),
    ),
    "fives-and-threes": About(
        marked("The British pub game: a point for each five and each three in the ends."),
        _TEN,
        (3, 1, 6, 6),
        "3 + 6 + 6",
        marked("scores 8"),
    ),
    "latin": About(
        marked("Partners, with all 28 tiles dealt. Read the passes and keep your partner playing."),
        marked("about 30 minutes"),
        (4, 6, 6, 5),
        marked("They passed on 4s:"),
        marked("keep it open"),
        marked("Latin America"),
    ),
    "puerto-rican": About(
        marked("Partners score every pip left, and 100 for a capicú or a chuchazo."),
        marked("about 40 minutes"),
        (5, 3, 0, 0),
        marked("Out with the 0-0"),
        "¡Chuchazo! +100",
        marked("Puerto Rico"),
    ),
    "dominican": About(
        marked("Partners score every pip left, with bonuses for a capicú and for forcing passes."),
        marked("about 25 minutes"),
        (2, 6, 6, 5),
        marked("Out with the 5-2"),
        marked("¡Capicú! +25"),
        marked("Dominican Republic"),
    ),
    "jamaican": About(
        marked("Partners need six hands to nil. When both sides have won one, the score is bruk."),
        marked("an hour, or all night"),
        (1, 6, 6, 0),
        marked("Six hands to none"),
        marked("Six love!"),
        marked("Jamaica"),
    ),
    "cut-throat": About(
        marked("Six love with no partners: win six hands while someone else has none."),
        marked("about an hour"),
        (6, 3, 3, 0),
        marked("At 6, 3 and 0"),
        marked("Six love!"),
        marked("Jamaica"),
    ),
    "cuban": About(
        marked("Partners with the double-nine set, ten tiles each. Fifteen stay asleep."),
        _TWENTY,
        (7, 9, 9, 8),
        marked("Up to the 9-9"),
        marked("55 tiles"),
        marked("Cuba"),
    ),
    "bones": About(
        marked("All Fives as clubs play it: seven tiles each, and 10 to get on the board."),
        _TEN,
        (6, 1, 1, 4),
        "6 + 4",
        marked("on the board"),
        marked("United States"),
    ),
    FIRST_GAME: About(
        marked("Every tile face up, and a gentle computer. Be the first to win three hands."),
        marked("about 5 minutes"),
        (1, 2, 2, 3),
        marked("2 goes with 2"),
        marked("match the dots"),
    ),
}


def about(offer: str) -> About:
    """A game that is not described here makes do with its own summary."""
    summary = OFFERS[offer].game.summary
    return _DESCRIBED.get(offer) or _DESCRIBED[FIRST_GAME]._replace(special=summary, length="")


def offer_title(offer: str) -> str:
    """What players call the game, the way to play or the child's game of this name."""
    titles = {
        "block": trc("game", "Block"),
        "draw": trc("game", "Draw"),
        "all-fives": trc("game", "All Fives"),
        "sniff": trc("game", "Sniff"),
        "fives-and-threes": trc("game", "Fives and Threes"),
        "latin": trc("game", "Latin"),
        "puerto-rican": trc("game", "Puerto Rican"),
        "dominican": trc("game", "Dominican"),
        "jamaican": trc("game", "Jamaican"),
        "cut-throat": trc("game", "Cut-throat"),
        "cuban": trc("game", "Cuban"),
        "bones": trc("game", "Bones"),
        FIRST_GAME: tr("Child's first game"),
    }
    return titles.get(offer) or OFFERS[offer].title


def title(rules: Rules) -> str:
    """`Jamaican` for rules that are that way to play or build on it, or else the game's name."""
    return offer_title(way_of(rules).name)


def is_jamaican(rules: Rules) -> bool:
    """Whether the lead is a pose, and a score that goes back to 0 is bruk."""
    return way_of(rules).name in ("jamaican", "cut-throat")


def is_cuban(rules: Rules) -> bool:
    """In Spanish, a Cuban table has its own words for a hand and for going out."""
    return way_of(rules).name == "cuban"
