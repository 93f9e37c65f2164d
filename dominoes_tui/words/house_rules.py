"""The house rules as they are offered: their names, groups and values, and why one is refused."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from ..engine import DominoesError
from ..engine.errors import quoted
from ..engine.games import RuleValue
from ..engine.house_rule import LOVE_TARGET, Fault, Requirement, RuleRefusedError
from ..engine.rules import HOUSE_RULES, RULE_VALUES
from ..language import folded, marked, tr, trc
from ..play.house import House, most_tiles
from .grammar import either, listed, series


class BonusWords(NamedTuple):
    name: str
    """As the sheet has it."""
    shout: str
    paid: str
    """The points, named in a sentence."""


class RuleWords(NamedTuple):
    """The words are marked: pass each through `tr`."""

    label: str
    explanation: str
    bonus: BonusWords | None = None
    in_force: str = ""
    """A bonus's sentence in the rules of a match. Other rules are woven into words/rulebook.py."""


GROUPS = {
    marked("The deal"): {
        "teams": RuleWords(
            marked("Partnerships"),
            marked("The first and third players play the second and fourth."),
        ),
        "set": RuleWords(
            marked("Set"),
            marked("Double-six has 28 tiles; double-nine has 55, up to the 9-9."),
        ),
        "double_blank": RuleWords(
            marked("Double blank"),
            marked("Without the 0-0, three players can share out the whole set."),
        ),
        "hand_size": RuleWords(
            marked("Tiles dealt"),
            marked("How many tiles each player starts a hand with."),
        ),
        "open_racks": RuleWords(
            marked("Open racks"),
            marked("All tiles lie face up, for teaching. Computers don't look."),
        ),
    },
    marked("The lead"): {
        "first_lead": RuleWords(
            marked("First lead"),
            marked("The highest double (or tile) opens, or by lot any tile."),
        ),
        "next_lead": RuleWords(
            marked("Later leads"),
            marked("Who opens each later hand. Only 'highest' fixes the tile."),
        ),
        "lead_after_block": RuleWords(
            marked("After a block"),
            marked("Who leads when nobody went out in the last hand."),
        ),
    },
    marked("Drawing"): {
        "drawing": RuleWords(
            marked("Drawing"),
            marked("When a player may take tiles from the boneyard, and how many."),
        ),
        "reserve": RuleWords(
            marked("Reserve"),
            marked("This many tiles stay in the boneyard and are never drawn."),
        ),
        "extra_draws": RuleWords(
            marked("Extra draws"),
            marked("How often in a hand you may draw although a tile fits."),
        ),
    },
    marked("Scoring in play"): {
        "spinner": RuleWords(
            marked("Spinner"),
            marked("The first double of a hand takes tiles on all four sides."),
        ),
        "tips_at_once": RuleWords(
            marked("Tips open at once"),
            marked("The spinner's tips open before its sides are met."),
        ),
        "tips_count": RuleWords(
            marked("Bare tips count"),
            marked("An open tip with no tile on it adds to the count."),
        ),
        "claim": RuleWords(
            marked("Call your points"),
            marked("Muggins: the next player may take points you do not call."),
        ),
        "entry": RuleWords(
            marked("Points to get in"),
            marked("Your first score of the match must be at least this."),
        ),
        "finish_hand": RuleWords(
            marked("Finish the hand"),
            marked("The target wins only once the hand is played out."),
        ),
    },
    marked("The end of a hand"): {
        "hand_scores": RuleWords(
            marked("A hand scores"),
            marked("The opponents' pips, everyone's pips, or one point."),
        ),
        "love": RuleWords(
            marked("Win to love"), marked("Once every side has points, all go back to 0.")
        ),
        "block_winner": RuleWords(
            marked("A block goes to"),
            marked("Whose pips are compared when nobody can play."),
        ),
        "block_tie": RuleWords(
            marked("Tied block"),
            marked("Whether the side that led the hand wins a block that is level."),
        ),
        "replay_two": RuleWords(
            marked("Two after a tie"),
            marked("The hand after one that nobody won scores two points."),
        ),
        "subtract_own": RuleWords(
            marked("Subtract own pips"),
            marked("The winner of a block takes off their own pips."),
        ),
        "round_to_five": RuleWords(
            marked("Round to five"),
            marked("Leftover pips are rounded to the nearest five."),
        ),
    },
    marked("Bonuses"): {
        "capicu": RuleWords(
            marked("Capicú"),
            marked("For going out with a tile whose two numbers are the two ends."),
            BonusWords(marked("capicú"), marked("¡Capicú!"), marked("{points} for the capicú")),
            marked(
                "Capicú, going out with a tile whose two different numbers are those of the two "
                "ends, adds {points}."
            ),
        ),
        "capicu_equal_ends": RuleWords(
            marked("Equal ends"),
            marked("When both ends are alike, any tile but a double makes a capicú."),
            in_force=marked(
                "So does going out with any tile but a double when both ends show one number."
            ),
        ),
        "key_bone": RuleWords(
            marked("Key bone"),
            marked("For a capicú with the very last tile of both its numbers."),
            BonusWords(
                marked("key bone"), marked("Key bone!"), marked("{points} for the key bone")
            ),
            marked(
                "The key bone, going out with a tile whose two different numbers are those of the "
                "two ends when every other tile with either number is down, adds {points}."
            ),
        ),
        "chuchazo": RuleWords(
            marked("Chuchazo"),
            marked("For going out with the double blank."),
            BonusWords(
                marked("chuchazo"), marked("¡Chuchazo!"), marked("{points} for the chuchazo")
            ),
            marked("Chuchazo, going out with 0-0, adds {points}."),
        ),
        "early_hands": RuleWords(
            marked("Early hands"),
            marked("100, 75, 50 and 25 for going out in hands one to four."),
            BonusWords(
                marked("early hand"), marked("¡Premio!"), marked("{points} for the early hand")
            ),
            marked("Going out in the first four hands adds 100, 75, 50 and 25."),
        ),
        "first_pass": RuleWords(
            marked("First pass"),
            marked("For making the next player pass on your side's lead."),
            BonusWords(
                marked("first pass"),
                marked("¡Pase de salida!"),
                marked("{points} for the first pass"),
            ),
            marked(
                "Pase de salida: if the next player passes on the lead and the leader's partner "
                "then lays a tile, that scores {points}."
            ),
        ),
        "first_pass_flat": RuleWords(
            marked("Flat first pass"),
            marked("The first pass is not doubled after a lead that is not a double."),
        ),
        "all_pass": RuleWords(
            marked("All pass"),
            marked("For making all three others pass, then laying another tile."),
            BonusWords(
                marked("all pass"), marked("¡Pase corrido!"), marked("{points} for the all pass")
            ),
            marked(
                "Pase corrido: if all three others pass on your tile, "
                "your next one scores {points}."
            ),
        ),
    },
}
RULE_WORDS = {key: words for group in GROUPS.values() for key, words in group.items()}
BONUSES = {key: words.bonus for key, words in RULE_WORDS.items() if words.bonus}
_ROUND = (0, 1, 2, 5, 10, 15, 20, 25, 30, 50, 75, 100)
_REFUSALS = {
    Fault.FIXED_BY_GAME: marked("{rule} cannot be changed in this game."),
    Fault.TOO_FEW_TILES: marked("The set has too few tiles to deal so many to each player."),
    Requirement.FOUR_PLAYERS: marked("Partnerships need four players."),
    Requirement.TEAMS: marked("{rule} needs partnerships."),
    Requirement.SPINNER: marked("{rule} needs a spinner."),
    Requirement.OPPONENTS_PIPS: marked("{rule} needs a hand to score the opponents' pips."),
    Requirement.PIPS: marked("{rule} needs a hand to score pips."),
    Requirement.ONE_POINT: marked("{rule} needs a hand to score one point."),
    Requirement.LOW_TARGET: marked("{rule} needs a target of {most} or less."),
    Requirement.DOUBLE_BLANK: marked("{rule} needs the double blank."),
    Requirement.WINNER_LEADS: marked("{rule} matters only when the winner leads."),
    Requirement.DRAWING: marked("{rule} matters only with drawing."),
    Requirement.DRAWING_AT_WILL: marked("{rule} matters only when you may draw at any time."),
    Requirement.FIRST_PASS: marked("{rule} matters only with a bonus for the first pass."),
    Requirement.CAPICU: marked("{rule} matters only with a bonus for a capicú."),
}


