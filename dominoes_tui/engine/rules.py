"""House rules: what each may be, and the rules in force for one match."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from .errors import RulesError, quoted
from .games import Game, RuleValue, find_game
from .tiles import FULL_SET

SEATS = range(2, 5)
_YES_NO = (False, True)

RULE_VALUES: Mapping[str, range | tuple[RuleValue, ...]] = {
    "target": range(1, 1001),
    "hand_size": range(1, len(FULL_SET) // 2 + 1),
    "first_lead": ("highest", "lot"),
    "next_lead": ("highest", "lot", "winner", "rotate"),
    "drawing": ("never", "when-stuck", "any-time"),
    "reserve": range(3),
    "spinner": _YES_NO,
    "tips_at_once": _YES_NO,
    "tips_count": _YES_NO,
    "round_to_five": _YES_NO,
    "subtract_own": _YES_NO,
    "teams": _YES_NO,
    "claim": _YES_NO,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Everything that decides how a match is played. Make one with `Rules.of`."""

    game: Game
    seats: int
    target: int
    hand_size: int
    first_lead: Literal["highest", "lot"] = "highest"
    next_lead: Literal["highest", "lot", "winner", "rotate"] = "highest"
    drawing: Literal["never", "when-stuck", "any-time"] = "when-stuck"
    reserve: int = 0
    spinner: bool = False
    tips_at_once: bool = False
    tips_count: bool = False
    round_to_five: bool = False
    subtract_own: bool = False
    teams: bool = False
    claim: bool = False

    @staticmethod
    def of(game: str, seats: int = 2, house: Mapping[str, object] | None = None) -> "Rules":
        """A game's defaults for this many players, with `house` rules on top."""
        found = find_game(game)
        if seats not in SEATS:
            raise RulesError(f"a match needs 2 to 4 players, not {seats}")
        values: dict[str, Any] = {
            "target": (seats == 2 and found.two_player_target) or found.targets[0],
            "hand_size": 7 if seats == 2 else 5,
            **found.defaults,
        }
        defaults = Rules(game=found, seats=seats, **values)
        for key, value in (house or {}).items():
            check_value(key, value)
            if key in found.fixed and value != getattr(defaults, key):
                raise RulesError(
                    f"{key} is always {spell(getattr(defaults, key))} in {found.title}"
                )
            values[key] = value
        rules = Rules(game=found, seats=seats, **values)
        rules._check_combination()
        return rules

    def _check_combination(self) -> None:
        if self.hand_size * self.seats > len(FULL_SET):
            raise RulesError(
                f"hand_size {self.hand_size} is too many for {self.seats} players: "
                f"the set has {len(FULL_SET)} tiles"
            )
        for key in ("tips_at_once", "tips_count"):
            if getattr(self, key) and not self.spinner:
                raise RulesError(f"{key} needs a spinner")
        if self.teams and self.seats != 4:
            raise RulesError(f"teams needs four players, not {self.seats}")

    def house_rules(self) -> dict[str, RuleValue]:
        """Every house rule by its key in the record."""
        return {key: getattr(self, key) for key in RULE_VALUES}

    @property
    def sides(self) -> int:
        return 2 if self.teams else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)


def spell(value: RuleValue) -> str:
    """A rule's value as a record or the command line writes it."""
    return str(value).lower()


def check_value(key: str, value: object) -> None:
    """Refuse an unknown rule, or a value that the rule has in no game."""
    if key not in RULE_VALUES:
        raise RulesError(f"unknown rule {quoted(key)}: the rules are {', '.join(RULE_VALUES)}")
    allowed = RULE_VALUES[key]
    # True == 1 in Python, so the type is checked as well as the value.
    if type(value) is not type(allowed[0]) or value not in allowed:
        if isinstance(allowed, range):
            choices = f"a whole number from {allowed[0]} to {allowed[-1]}"
        else:
            choices = " or ".join(map(spell, allowed))
        raise RulesError(f"{key} must be {choices}, not {quoted(value)}")
