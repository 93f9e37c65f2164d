"""What the typed game says about itself: its commands, its refusals and its saves."""

from collections.abc import Collection, Iterator

from ...engine import Rules
from ...engine.errors import quoted
from ...play.scene import Scene
from ..grammar import listed

COMMANDS = {
    "show": "your tiles. Show 5 gives those with a 5.",
    "rack": "your tiles, except at a hand-over.",
    "ends": "each open end, by name, and the count.",
    "moves": "the moves you can make now.",
    "score": "the score and the target.",
    "table": "the ends, everyone's number of tiles and the score, all at once.",
    "line": "every tile on the table, from left to right.",
    "boneyard": "how many tiles each player and the boneyard have.",
    "history": "this hand's turns, the latest first. History 3 gives the last three.",
    "tracker": "who lacks what, and how many of each number are unseen. Tracker 5 names the fives.",
    "racks": "everyone's tiles, once the hand has ended.",
    "sheet": "the score of each hand, the latest first. Sheet 2 gives all of hand 2.",
    "export": "writes the score sheet to a text file.",
    "dig": "draws until a tile fits.",
    "hint": "the coach's move, and why. Hint all ranks the other moves.",
    "sort": "orders your tiles: sort number, sort weight or sort dealt.",
    "undo": "takes back the last tile.",
    "review": "the coach on the last finished hand. Also review 2, or review all.",
    "next": "goes on: to the next hand or puzzle, or in a replay to the next move.",
    "back": "goes back one move.",
    "hand": "goes to a hand, as in hand 3.",
    "result": "goes to the end of this hand.",
    "rematch": "starts the same match again, with new deals.",
    "new": "leaves this match, saved, and sets up another.",
    "rules": "the rules in force.",
    "start": "starts a match like the last one, with no questions.",
    "continue": "goes on with the latest unfinished match. Continue 2 takes match 2 of the list.",
    "learn": "the lesson, in short parts. Learn 3 starts at the third.",
    "skip": "goes on to the next one.",
    "usual": "puts every house rule back.",
    "games": "each game and way to play.",
    "matches": "your saved matches, five at a time. Matches 6 starts at the sixth.",
    "replay": "steps through a saved match, as in replay 2.",
    "delete": "deletes a saved match, as in delete 2.",
    "standings": "each player's wins. Add a name for more.",
    "puzzles": "your own mistakes to put right, then fresh puzzles. Add a name for someone else's.",
    "theme": "lists the kinds of puzzle. Theme block gives only that kind.",
    "daily": "today's deal, the same for everybody, against the expert.",
    "progress": "your rating, accuracy and mistakes. Add a name for someone else's.",
    "game": "your progress in another game, as in game block.",
    "player": "somebody else's progress, as in player Ann.",
    "deals": "how tiles are shuffled, and what you have been dealt beside chance.",
    "grade": "has the coach grade all your matches, which takes a second or two each.",
    "settings": "the settings. To change one, type for example settings hints off.",
    "speech": "switches tiles between figures and words, which some voices read better.",
    "repeat": "the last thing said.",
    "help": "the commands. Help and a command says what it does.",
    "done": "leaves the replay, the lesson or your progress.",
    "quit": "leaves. Every move is saved.",
}
FIRST_TIME = (
    "Dominoes. Type games to hear the games, or help at any time. "
    "Type speech to have tiles written as words."
)
MORE = "Press Enter for more"
REVIEWING = "Working out the review."
DIG = "You can type dig to draw until a tile fits."
HOW_TO_SORT = "type sort number, sort weight or sort dealt"
NOT_OVER = "this match is not over"


def moves_help(rules: Rules) -> list[str]:
    lines = ["To lay a tile, type its numbers, such as 52. You may add an end: 52 on the 5."]
    if rules.drawing != "never":
        lines.append("Draw takes one tile. Dig draws until a tile fits.")
    if rules.claim:
        lines.append("Call points as you lay: 52 call 10. Muggins takes the points just missed.")
    return lines


def help_on(commands: Collection[str], topic: str) -> Iterator[str]:
    if topic in commands:
        yield f"{topic.capitalize()}: {COMMANDS[topic]}"
    elif topic == "all":
        yield from (f"{name.capitalize()}: {COMMANDS[name]}" for name in commands)
    else:
        yield f"Commands: {listed(commands)}."
        yield "Type help and a command to hear what it does, or help all."


def not_understood(line: str, commands: Collection[str]) -> str:
    from difflib import get_close_matches  # Only a mistake should pay for the import.

    near = get_close_matches(line.lower()[:20], commands, n=1, cutoff=0.7)
    advice = f"Did you mean {near[0]}?" if near else "Type help for the commands."
    return f"{quoted(line)} is not understood. {advice}"


def not_among(typed: str, what: str, allowed: range) -> str:
    if not allowed:
        return f"there is no {what} yet"
    between = f"from {allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else f"{allowed[0]} only"
    return f"{quoted(typed)} is not a {what} here: choose {between}"


def no_next_hand(scene: Scene) -> str:
    return "the match is over" if scene.ended else "this hand is not over"


def win_chance(percent: str) -> str:
    return f"Win chance {percent}."


def turned_off(setting: str) -> str:
    return f"that is turned off: type settings {setting} on"


def replay_place(hand: int, hands: int, move: int, moves: int) -> str:
    return f"Hand {hand} of {hands}, move {move} of {moves}."


REPLAY_PROMPT = "Replay"
REPLAY_HELP = "Press Enter for the next move."
REPLAY_START, REPLAY_END = "this is the first deal", "this is the end of the record"
