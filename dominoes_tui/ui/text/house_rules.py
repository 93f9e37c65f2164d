"""The house rules as setup offers them."""

from collections.abc import Mapping
from typing import NamedTuple

from ...engine import Rules
from ...engine.games import RuleValue
from ...engine.rules import RULE_VALUES


class HouseRule(NamedTuple):
    label: str
    explanation: str


HOUSE_RULES = {
    "teams": HouseRule("Partnerships", "The first and third players play the second and fourth."),
    "hand_size": HouseRule("Tiles dealt", "How many tiles each player starts a hand with."),
    "first_lead": HouseRule(
        "First lead", "The highest double (or else tile) opens, or by lot any tile does."
    ),
    "next_lead": HouseRule(
        "Later leads", "Who opens each hand after the first. Only 'highest' fixes the tile."
    ),
    "drawing": HouseRule("Drawing", "When a player may take a tile from the boneyard."),
    "reserve": HouseRule("Reserve", "This many tiles stay in the boneyard and are never drawn."),
    "spinner": HouseRule("Spinner", "The first double of a hand takes tiles on all four sides."),
    "tips_at_once": HouseRule(
        "Tips open at once", "The spinner's tips need not wait until both its sides are covered."
    ),
    "tips_count": HouseRule("Bare tips count", "An open tip with no tile on it adds to the count."),
    "round_to_five": HouseRule("Round to five", "Leftover pips are rounded to the nearest five."),
    "subtract_own": HouseRule(
        "Subtract own pips", "The winner of a blocked hand takes their own pips off the score."
    ),
    "claim": HouseRule(
        "Call your points", "Muggins: points you do not call can be taken by the next player."
    ),
}


def value_words(value: RuleValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).replace("-", " ")


def applies(key: str, game: str, seats: int, house: Mapping[str, RuleValue]) -> bool:
    """Whether a house rule can make any difference, given the game and the other rules."""
    usual = Rules.of(game, seats)
    if key not in RULE_VALUES or key in usual.game.fixed:
        return False
    if key in ("tips_at_once", "tips_count"):
        return bool(house.get("spinner", usual.spinner))
    if key == "reserve":
        return house.get("drawing", usual.drawing) != "never"
    return key != "teams" or seats == 4


def in_force(game: str, seats: int, house: Mapping[str, RuleValue]) -> dict[str, RuleValue]:
    return {key: value for key, value in house.items() if applies(key, game, seats, house)}


def changes(game: str, seats: int, house: Mapping[str, RuleValue]) -> str:
    """How these house rules differ from the game's own, in a line; empty if they do not."""
    usual = Rules.of(game, seats).house_rules()
    return ", ".join(
        rule.label.lower() + ("" if house[key] is True else f": {value_words(house[key])}")
        for key, rule in HOUSE_RULES.items()
        if house.get(key, usual[key]) != usual[key]
    )
