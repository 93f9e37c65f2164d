"""What declaring a house rule takes: its values, its games and what it needs of other rules."""

from collections.abc import Callable, Mapping
from dataclasses import field
from enum import Enum, auto
from typing import Any, NamedTuple

from ..language import marked, tr
from .errors import RulesError
from .games import Game, RuleValue

LOVE_TARGET = 10
"""The highest target under `love`."""
Values = range | tuple[RuleValue, ...]
_Test = Callable[[Mapping[str, RuleValue]], RuleValue]


class Requirement(Enum):
    """What one rule can ask of the table: the message when it is not met, and the test."""

    # Translators: here and below, keep the keys and values of rules, which are typed in English.
    FOUR_PLAYERS = marked("{key} needs four players, not {seats}"), lambda it: it["seats"] == 4
    TEAMS = marked("{key} needs teams"), lambda it: it["teams"]
    SPINNER = marked("{key} needs a spinner"), lambda it: it["spinner"]
    OPPONENTS_PIPS = (
        marked("{key} needs hand_scores opponents"),
        lambda it: it["hand_scores"] == "opponents",
    )
    PIPS = marked("{key} needs hand_scores opponents or all"), lambda it: it["hand_scores"] != "one"
    ONE_POINT = marked("{key} needs hand_scores one"), lambda it: it["hand_scores"] == "one"
    LOW_TARGET = (
        marked("{key} needs a target of {most} or less"),
        lambda it: it["target"] <= LOVE_TARGET,
    )
    DOUBLE_BLANK = marked("{key} needs double_blank"), lambda it: it["double_blank"]
    WINNER_LEADS = marked("{key} needs next_lead winner"), lambda it: it["next_lead"] == "winner"
    DRAWING = marked("{key} needs drawing"), lambda it: it["drawing"] != "never"
    DRAWING_AT_WILL = marked("{key} needs drawing any-time"), lambda it: it["drawing"] == "any-time"
    FIRST_PASS = marked("{key} needs first_pass"), lambda it: it["first_pass"]
    CAPICU = marked("{key} needs capicu"), lambda it: it["capicu"]

    def __init__(self, message: str, test: _Test) -> None:
        self._message, self._test = message, test

    def message(self, key: str, seats: int) -> str:
        return tr(self._message, key=key, seats=seats, most=LOVE_TARGET)

    def is_met(self, seats: int, values: Mapping[str, RuleValue]) -> bool:
        return bool(self._test({**values, "seats": seats}))


class HouseRule(NamedTuple):
    values: Values
    games: Callable[[Game], bool] = lambda game: True
    """Whether a game can change it. Any other has it at the game's default."""
    needs: tuple[Requirement, ...] = ()
    """It is refused unless these are met."""
    idle_without: tuple[Requirement, ...] = ()
    """A record may hold it, but it does nothing unless these are met."""
    bonus: bool = False
    """It pays points of its own, under its key."""
    always_written: bool = False
    """Other rules are left out of a record at their default, so that older releases read it."""


def declare(values: Values, default: RuleValue | None = None, **more: Any) -> Any:
    """A field of `Rules`, with the rest of its `HouseRule`. The default is the first value."""
    rule = HouseRule(values, **more)
    return field(default=values[0] if default is None else default, metadata={"rule": rule})


class Fault(Enum):
    UNKNOWN_RULE = auto()
    BAD_VALUE = auto()
    FIXED_BY_GAME = auto()
    TOO_FEW_TILES = auto()


class RuleRefusedError(RulesError):
    """A house rule that cannot be used. Scripts see the message; players are told the `reason`."""

    def __init__(
        self, message: str, rule: str = "", reason: Requirement | Fault = Fault.BAD_VALUE
    ) -> None:
        super().__init__(message)
        self.rule, self.reason = rule, reason