def rule_label(key: str) -> str:
    return tr(RULE_WORDS[key].label) if key in RULE_WORDS else tr("Target")


def value_words(key: str, value: RuleValue) -> str:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    return _named_values(key).get(value, str(value))


def _named_values(key: str) -> dict[RuleValue, str]:
    match key:
        case "set":
            return {6: tr("double-six"), 9: tr("double-nine")}
        case "first_lead" | "next_lead" | "lead_after_block":
            return {
                "highest": trc("who leads", "highest"),
                "lot": trc("who leads", "lot"),
                "winner": trc("who leads", "winner"),
                "rotate": trc("who leads", "rotate"),
            }
        case "drawing":
            return {
                "never": trc("drawing", "never"),
                "when-stuck": trc("drawing", "when stuck"),
                "one": trc("drawing", "one tile"),
                "two": trc("drawing", "two tiles"),
                "any-time": trc("drawing", "any time"),
            }
        case "hand_scores":
            return {"opponents": tr("their pips"), "all": tr("all pips"), "one": tr("one point")}
        case "block_winner":
            return {
                "side": tr("lightest side"),
                "rack": tr("lightest rack"),
                # Translators: whoever laid the last tile compares racks with the next player.
                "blocker": tr("blocker v next"),
            }
        case "block_tie":
            return {"usual": tr("no extra rule"), "leader": tr("to the leader")}
        case "extra_draws":
            return {0: tr("no limit")}
        case "entry":
            return {0: trc("points to get in", "any")}
    return {0: trc("bonus", "none")} if HOUSE_RULES[key].bonus else {}


