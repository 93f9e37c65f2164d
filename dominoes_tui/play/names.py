"""Players' names: those typed in a list, and those given to whoever fills an empty seat."""

import re
from collections.abc import Sequence
from itertools import chain

from ..engine import Level, Player
from ..engine.players import name_key
from ..engine.rules import SEATS
from ..language import spellings, typeable
from ..records.people import numbered_name, person_key

COMPUTER_NAMES = ("Ada", "Max", "Kit", "Lou", "Sol")
# Translators: between the names of two players.
_AND = typeable("and, &")
# Translators: between the names of two sides.
_AGAINST = typeable("against, versus, vs, v")


def sides_in(line: str) -> list[list[str]]:
    """The names in `Ann, Bo and Cy`, or those on each side of `Ann and Bo against Cy and Di`."""
    sides = (_parted(side, _AND) for side in _parted(line, _AGAINST))
    return [
        [name.strip() for part in side for name in re.split("[,;]", part) if name.strip()]
        for side in sides
    ]


def names_in_order(line: str) -> tuple[list[str], bool]:
    """The same names in the order of play, and whether they were given as two pairs."""
    sides = sides_in(line)
    partners = [*map(len, sides)] == [2, 2]
    return [*chain(*zip(*sides, strict=True) if partners else sides)], partners


def _parted(text: str, joiners: str) -> list[str]:
    """At each joiner that stands between two names. One beside a comma is a name, such as V."""
    words = "|".join(map(re.escape, spellings(joiners)))
    return re.split(rf"(?<=\S)\s+(?:{words})\s+(?=[^\s,;])", text, flags=re.IGNORECASE)


def with_computers(players: Sequence[Player], level: Level) -> list[Player]:
    """These players, and computer players in the seats left over."""
    filled = list(players)
    while len(filled) < SEATS[-1]:
        filled.append(Player(computer_name(filled), level))
    return filled


def with_people(players: Sequence[Player], count: int) -> list[Player]:
    """These players, and unnamed people until there are so many."""
    joined = list(players)
    while len(joined) < count:
        joined.append(Player(person_name(joined, first=len(joined) + 1)))
    return joined


def person_name(players: Sequence[Player], first: int) -> str:
    """`Player 2` or the like, which none of these has."""
    taken = {person_key(player.name) for player in players}
    names = map(numbered_name, (first, *range(1, 10)))
    return next(name for name in names if person_key(name) not in taken)


def computer_name(players: Sequence[Player]) -> str:
    """A name for a computer player that none of these has."""
    taken = {name_key(player.name) for player in players}
    return next(name for name in COMPUTER_NAMES if name_key(name) not in taken)
