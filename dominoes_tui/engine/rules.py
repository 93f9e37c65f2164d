"""House rules: what each may be, and the rules in force for one match."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from difflib import get_close_matches
from functools import partial
from typing import Any

from ..language import tr, trc
from .errors import RulesError, quoted
from .games import Game, RuleValue
from .house_rule import Fault, HouseRule, Requirement, RuleRefusedError, Values, declare
from .tiles import SETS, Tile, tiles_of_set
from .ways import CHOICES, WAYS, Way, find_way

SEATS = range(2, 5)
_YES_NO = (False, True)
_written = partial(declare, always_written=True)
_bonus = partial(declare, range(101), games=Game.has_no_count, bonus=True)
_ANY_WAY = {"target", "open_racks"}
"""Changing these leaves a way to play what it was."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Everything that decides how a match is played. Make one with `Rules.of`.

    Each house rule is declared here and nowhere else.
    """

    game: Game
    seats: int
    target: int = _written(range(1, 1001))
    hand_size: int = _written(range(1, len(SETS[max(SETS)]) // 2 + 1))
    first_lead: str = _written(("highest", "lot"))
    next_lead: str = _written(("highest", "lot", "winner", "rotate"))
    drawing: str = _written(
        ("never", "when-stuck", "one", "two", "any-time"), "when-stuck", games=Game.draws
    )
    reserve: int = _written(range(3), games=Game.draws, idle_without=(Requirement.DRAWING,))
    spinner: bool = _written(_YES_NO, games=Game.is_fives)
    tips_at_once: bool = _written(_YES_NO, games=Game.is_fives, needs=(Requirement.SPINNER,))
    tips_count: bool = _written(_YES_NO, games=Game.is_fives, needs=(Requirement.SPINNER,))
    round_to_five: bool = _written(_YES_NO, games=Game.counts_pips, needs=(Requirement.PIPS,))
    subtract_own: bool = _written(
        _YES_NO, games=Game.counts_pips, needs=(Requirement.OPPONENTS_PIPS,)
    )
    teams: bool = _written(_YES_NO, needs=(Requirement.FOUR_PLAYERS,))
    claim: bool = _written(_YES_NO, games=Game.is_fives)
    set: int = declare(tuple(SETS), games=Game.has_no_count)
    extra_draws: int = declare(
        range(11), games=Game.draws, idle_without=(Requirement.DRAWING_AT_WILL,)
    )
    block_winner: str = declare(("side", "rack", "blocker"), games=Game.counts_pips)
    lead_after_block: str = declare(
        ("lot", "winner", "highest"),
        games=Game.counts_pips,
        idle_without=(Requirement.WINNER_LEADS,),
    )
    hand_scores: str = declare(("opponents", "all", "one"), games=Game.has_no_count)
    love: bool = declare(
        _YES_NO, games=Game.has_no_count, needs=(Requirement.ONE_POINT, Requirement.LOW_TARGET)
    )
    capicu: int = _bonus()
    key_bone: int = _bonus()
    chuchazo: int = _bonus(needs=(Requirement.DOUBLE_BLANK,))
    early_hands: bool = declare(_YES_NO, games=Game.has_no_count, bonus=True)
    first_pass: int = _bonus(games=Game.is_block, needs=(Requirement.TEAMS,))
    all_pass: int = _bonus(games=Game.is_block, needs=(Requirement.TEAMS,))
    entry: int = declare(range(51), games=Game.is_fives)
    finish_hand: bool = declare(_YES_NO, games=Game.is_fives)
    open_racks: bool = declare(_YES_NO)
    capicu_equal_ends: bool = declare(
        _YES_NO, games=Game.has_no_count, idle_without=(Requirement.CAPICU,)
    )
    block_tie: str = declare(("usual", "leader"), games=Game.counts_pips)
    first_pass_flat: bool = declare(
        _YES_NO, games=Game.is_block, idle_without=(Requirement.TEAMS, Requirement.FIRST_PASS)
    )
    double_blank: bool = declare((True, False), games=Game.has_no_count)
    replay_two: bool = declare(_YES_NO, games=Game.has_no_count, needs=(Requirement.ONE_POINT,))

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
            if not HOUSE_RULES[key].games(found) and value != getattr(defaults, key):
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

    def _clashes(self) -> Iterator[tuple[str, str, Requirement | Fault]]:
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
        for key, rule in HOUSE_RULES.items():
            for need in rule.needs if values[key] else ():
                if not need.is_met(self.seats, values):
                    yield need.message(key, self.seats), key, need

    def house_rules(self) -> dict[str, RuleValue]:
        """The house rules as a record holds them: most only when not at their default."""
        return {
            key: getattr(self, key)
            for key, rule in HOUSE_RULES.items()
            if rule.always_written or getattr(self, key) != rule.values[0]
        }

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile in play, the lowest numbers first."""
        return tiles_of_set(self.set, self.double_blank)

    @property
    def numbers(self) -> range:
        return range(self.set + 1)

    @property
    def draws_a_turn(self) -> int | None:
        """The most, if there is a limit."""
        return {"one": 1, "two": 2}.get(self.drawing)

    @property
    def sides(self) -> int:
        return 2 if self.teams else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)


HOUSE_RULES: Mapping[str, HouseRule] = {
    each.name: each.metadata["rule"] for each in fields(Rules) if each.metadata
}
RULE_VALUES: Mapping[str, Values] = {key: rule.values for key, rule in HOUSE_RULES.items()}


def fixed_in(game: Game) -> set[str]:
    """The house rules that this game cannot change."""
    return {key for key, rule in HOUSE_RULES.items() if not rule.games(game)}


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


def must_be(key: str, allowed: Values, value: object) -> str:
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
