"""Names for the players whom nobody has named, and filling empty seats with them."""

from collections.abc import Sequence

from ..engine import Level, Player
from ..engine.players import name_key
from ..engine.rules import SEATS
from ..language import tr

COMPUTER_NAMES = ("Ada", "Max", "Kit", "Lou", "Sol")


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


def numbered_name(number: int) -> str:
    # Translators: the name of someone who has not typed one. At most 20 characters.
    return tr("Player {number}", number=number)


def numbered_names() -> list[str]:
    return [*map(numbered_name, range(1, 10))]


def person_name(players: Sequence[Player], first: int) -> str:
    """`Player 2` or the like, which none of these has."""
    taken = {name_key(player.name) for player in players}
    names = map(numbered_name, (first, *range(1, 10)))
    return next(name for name in names if name_key(name) not in taken)


def computer_name(players: Sequence[Player]) -> str:
    """A name for a computer player that none of these has."""
    taken = {name_key(player.name) for player in players}
    return next(name for name in COMPUTER_NAMES if name_key(name) not in taken)
