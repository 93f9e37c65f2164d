"""House rules while they are being chosen: which apply, and what is then in force."""

from collections.abc import Mapping

from ..engine import Rules
from ..engine.games import RuleValue
from ..engine.rules import RULE_VALUES
from ..engine.tiles import tiles_of_set
from ..engine.ways import find_way

House = Mapping[str, RuleValue]


def usual(game: str, seats: int) -> dict[str, RuleValue]:
    """Every rule as this game or way to play has it."""
    return _plain(game, seats) | find_way(game).house_for(seats)


def most_tiles(seats: int, values: House) -> int:
    """The largest rack that the set of these rules can deal to every seat."""
    return len(tiles_of_set(int(values["set"]), bool(values["double_blank"]))) // seats


def applies(key: str, game: str, seats: int, house: House) -> bool:
    """Whether a house rule can make any difference, given the game and the other rules."""
    return key in _applying(game, seats, house)


def in_force(game: str, seats: int, house: House) -> dict[str, RuleValue]:
    """`house` without the rules that do not apply, and with a way's own such rules turned off."""
    applying, plain = _applying(game, seats, house), _plain(game, seats)
    own = find_way(game).house_for(seats)
    kept = {key: value for key, value in house.items() if key in applying}
    kept |= {key: plain[key] for key in own if key not in applying}
    chosen = {**plain, **own, **kept}
    most = most_tiles(seats, chosen)
    return kept | {"hand_size": most} if int(chosen["hand_size"]) > most else kept


def _plain(game: str, seats: int) -> dict[str, RuleValue]:
    rules = Rules.of(find_way(game).game.name, seats)
    return {key: getattr(rules, key) for key in RULE_VALUES}


def _applying(game: str, seats: int, house: House) -> set[str]:
    free = RULE_VALUES.keys() - find_way(game).game.fixed
    now = usual(game, seats) | {key: house[key] for key in house.keys() & free}
    partners = seats == 4 and now["teams"]
    needs = {
        "teams": seats == 4,
        "lead_after_block": now["next_lead"] == "winner",
        "reserve": now["drawing"] != "never",
        "extra_draws": now["drawing"] == "any-time",
        "tips_at_once": now["spinner"],
        "tips_count": now["spinner"],
        "love": now["hand_scores"] == "one",
        "subtract_own": now["hand_scores"] == "opponents",
        "round_to_five": now["hand_scores"] != "one",
        "first_pass": partners,
        "first_pass_flat": partners and now["first_pass"],
        "all_pass": partners,
        "replay_two": now["hand_scores"] == "one",
        "capicu_equal_ends": now["capicu"],
        # Each rules the other out. A chuchazo that is already chosen keeps the 0-0 in the set.
        "chuchazo": now["double_blank"] or now["chuchazo"],
        "double_blank": not now["chuchazo"],
    }
    return {key for key in free if needs.get(key, True)}
