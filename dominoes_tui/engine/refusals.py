"""Why a house rule is refused, and which rules depend on which."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from ..language import marked, tr
from .errors import RulesError
from .games import RuleValue

LOVE_TARGET = 10
"""The highest target under `love`."""


class Need(Enum):
    """What one rule can ask of the others. Each value is the message when it is not met."""

    # Translators: here and below, keep the keys and values of rules, which are typed in English.
    FOUR_PLAYERS = marked("{key} needs four players, not {seats}")
    TEAMS = marked("{key} needs teams")
    SPINNER = marked("{key} needs a spinner")
    OPPONENTS_PIPS = marked("{key} needs hand_scores opponents")
    PIPS = marked("{key} needs hand_scores opponents or all")
    ONE_POINT = marked("{key} needs hand_scores one")
    LOW_TARGET = marked("{key} needs a target of {most} or less")
    DOUBLE_BLANK = marked("{key} needs double_blank")
    WINNER_LEADS = marked("{key} needs next_lead winner")
    DRAWING = marked("{key} needs drawing")
    DRAWING_AT_WILL = marked("{key} needs drawing any-time")
    FIRST_PASS = marked("{key} needs first_pass")
    CAPICU = marked("{key} needs capicu")

    def message(self, key: str, seats: int) -> str:
        return tr(self.value, key=key, seats=seats, most=LOVE_TARGET)

    def is_met(self, seats: int, values: Mapping[str, RuleValue]) -> bool:
        return seats == 4 if self is Need.FOUR_PLAYERS else bool(_TESTS[self](values))


_TESTS: Mapping[Need, Callable[[Mapping[str, RuleValue]], RuleValue]] = {
    Need.TEAMS: lambda rules: rules["teams"],
    Need.SPINNER: lambda rules: rules["spinner"],
    Need.OPPONENTS_PIPS: lambda rules: rules["hand_scores"] == "opponents",
    Need.PIPS: lambda rules: rules["hand_scores"] != "one",
    Need.ONE_POINT: lambda rules: rules["hand_scores"] == "one",
    Need.LOW_TARGET: lambda rules: int(rules["target"]) <= LOVE_TARGET,
    Need.DOUBLE_BLANK: lambda rules: rules["double_blank"],
    Need.WINNER_LEADS: lambda rules: rules["next_lead"] == "winner",
    Need.DRAWING: lambda rules: rules["drawing"] != "never",
    Need.DRAWING_AT_WILL: lambda rules: rules["drawing"] == "any-time",
    Need.FIRST_PASS: lambda rules: rules["first_pass"],
    Need.CAPICU: lambda rules: rules["capicu"],
}
REFUSED_WITHOUT = (
    ("teams", Need.FOUR_PLAYERS),
    ("tips_at_once", Need.SPINNER),
    ("tips_count", Need.SPINNER),
    ("subtract_own", Need.OPPONENTS_PIPS),
    ("round_to_five", Need.PIPS),
    ("love", Need.ONE_POINT),
    ("love", Need.LOW_TARGET),
    ("first_pass", Need.TEAMS),
    ("all_pass", Need.TEAMS),
    ("chuchazo", Need.DOUBLE_BLANK),
    ("replay_two", Need.ONE_POINT),
)
"""Rules that cannot be turned on unless their need is met."""
IDLE_WITHOUT = (
    ("lead_after_block", Need.WINNER_LEADS),
    ("reserve", Need.DRAWING),
    ("extra_draws", Need.DRAWING_AT_WILL),
    ("first_pass_flat", Need.TEAMS),
    ("first_pass_flat", Need.FIRST_PASS),
    ("capicu_equal_ends", Need.CAPICU),
)
"""Rules that a record may hold, but that do nothing unless their need is met."""


class Fault(Enum):
    UNKNOWN_RULE = auto()
    BAD_VALUE = auto()
    FIXED_BY_GAME = auto()
    TOO_FEW_TILES = auto()


class RuleRefusedError(RulesError):
    """A house rule that cannot be used. Scripts see the message; players are told the `reason`."""

    def __init__(
        self, message: str, rule: str = "", reason: Need | Fault = Fault.BAD_VALUE
    ) -> None:
        super().__init__(message)
        self.rule, self.reason = rule, reason
