"""The typed game before a match: its questions, the saved matches and the settings."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from ...engine import Player, Rules
from ...play.house import House, applies
from ...records.history import Summary
from ...records.standings import Standing
from ..grammar import counted, listed
from ..house_rules import HOUSE_RULES, value_words
from ..ways import ABOUT, offer_title

WELCOME = "Dominoes. Type games to hear the games, or help for more."
FIRST_PLAYER = "Player"
FIRST_GAME_NAMES = ("child", "first-game", "childs-first-game", "child's-first-game")
PLAYERS_HELP = (
    "Type 2 to 4 names with commas between them. Partners sit first and third.",
    "For a computer player type its level: beginner, casual, strong, expert or master.",
    "Computer players fill any empty seats.",
)
RULES_HELP = "Type a rule and its value, such as tiles dealt 5. Type usual to undo every change."
HOW_TO_SET = "To change one, type for example settings hints off."
NO_MATCHES = "There are no saved matches."
NO_STANDINGS = "The standings begin when a match has been finished."
DELETED, KEPT = "Deleted.", "Kept."
_SETTINGS = {
    "speech": "Tiles are said like this: 5-2.",
    "preview": "With it, moves tells what each play scores.",
    "tracker": "",
    "hints": "",
    "review": "",
    "bell": "It rings when the computer has played.",
}


def which_game(offer: str) -> str:
    return f"Which game? Enter for {offer_title(offer)}"


def who_plays(players: Sequence[Player]) -> str:
    return f"Who plays? Enter for {listed(map(_player, players))}"


def _player(player: Player) -> str:
    return f"{player.bot} computer {player.name}" if player.bot else player.name


def which_target(target: int) -> str:
    return f"Target? Enter for {target}"


def which_rule(changes: str) -> str:
    return f"House rules: {changes or 'the usual'}. Type rules to hear them, or Enter to deal"


def games() -> Iterator[str]:
    return (f"{offer_title(offer)}. {about.special}" for offer, about in ABOUT.items())


def house_rules(game: str, rules: Rules, house: House) -> Iterator[str]:
    for key, rule in HOUSE_RULES.items():
        if applies(key, game, rules.seats, house):
            yield f"{rule.label}: {value_words(getattr(rules, key), key)}."
    yield f"{RULES_HELP} A rule alone explains it."


def house_rule(key: str, values: range | Sequence[bool | int | str]) -> str:
    if isinstance(values, range):
        choices = f"{values[0]} to {values[-1]}"
    else:
        choices = listed(map(value_words, values), "or")
    return f"{HOUSE_RULES[key].explanation} Choose {choices}."


def setting(name: str, on: bool) -> str:
    return f"{name.capitalize()}: {'on' if on else 'off'}. {_SETTINGS[name]}".strip()


def not_a_setting(names: Iterable[str]) -> str:
    return f"type settings, then {listed(names, 'or')}, then on or off"


def unfinished(match: Summary) -> str:
    return f"Type continue to go on with {match.game}: {match.standing}."


def saved_match(number: int, match: Summary) -> str:
    if match.problem:
        return f"Match {number} cannot be opened: {match.problem}."
    state = "unfinished" if match.winner is None else f"won by {match.side_name(match.winner)}"
    day = datetime.fromtimestamp(match.saved_ns / 1e9)
    return f"Match {number}: {match.game}, {state}. {match.standing}. {day:%B} {day.day}."


def more_matches(number: int | None) -> str:
    more = f" Type matches {number} for more." if number else ""
    return f"Type continue, replay or delete, and a number.{more}"


def really_delete(number: int) -> str:
    return f"Delete match {number} for good? Type yes or no"


def standing(player: Standing) -> str:
    assisted = f", {player.assisted} assisted" if player.assisted else ""
    return f"{player.name} won {player.won} of {player.played}{assisted}."


def no_standing(name: str) -> str:
    return f"No finished match has a player named {name}."


def standing_in_full(player: Standing) -> Iterator[str]:
    yield standing(player)
    yield f"Won {player.hands_won} of {counted(player.hands, 'hand')}."
    if player.points_a_hand is not None:
        yield f"{player.points_a_hand:.1f} points a hand."
    if player.best_play:
        yield f"Best play {counted(player.best_play, 'point')}."
    for rival, _ in (player.beat + player.lost_to).most_common():
        yield f"Against {rival}: won {player.beat[rival]}, lost {player.lost_to[rival]}."
