"""Why one move beats another, in a player's words."""

from collections.abc import Sequence
from dataclasses import replace

from ..coach.reasons import Fact, FactKind, Reason
from ..engine import Action, Move, Play, View
from .grammar import counted, listed, sentence
from .moves import move_words, uncalled

_ROOM_FOR_TWO_FACTS = 150

# `a` is the better move and `x` its figure; `b` and `y` are the other's.
_CLAUSES = {
    FactKind.MUGGINS: "the last play left {x} points uncalled, and Muggins takes them",
    FactKind.CALLS: "{b} makes {x} points, which count only if they are called",
    FactKind.WINS: "{a} wins the match at once, and {b} is not sure to",
    FactKind.GOES_OUT: "{a} goes out, and {b} does not",
    FactKind.SCORES: "{a} scores {x}, and {b} scores {y}",
    FactKind.CLOSES: "{a} blocks the hand, as no tile is left that fits, and {b} does not",
    FactKind.KEEPS_OPEN: "{b} blocks the hand, as no tile is left that fits, and {a} does not",
    FactKind.SHUTS_OUT: "{a} is sure to leave {who} stuck, and {b} is not",
    FactKind.LETS_PARTNER_IN: "{b} is sure to leave your partner {who} stuck, and {a} is not",
    FactKind.FEWER_SCORERS: "{y_tiles} {who} may hold would score after {b}, and {x} after {a}",
    FactKind.LEAVES_LACK: "{a} leaves {number} open, which {who} lacks, and {b} does not",
    FactKind.SPARES_PARTNER: "{b} leaves {number} open, which your partner {who} lacks",
    FactKind.OWN_END: "{a} leaves {number} open that only you can play on, and {b} does not",
    FactKind.SHEDS_DOUBLE: "{a} sheds a double, which fits only one number, and {b} keeps it",
    FactKind.FOLLOW_UPS: "you keep {x_tiles} to fit the ends after {a}, and {y} after {b}",
    FactKind.PARTNERS_NUMBER: "{a} leaves open {number}, as your partner {who} did; {b} does not",
    FactKind.KEEPS_REPEATER: "{b} spends a tile that can score right after a score; {a} keeps it",
    FactKind.SHEDS_PIPS: "{a} sheds {x} pips, and {b} sheds {y}",
    FactKind.FEWER_ANSWERS: "{y_tiles} {who} may hold would fit after {b}, and only {x} after {a}",
    FactKind.KEEPS_TURN: "{a} gives you another tile to choose from, and you can still lay {b}",
    FactKind.STAYS_LIGHT: "{b} adds a tile to your rack, and {a} takes one off",
}
_BEYOND_POINTS = (
    FactKind.MUGGINS,
    FactKind.CALLS,
    FactKind.WINS,
    FactKind.SCORES,
    FactKind.GOES_OUT,
)


def reason_words(view: View, names: Sequence[str], reason: Reason) -> str:
    """One to three sentences, which name the moves they compare."""
    named = [reason.move, *reason.equals, *([reason.rival] if reason.rival else [])]
    short = {move: short_move(view, move) for move in named}
    said = []
    if reason.equals:
        level = listed(short[move] for move in (reason.move, *reason.equals[:2]))
        said.append(f"The coach finds no difference between {level}.")
    if reason.rival is None:
        return said[0] if said else _only_move(view, reason.move)
    a, b = short[reason.move], short[reason.rival]
    if not reason.facts:
        said.append(sentence(f"{a} does better than {b} when played out, but no one fact says why"))
        return " ".join(said)
    first, *others = (_clause(fact, a, b, names) for fact in reason.facts)
    if reason.facts[0].kind not in _BEYOND_POINTS:
        first = _granted(view.points(reason.move), view.points(reason.rival), b) + first
    said.append(sentence(f"{b} is worse: {first}" if reason.equals else first))
    if others and len(" ".join([*said, others[0]])) <= _ROOM_FOR_TWO_FACTS:
        said.append(sentence(others[0]))
    return " ".join(said)


def short_move(view: View, move: Move) -> str:
    """A tile alone, unless its end makes a difference."""
    if not isinstance(move, Play):
        return "Muggins" if move is Action.MUGGINS else f"a {move}"
    ends = {view.outcome(play) for play in view.plays if play.tile == move.tile}
    return move_words(view, uncalled(move if len(ends) > 1 else replace(move, end=None)))


def _granted(points: int, rivals_points: int, rival: str) -> str:
    """What the other move has going for it."""
    if not rivals_points:
        return ""
    if rivals_points == points:
        return f"both score {points}, but "
    return f"{rival} scores {rivals_points}, but "


def _clause(fact: Fact, a: str, b: str, names: Sequence[str]) -> str:
    nothing = "nothing" if fact.kind is FactKind.SCORES else "none"
    return _CLAUSES[fact.kind].format(
        a=a,
        b=b,
        x=fact.better or nothing,
        y=fact.worse or nothing,
        x_tiles=counted(fact.better, "tile"),
        y_tiles=counted(fact.worse, "tile"),
        who="" if fact.seat is None else names[fact.seat],
        number={0: "a blank", 8: "an 8"}.get(fact.number or 0, f"a {fact.number}"),
    )


def _only_move(view: View, move: Move) -> str:
    if move is Action.MUGGINS:
        return f"The last play left {view.muggins} points uncalled, and Muggins takes them."
    if move is Action.PASS:
        return "No tile fits and there is nothing you may draw."
    if not isinstance(move, Play):
        return "No tile fits, so you must draw."
    if view.wins(move):
        return "It wins the match."
    if not view.line.laid and len(view.rack) > 1:
        return f"The highest {'double' if move.tile.is_double else 'tile'} must lead."
    return "It is your last tile." if len(view.rack) == 1 else "It is your only tile that fits."