def options(key: str, seats: int, values: House) -> list[tuple[RuleValue, str]]:
    """The values to choose from. Of a long range, only the round ones and the one in force."""
    offered: Sequence[RuleValue] = RULE_VALUES[key]
    if key == "hand_size":
        offered = offered[: most_tiles(seats, values)]
    elif len(offered) > len(_ROUND):
        offered = [value for value in offered if value in (*_ROUND, values[key])]
    return [(value, value_words(key, value)) for value in offered]


def allowed_values(key: str) -> str:
    values = RULE_VALUES[key]
    if isinstance(values, range):
        return tr("Choose a whole number from {low} to {high}.", low=values[0], high=values[-1])
    return tr("Choose {values}.", values=either(value_words(key, value) for value in values))


def explanation(key: str, value: RuleValue, usual: RuleValue) -> str:
    """What a rule does and, once it is changed, what the game or way itself has."""
    does = tr(RULE_WORDS[key].explanation)
    if value == usual:
        return does
    return " ".join((does, tr("Usually {value}.", value=value_words(key, usual))))


def rule_and_value(key: str, value: RuleValue) -> str:
    return tr("{rule}: {value}", rule=rule_label(key), value=value_words(key, value))


def rules_and_values(house: House) -> str:
    return series(rule_and_value(key, house[key]) for key in RULE_WORDS if key in house)


def _nearest_labels(typed: str) -> list[str]:
    """The three rules whose label or key is most like this."""

    def likeness(key: str) -> float:
        names = key, folded(rule_label(key)).replace(" ", "_")
        return max(SequenceMatcher(None, name, typed[:40]).ratio() for name in names)

    return [*map(rule_label, sorted(RULE_VALUES, key=likeness, reverse=True)[:3])]


def refusal(error: DominoesError) -> str:
    """What setup says of a choice that is refused, with each rule under its label."""
    if not isinstance(error, RuleRefusedError):
        return error.sentence
    if error.reason is Fault.UNKNOWN_RULE:
        return tr(
            "There is no rule {typed}. The nearest are {rules}.",
            typed=quoted(error.rule),
            rules=listed(_nearest_labels(error.rule)),
        )
    if error.reason is Fault.BAD_VALUE:
        bad = tr("{rule} cannot be that.", rule=rule_label(error.rule))
        return " ".join((bad, allowed_values(error.rule)))
    return tr(_REFUSALS[error.reason], rule=rule_label(error.rule), most=LOVE_TARGET)
