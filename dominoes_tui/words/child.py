"""Hints for a child: short, in words a six-year-old knows, and with no figures."""

from collections.abc import Sequence

from ..coach.grading import Hint
from ..coach.reasons import FactKind
from ..engine import Action, Play, Tile, View
from .grammar import Note

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_WHY = {
    FactKind.WINS: "You will win the game!",
    FactKind.GOES_OUT: "Then all your tiles are gone!",
    FactKind.SCORES: "It gets you more points.",
    FactKind.CLOSES: "Then no one can go, and you count your dots.",
    FactKind.KEEPS_OPEN: "Then the game can go on.",
    FactKind.SHUTS_OUT: "Then {who} has nothing that fits.",
    FactKind.LETS_PARTNER_IN: "It helps your friend {who}.",
    FactKind.FEWER_SCORERS: "It makes it hard for {who} to get points.",
    FactKind.LEAVES_LACK: "It makes it hard for {who} to go.",
    FactKind.SPARES_PARTNER: "It helps your friend {who}.",
    FactKind.OWN_END: "It keeps a place just for you.",
    FactKind.SHEDS_DOUBLE: "Both sides are the same, so it is hard to use later.",
    FactKind.FOLLOW_UPS: "Then more of your tiles will fit.",
    FactKind.PARTNERS_NUMBER: "It helps your friend {who}.",
    FactKind.KEEPS_REPEATER: "Then you keep a good tile for later.",
    FactKind.SHEDS_PIPS: "It is good to use up big tiles first.",
    FactKind.FEWER_ANSWERS: "It makes it hard for {who} to go.",
    FactKind.KEEPS_TURN: "Then you have more to pick from.",
    FactKind.STAYS_LIGHT: "You do not need a new tile.",
}


def dots(number: int) -> str:
    return "one dot" if number == 1 else f"{_NUMBERS[number]} dots"


def tile_by_dots(tile: Tile) -> str:
    if tile.is_double:
        return f"tile with {dots(tile.high)} on both sides"
    return f"tile with {dots(tile.high)} and {dots(tile.low)}"


def childs_hint(view: View, names: Sequence[str], hint: Hint) -> Note:
    move = hint.move
    if move is Action.PASS:
        return Note("You miss a turn", "Nothing fits. That is all right!")
    if not isinstance(move, Play):
        return Note("Take a new tile", _why(view, names, hint) if view.plays else "Nothing fits.")
    where = "You go first."
    if end := view.line.open_end(move.end):
        where = f"Put it on the end with {dots(end.number)}."
    text = f"Find your {tile_by_dots(move.tile)}. {where} {_why(view, names, hint)}"
    return Note("Try this one!", text.strip())


def _why(view: View, names: Sequence[str], hint: Hint) -> str:
    reason = hint.reason
    if view.rules.claim:  # A reason would tell whether the tile scores.
        return ""
    if reason.facts:
        fact = reason.facts[0]
        return _WHY[fact.kind].format(who="" if fact.seat is None else names[fact.seat])
    if reason.rival:
        return "I think it is the best."
    return "Your other moves are just as good." if reason.equals else ""
