"""Who sits at the table, and what they may be called."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .errors import RulesError, quoted

LONGEST_NAME = 20
# Line breaks, and the marks that would reverse the text shown after a name.
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Level(StrEnum):
    """How well a computer player plays."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    EXPERT = "expert"
    MASTER = "master"

    @staticmethod
    def parse(text: str) -> "Level":
        try:
            return Level(text.strip().lower())
        except ValueError:
            raise RulesError(f"unknown level {quoted(text)}: choose {', '.join(Level)}") from None


@dataclass(frozen=True, slots=True)
class Player:
    """A person, or with `bot` a computer player."""

    name: str
    bot: Level | None = None


def clean_name(typed: str) -> str:
    """A name as it is stored: trimmed and composed. Refuses one that cannot be shown."""
    # Composing takes quadratic time in a run of accents, and joins at most four characters into
    # one. So this much is enough to find a name too long.
    trimmed = typed.strip(" \u00a0\u3000")[: 4 * (LONGEST_NAME + 1)]
    name = unicodedata.normalize("NFC", trimmed)
    if any(
        unicodedata.category(char) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
        for char in name
    ):
        raise RulesError(f"the name {quoted(name)} has a control character")
    if all(unicodedata.category(char) in ("Cf", "Mn", "Zs") for char in name):
        raise RulesError("a name cannot be empty")
    if len(name) > LONGEST_NAME:
        raise RulesError(f"the name {quoted(name)} is longer than {LONGEST_NAME} characters")
    return name


def seat_players(players: Sequence[Player]) -> tuple[Player, ...]:
    """The same players with clean names. Refuses two names that are alike."""
    seated: dict[str, Player] = {}
    for player in players:
        name = clean_name(player.name)
        if name.casefold() in seated:
            raise RulesError(f"two players have the name {quoted(name)}")
        seated[name.casefold()] = Player(name, player.bot)
    return tuple(seated.values())
