"""Who sits at the table, and what they may be called."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..language import tr
from .errors import RulesError, quoted

LONGEST_NAME = 20
# Line breaks, and the marks that would reverse the text shown after a name.
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Besides the format characters, these draw nothing: fillers, variation selectors, blank braille.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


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
            raise RulesError(
                tr(
                    "unknown level {text}: choose {levels}",
                    text=quoted(text),
                    levels=", ".join(Level),
                )
            ) from None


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
        raise RulesError(tr("the name {name} has a control character", name=quoted(name)))
    if all(unicodedata.category(char) in ("Cf", "Mn", "Zs") for char in name):
        raise RulesError(tr("a name cannot be empty"))
    if len(name) > LONGEST_NAME:
        raise RulesError(
            tr(
                "the name {name} is longer than {most} characters",
                name=quoted(name),
                most=LONGEST_NAME,
            )
        )
    return name


def seat_players(players: Sequence[Player]) -> tuple[Player, ...]:
    """The same players with clean names. Refuses two names that are alike."""
    seated: dict[str, Player] = {}
    for player in players:
        name = clean_name(player.name)
        if name.casefold() in seated:
            raise _taken_twice(name)
        seated[name.casefold()] = Player(name, player.bot)
    return tuple(seated.values())


def name_key(name: str) -> str:
    """What is the same in two names that look alike, capitals aside."""
    seen = "".join(char for char in _UNSEEN.sub("", name) if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFC", " ".join(seen.casefold().split()))


def typed_name(typed: str) -> str:
    """`clean_name` for a new name. It also refuses a blank one, which a record may hold."""
    name = clean_name(typed)
    if all(unicodedata.category(char) in ("Mn", "Zs") for char in name_key(name)):
        raise RulesError(tr("a name cannot be blank"))
    return name


def check_typed(players: Sequence[Player]) -> None:
    """Refuse new names that are blank or that look alike."""
    keys = [name_key(typed_name(player.name)) for player in players]
    for key, player in zip(keys, players, strict=True):
        if keys.count(key) > 1:
            raise _taken_twice(clean_name(player.name))


def _taken_twice(name: str) -> RulesError:
    return RulesError(tr("two players have the name {name}", name=quoted(name)))
