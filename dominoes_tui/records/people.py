"""What makes two names one person, in matches, puzzles and the daily deal."""

import re

from ..engine.players import name_key
from ..language import tr

# Every name that stored files give to someone who typed none.
_STORED_UNNAMED = re.compile(r"(?:player|persona)(?: ([1-9]))?")


def numbered_name(number: int) -> str:
    # Translators: the name of someone who has not typed one. At most 20 characters.
    return tr("Player {number}", number=number)


def unnamed_number(name: str) -> int | None:
    """2 for `Player 2`, in whichever language it was given; None for a name that was typed."""
    key = name_key(name)
    if stored := _STORED_UNNAMED.fullmatch(key):
        return int(stored[1] or 1)
    numbers = map(int, re.findall("[1-9]", key))
    return next((number for number in numbers if name_key(numbered_name(number)) == key), None)


def person_key(name: str) -> str:
    """Equal for the names of one person."""
    number = unnamed_number(name)
    return f"player {number}" if number else name_key(name)


def shown_name(name: str) -> str:
    """Someone who has typed no name is called by the language in use."""
    number = unnamed_number(name)
    return numbered_name(number) if number else name
