"""The house rules as they are offered: their names, groups and values."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..engine.games import RuleValue
from ..engine.rules import RULE_VALUES
from ..engine.tiles import SET_NAMES
from ..play.house import House, applies, most_tiles, usual
from .grammar import sentence


class HouseRule(NamedTuple):
    group: str
    label: str
    explanation: str


_GROUPS = {
    "The deal": (
        ("teams", "Partnerships", "The first and third players play the second and fourth."),
        ("set", "Set", "Double-six has 28 tiles; double-nine has 55, up to the 9-9."),
        (
            "double_blank",
            "Double blank",
            "Without the 0-0, three players can share out the whole set.",
        ),
        ("hand_size", "Tiles dealt", "How many tiles each player starts a hand with."),
        ("open_racks", "Open racks", "All tiles lie face up, for teaching. Computers don't look."),
    ),
    "The lead": (
        ("first_lead", "First lead", "The highest double (or tile) opens, or by lot any tile."),
        ("next_lead", "Later leads", "Who opens each later hand. Only 'highest' fixes the tile."),
        ("lead_after_block", "After a block", "Who leads when nobody went out in the last hand."),
    ),
    "Drawing": (
        ("drawing", "Drawing", "When a player may take tiles from the boneyard, and how many."),
        ("reserve", "Reserve", "This many tiles stay in the boneyard and are never drawn."),
        ("extra_draws", "Extra draws", "How often in a hand you may draw although a tile fits."),
    ),
    "Scoring in play": (
        ("spinner", "Spinner", "The first double of a hand takes tiles on all four sides."),
        ("tips_at_once", "Tips open at once", "The spinner's tips open before its sides are met."),
        ("tips_count", "Bare tips count", "An open tip with no tile on it adds to the count."),
        ("claim", "Call your points", "Muggins: the next player may take points you do not call."),
        ("entry", "Points to get in", "Your first score of the match must be at least this."),
        ("finish_hand", "Finish the hand", "The target wins only once the hand is played out."),
    ),
    "The end of a hand": (
        ("hand_scores", "A hand scores", "The opponents' pips, everyone's pips, or one point."),
        ("love", "Win to love", "Once every side has points, all go back to 0."),
        ("block_winner", "A block goes to", "Whose pips are compared when nobody can play."),
        (
            "block_tie",
            "Tied block",
            "Whether the side that led the hand wins a block that is level.",
        ),
        ("replay_two", "Two after a tie", "The hand after one that nobody won scores two points."),
        ("subtract_own", "Subtract own pips", "The winner of a block takes off their own pips."),
        ("round_to_five", "Round to five", "Leftover pips are rounded to the nearest five."),
    ),
    "Bonuses": (
        ("capicu", "Capicú", "For going out with a tile whose two numbers are the two ends."),
        (
            "capicu_equal_ends",
            "Equal ends",
            "When both ends are alike, any tile but a double makes a capicú.",
        ),
        ("key_bone", "Key bone", "For a capicú with the very last tile of both its numbers."),
        ("chuchazo", "Chuchazo", "For going out with the double blank."),
        ("early_hands", "Early hands", "100, 75, 50 and 25 for going out in hands one to four."),
        ("first_pass", "First pass", "For making the next player pass on your side's lead."),
        (
            "first_pass_flat",
            "Flat first pass",
            "The first pass is not doubled after a lead that is not a double.",
        ),
        ("all_pass", "All pass", "For making all three others pass, then laying another tile."),
    ),
}
HOUSE_RULES = {
    key: HouseRule(group, label, explanation)
    for group, rules in _GROUPS.items()
    for key, label, explanation in rules
}
_BONUSES = ("capicu", "key_bone", "chuchazo", "first_pass", "all_pass")
_ROUND = (0, 1, 2, 5, 10, 15, 20, 25, 30, 50, 75, 100)
_VALUE_WORDS: Mapping[str, Mapping[RuleValue, str]] = {
    "set": dict(SET_NAMES.items()),
    "drawing": {"one": "one tile"},
    "extra_draws": {0: "no limit"},
    "entry": {0: "any"},
    "hand_scores": {"opponents": "their pips", "all": "all pips", "one": "one point"},
    "block_winner": {"side": "lightest side", "rack": "lightest rack", "blocker": "blocker v next"},
    "block_tie": {"usual": "no extra rule", "leader": "to the leader"},
    **{key: {0: "none"} for key in _BONUSES},
}


def value_words(value: RuleValue, key: str = "") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _VALUE_WORDS.get(key, {}).get(value, str(value).replace("-", " "))


def options(key: str, seats: int, values: House) -> list[tuple[RuleValue, str]]:
    """The values to choose from. Of a long range, only the round ones and the one in force."""
    offered: Sequence[RuleValue] = RULE_VALUES[key]
    if key == "hand_size":
        offered = offered[: most_tiles(seats, values)]
    elif key == "entry" or key in _BONUSES:
        offered = [value for value in offered if value in (*_ROUND, values[key])]
    return [(value, value_words(value, key)) for value in offered]


def explanation(key: str, value: RuleValue, own: RuleValue) -> str:
    """What a rule does and, once it is changed, what the game or way itself has."""
    usually = "" if value == own else f" Usually {value_words(own, key)}."
    return HOUSE_RULES[key].explanation + usually


def changes(game: str, seats: int, house: House) -> str:
    """How these house rules differ from the game's or way's own, in a line; empty if not at all."""
    own = usual(game, seats)
    return ", ".join(
        rule.label.lower() + ("" if house[key] is True else f": {value_words(house[key], key)}")
        for key, rule in HOUSE_RULES.items()
        if house.get(key, own[key]) != own[key] and applies(key, game, seats, house)
    )


def relabelled(refusal: object) -> str:
    """A refusal of the engine's, with `hand_size` as `tiles dealt`."""

    def label(key: re.Match[str]) -> str:
        return HOUSE_RULES[key[0]].label.lower() if key[0] in HOUSE_RULES else key[0]

    return sentence(re.sub(r"\w+_\w+", label, str(refusal)))
