"""House rules: what each may be, and the rules in force for one match."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..language import tr, trc
from .errors import RulesError, quoted
from .games import Game, RuleValue
from .refusals import REFUSED_WITHOUT, Fault, Need, RuleRefusedError
from .tiles import SETS, Tile, tiles_of_set
from .ways import CHOICES, WAYS, Way, find_way

SEATS = range(2, 5)
_YES_NO = (False, True)
_BONUS = range(101)
_ANY_WAY = {"target", "open_racks"}
"""Changing these leaves a way to play what it was."""

# The first value of each is its default, which a record leaves out so that older releases read it.
_LATER_RULES: Mapping[str, range | tuple[RuleValue, ...]] = {
    "set": tuple(SETS),
    "extra_draws": range(11),
    "block_winner": ("side", "rack", "blocker"),
    "lead_after_block": ("lot", "winner", "highest"),
    "hand_scores": ("opponents", "all", "one"),
    "love": _YES_NO,
    "capicu": _BONUS,
    "key_bone": _BONUS,
    "chuchazo": _BONUS,
    "early_hands": _YES_NO,
    "first_pass": _BONUS,
    "all_pass": _BONUS,
    "entry": range(51),
    "finish_hand": _YES_NO,
    "open_racks": _YES_NO,
    "capicu_equal_ends": _YES_NO,
    "block_tie": ("usual", "leader"),
    "first_pass_flat": _YES_NO,
    "double_blank": (True, False),
    "replay_two": _YES_NO,
}
RULE_VALUES: Mapping[str, range | tuple[RuleValue, ...]] = {
    "target": range(1, 1001),
    "hand_size": range(1, len(SETS[max(SETS)]) // 2 + 1),
    "first_lead": ("highest", "lot"),
    "next_lead": ("highest", "lot", "winner", "rotate"),
    "drawing": ("never", "when-stuck", "one", "any-time"),
    "reserve": range(3),
    "spinner": _YES_NO,
    "tips_at_once": _YES_NO,
    "tips_count": _YES_NO,
    "round_to_five": _YES_NO,
    "subtract_own": _YES_NO,
    "teams": _YES_NO,
    "claim": _YES_NO,
    **_LATER_RULES,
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
    drawing: Literal["never", "when-stuck", "one", "any-time"] = "when-stuck"
    reserve: int = 0
    spinner: bool = False
    tips_at_once: bool = False
    tips_count: bool = False
    round_to_five: bool = False
    subtract_own: bool = False
    teams: bool = False
    claim: bool = False
    set: int = 6
    extra_draws: int = 0
    block_winner: Literal["side", "rack", "blocker"] = "side"
    lead_after_block: Literal["lot", "winner", "highest"] = "lot"
    hand_scores: Literal["opponents", "all", "one"] = "opponents"
    love: bool = False
    capicu: int = 0
    key_bone: int = 0
    chuchazo: int = 0
    early_hands: bool = False
    first_pass: int = 0
    all_pass: int = 0
    entry: int = 0
    finish_hand: bool = False
    open_racks: bool = False
    capicu_equal_ends: bool = False
    block_tie: Literal["usual", "leader"] = "usual"
    first_pass_flat: bool = False
    double_blank: bool = True
    replay_two: bool = False

    @staticmethod
    def of(
        game: str, seats: int | None = None, house: Mapping[str, object] | None = None
    ) -> "Rules":
        """A game or way to play, with `house` rules on top.

        Without `seats`, a game is for two and a way to play for its usual number.
        """
        way = find_way(game)
        found = way.game
        seats = way.seats if seats is None else seats
        if seats not in SEATS:
            raise RulesError(tr("a match needs 2 to 4 players, not {seats}", seats=seats))
        values: dict[str, Any] = {
            "target": (seats == 2 and found.two_player_target) or found.targets[0],
            "hand_size": 7 if seats == 2 else 5,
            **found.defaults,
            **way.house_for(seats),
        }
        defaults = Rules(game=found, seats=seats, **values)
        for key, value in (house or {}).items():
            check_value(key, value)
            if key in found.fixed and value != getattr(defaults, key):
                always = tr(
                    "{key} is always {value} in {game}",
                    key=key,
                    value=spell(getattr(defaults, key)),
                    game=trc("game", way.title),
                )
                raise RuleRefusedError(always, key, Fault.FIXED_BY_GAME)
            values[key] = value
        if values.get("chuchazo") and "double_blank" not in (house or {}):
            values["double_blank"] = True  # Asking for a chuchazo keeps the 0-0 in any way to play.
        rules = Rules(game=found, seats=seats, **values)
        for clash, rule, reason in rules._clashes():
            in_way = tr("in {game}, {error}", game=trc("game", way.title), error=clash)
            raise RuleRefusedError(in_way if way.house else clash, rule, reason)
        return rules

    def _clashes(self) -> Iterator[tuple[str, str, Need | Fault]]:
        """Each rule that the others forbid, as a message, the rule's key and the reason."""
        if self.hand_size * self.seats > len(self.tiles):
            too_many = tr(
                "hand_size {size} is too many for {seats} players: the set has {tiles} tiles",
                size=self.hand_size,
                seats=self.seats,
                tiles=len(self.tiles),
            )
            yield too_many, "hand_size", Fault.TOO_FEW_TILES
        values = {key: getattr(self, key) for key in RULE_VALUES}
        for key, need in REFUSED_WITHOUT:
            if values[key] and not need.is_met(self.seats, values):
                yield need.message(key, self.seats), key, need

    def house_rules(self) -> dict[str, RuleValue]:
        """The house rules as a record holds them: a later rule only when not at its default."""
        values = {key: getattr(self, key) for key in RULE_VALUES}
        return {
            key: value
            for key, value in values.items()
            if key not in _LATER_RULES or value != _LATER_RULES[key][0]
        }

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile in play, the lowest numbers first."""
        return tiles_of_set(self.set, self.double_blank)

    @property
    def numbers(self) -> range:
        return range(self.set + 1)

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
        unknown = tr(
            "unknown rule {text}: the nearest are {keys}",
            text=quoted(key),
            keys=", ".join(_nearest_rules(key)),
        )
        raise RuleRefusedError(unknown, key, Fault.UNKNOWN_RULE)
    allowed = RULE_VALUES[key]
    # True == 1 in Python, so the type is checked as well as the value.
    if type(value) is not type(allowed[0]) or value not in allowed:
        raise RuleRefusedError(must_be(key, allowed, value), key, Fault.BAD_VALUE)


def must_be(key: str, allowed: range | tuple[RuleValue, ...], value: object) -> str:
    """The message for a rule or a setting whose value is none of those allowed."""
    if isinstance(allowed, range):
        return tr(
            "{key} must be a whole number from {low} to {high}, not {value}",
            key=key,
            low=allowed[0],
            high=allowed[-1],
            value=quoted(value),
        )
    # Translators: between each two of the values, as in "felt or light or contrast".
    choices = trc("between values", " or ").join(map(spell, allowed))
    return tr("{key} must be {choices}, not {value}", key=key, choices=choices, value=quoted(value))


def _nearest_rules(unknown: str) -> list[str]:
    from difflib import get_close_matches  # Only a mistake should pay for the import.

    return get_close_matches(str(unknown)[:40], RULE_VALUES, n=3, cutoff=0)


def way_of(rules: Rules) -> Way:
    """The way to play that these rules match or plainly build on, or else their game."""

    def changes(way: Way) -> int:
        usual = {key: getattr(plain, key) for key in RULE_VALUES} | way.house_for(rules.seats)
        # A match saved before a way was corrected keeps its name, so it is held to the old rules.
        if rules.double_blank and not rules.capicu_equal_ends:
            usual |= way.before_correction
        return sum(getattr(rules, key) != usual[key] for key in usual.keys() - _ANY_WAY)

    plain, game = Rules.of(rules.game.name, rules.seats), CHOICES[rules.game.name]
    nearest = min(
        (way for way in WAYS.values() if way.game == rules.game), key=changes, default=game
    )
    return nearest if 2 * changes(nearest) < changes(game) else game
