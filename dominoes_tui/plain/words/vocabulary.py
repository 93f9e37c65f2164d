"""The words that the typed game understands, besides its commands, in the language in use."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from ...engine import Action, RulesError
from ...engine.errors import quoted
from ...engine.ways import find_way
from ...language import english, folded, spellings, tr, typeable
from ...play.plan import FIRST_GAME, OFFERS, Company
from ...play.rack import Sort
from ...records.values import as_key
from ...words.grammar import either
from ...words.ways import offer_title

T = TypeVar("T")

NUMBERS = (
    # Translators: the number 0 on a tile. Here and for 1 to 9, the first word is how it is said.
    typeable("blank, blanks, zero"),
    typeable("one, ones"),
    typeable("two, twos"),
    typeable("three, threes"),
    typeable("four, fours"),
    typeable("five, fives"),
    typeable("six, sixes"),
    typeable("seven, sevens"),
    typeable("eight, eights"),
    typeable("nine, nines"),
)
ACTIONS = {
    Action.DRAW: typeable("draw, d"),
    Action.PASS: typeable("pass, p, knock"),
    Action.MUGGINS: typeable("muggins"),
}
MOVE_WORDS = {
    **{str(number): words for number, words in enumerate(NUMBERS)},
    **{str(action): words for action, words in ACTIONS.items()},
    "left": typeable("left, l"),
    "right": typeable("right, r"),
    "up": typeable("up"),
    "down": typeable("down"),
    # Translators: as in "double six". It is understood before its number or after it.
    "double": typeable("double, doubles"),
    # Translators: as in "5-2 on the 5". Every move that the game says must be one it can read.
    "on": typeable("on, onto, at"),
    "spinner": typeable("spinner, sniff"),
    # Translators: a short end of the spinner, as in "5-2 on the spinner's tip".
    "tip": typeable("tip"),
    # Translators: claims points, as in "5-2 call 10".
    "call": typeable("call, calling, c"),
    # Translators: what a play scores, as in "5-2 on the 5 for 10".
    "for": typeable("for"),
    # Translators: words that are passed over in a move, as in "lay 5-2 on the left end".
    "": typeable(
        "the, a, i, ll, will, with, and, to, end, side, tile, play, lay, lead, put, go, please"
    ),
}
"""The words of a move, under the one English word that the reader of moves knows each by."""
SORTS = {
    # Translators: after the command sort. So are the next two.
    Sort.NUMBER: typeable("number, by number"),
    Sort.WEIGHT: typeable("weight, by weight"),
    Sort.DEALT: typeable("dealt, as dealt"),
}
# Translators: after a command, as in "help all" or "review all".
ALL = typeable("all")
# Translators: passed over round a command, a game or a target, as in "what is the score",
# "let's play Cuban dominoes" and "first to 200 points".
SMALL_WORDS = typeable(
    "my, the, a, me, i, is, are, what, whats, give, tell, please, lets, want, play, dominoes, "
    "first, to, up, points"
)
COMPANY = {
    # Translators: answers "Who plays?" in place of names. So do the next two.
    Company.TOGETHER: typeable("together, rivals"),
    Company.COMPUTER: typeable("computer, against the computer"),
    Company.PARTNERS: typeable("partners"),
}
# Translators: in a list of players, whoever is typing it.
ME = typeable("me, I, myself")
# Translators: in a list of players, a computer player of the usual level.
THE_COMPUTER = typeable("the computer, computer")
# Translators: short answers to "Which game?" that choose the child's first game.
CHILDS_GAME = typeable("child, first game, childs first game")
SETTINGS = {
    # Translators: the name of a setting, after the command settings. So are the next six.
    "speech": typeable("speech"),
    "preview": typeable("preview"),
    "tracker": typeable("tracker"),
    "hints": typeable("hints"),
    "review": typeable("review"),
    "bell": typeable("bell"),
    "language": typeable("language"),
}
# Translators: has the language follow the system's, as in "settings language auto".
AUTOMATIC = typeable("auto, automatic")
_ANSWERS = {
    # Translators: answers a question, or turns a setting or a house rule on.
    True: typeable("yes, y, on, true, 1"),
    # Translators: answers a question, or turns a setting or a house rule off.
    False: typeable("no, n, off, false, 0"),
}


def means(text: str, words: str) -> bool:
    """Whether the text is one of these `typeable` words."""
    return folded(text) in spellings(words)


def bare(text: str) -> str:
    """Without the marks of punctuation that people put in a sentence."""
    return re.sub(r"['’]|^[¡¿]+|[.,!?]+$", "", text)


def without_small_words(text: str) -> str:
    return " ".join(word for word in map(bare, text.split()) if not means(word, SMALL_WORDS))


def chosen(text: str, choices: Mapping[T, str]) -> T | None:
    """The choice that has this text among its `typeable` words."""
    return next((choice for choice, words in choices.items() if means(text, words)), None)


def yes_or_no(text: str) -> bool | None:
    return chosen(text, _ANSWERS)


def typed_key(text: str) -> str:
    """`capicu_equal_ends` for `Capicú, equal ends`."""
    return as_key(folded(text).replace(",", " "))


def by_label(choices: Iterable[T], label: Callable[[T], str]) -> dict[str, T]:
    """Each choice under the `typed_key` of its label, in the language in use and in English."""
    each = [*choices]
    translated = {typed_key(label(choice)): choice for choice in each}
    with english():
        return translated | {typed_key(label(choice)): choice for choice in each}


def offer_named(text: str) -> str:
    """The game, way to play or child's game with this title or name."""
    titles = by_label(OFFERS, offer_title)
    for name in text, without_small_words(text):
        if means(name.replace("-", " "), CHILDS_GAME):
            return FIRST_GAME
        with suppress(RulesError):
            return titles.get(typed_key(name)) or find_way(name).name
    games = either(map(offer_title, OFFERS))
    raise RulesError(tr("unknown game {text}: choose {games}", text=quoted(text), games=games))
