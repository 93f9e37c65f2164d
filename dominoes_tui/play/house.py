"""House rules while they are being chosen: which apply, and what is then in force."""

from collections.abc import Mapping
from functools import cache

from ..engine import Rules
from ..engine.games import RuleValue
from ..engine.house_rule import Fault, Requirement, RuleRefusedError
from ..engine.rules import HOUSE_RULES, RULE_VALUES, fixed_in
from ..engine.tiles import tiles_of_set
from ..engine.ways import find_way
from ..language import tr

House = Mapping[str, RuleValue]

# Turning `love` on lowers the target, so a high one does not stand in its way.
_NEEDS = [
    (key, need)
    for key, rule in HOUSE_RULES.items()
    for need in (*rule.needs, *rule.idle_without)
    if need is not Requirement.LOW_TARGET
]


def starting_house(game: str) -> dict[str, RuleValue]:
    """What a new match has unless it is told otherwise. A record's missing rule means less."""
    # With no limit a good player hoards tiles, which is no fun to face.
    return {"extra_draws": 3} if find_way(game).game.name == "sniff" else {}


def starting_rules(game: str, seats: int | None, house: Mapping[str, object]) -> Rules:
    """The rules of a match that a command starts, which are those that setup would give it."""
    rules = Rules.of(game, seats, {**starting_house(game), **house})
    return rules if rules.drawing == "any-time" else Rules.of(game, seats, house)


def usual(game: str, seats: int) -> dict[str, RuleValue]:
    """Every rule as this game or way to play has it."""
    return {**_plain(game, seats), **find_way(game).house_for(seats)}


def most_tiles(seats: int, values: House) -> int:
    """The largest rack that the set of these rules can deal to every seat."""
    return len(tiles_of_set(int(values["set"]), bool(values["double_blank"]))) // seats


def out_of_play(game: str, seats: int, house: House) -> dict[str, RuleRefusedError]:
    """The rules that cannot be changed, given the game and the other rules, and why not."""
    fixed = fixed_in(find_way(game).game)
    now = usual(game, seats) | {key: house[key] for key in house.keys() - fixed}
    now["teams"] = now["teams"] and seats == 4
    refusals = {
        key: RuleRefusedError(need.message(key, seats), key, need)
        for key, need in reversed(_NEEDS)
        if not need.is_met(seats, now)
    }
    if now["chuchazo"]:  # A chuchazo that is already chosen keeps the 0-0 in the set.
        refusals.pop("chuchazo", None)
        refusals["double_blank"] = RuleRefusedError(
            Requirement.DOUBLE_BLANK.message("chuchazo", seats),
            "chuchazo",
            Requirement.DOUBLE_BLANK,
        )
    return refusals | {
        key: RuleRefusedError(tr("{key} is fixed", key=key), key, Fault.FIXED_BY_GAME)
        for key in fixed
    }


def in_force(game: str, seats: int, house: House) -> dict[str, RuleValue]:
    """`house` without the rules that do not apply, and with a way's own such rules turned off."""
    out, plain = out_of_play(game, seats, house), _plain(game, seats)
    own = find_way(game).house_for(seats)
    kept = {key: value for key, value in house.items() if key not in out}
    kept |= {key: plain[key] for key in own if key in out}
    chosen = {**plain, **own, **kept}
    most = most_tiles(seats, chosen)
    return kept | {"hand_size": most} if int(chosen["hand_size"]) > most else kept


@cache
def _plain(game: str, seats: int) -> House:
    rules = Rules.of(find_way(game).game.name, seats)
    return {key: getattr(rules, key) for key in RULE_VALUES}
