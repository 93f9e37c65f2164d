"""Why one move beats another, in a player's words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..coach.reasons import Fact, Figure, Kind, Measure, Reason
from ..engine import Action, Move, Play, View
from ..language import marked, tr, trc, trn
from ..play.seats import passed_on
from .grammar import listed, neither
from .moves import move_words, uncalled

# Translators: {a} is the move that a fact is about and {b} the other, such as "6-1", "6-1 on the 6"
# or "a draw". {number} is on a tile or at an end, and {n} and {m} are points, pips or tiles.
_FACTS = {
    Kind.MUGGINS: marked("The last play left {n} uncalled, and Muggins takes the points."),
    Kind.UNCALLED: marked("{a} makes {n}, but points count only if they are called."),
    Kind.WINS: marked("{a} wins the match at once."),
    Kind.GOES_OUT: marked("{a} goes out."),
    Kind.SCORES: marked("{a} scores {n}."),
    Kind.SETS_UP: marked("{a} sets up your {tile} for {n}."),
    Kind.OPENS_FOR: marked("{a} sets up your {tile}, which may then score {n}."),
    Kind.KEEPS: marked("{a} keeps your {tile} back for a later score."),
    Kind.LETS_IN: marked("{a} lets in {tile} for {n}."),
    Kind.STILL_SCORES: marked("You can draw and still score {n} with {tile}."),
    Kind.STILL_FITS: marked("You can draw for a wider choice, and still lay {tile}."),
    Kind.SHEDS_WEIGHT: marked("{a} sheds {n} pips, and {b} only {m}."),
    Kind.SHEDS_DOUBLE: marked("{a} sheds a double, which can go only on a {number}."),
    Kind.KEEPS_A_NUMBER: marked("{a} keeps your only {number}, which {b} would spend."),
    Kind.KEEPS_A_WAY_IN: marked("{a} keeps your {tile}, to open a {number} for your double."),
    Kind.RUN: marked("After {a}, {n} of your tiles can follow one another."),
    Kind.NOTHING_FOLLOWS: marked("After {a}, none of your tiles fits."),
    Kind.BOTH_ENDS: marked("Nobody else has a {numbers}, so both ends are yours."),
    Kind.LETS_BLOCK: marked("{a} lets {tile} block the hand."),
    Kind.STICKS: marked("{who} has no {numbers}, so is stuck after {a}."),
    Kind.OPPONENT_LACKS: marked("{a} leaves a {number} open, and {who} has none."),
    Kind.OPPONENTS_NUMBER: marked("{a} covers the {number} that {who} left open."),
    Kind.PARTNER_LACKS: marked("{a} leaves a {number} open, and your partner {who} has none."),
    Kind.PARTNERS_NUMBER: marked("{a} leaves a {number} open, as your partner {who} did."),
}
# Translators: {x} and {y} say how often, as in "6 times in 10" and "4 in 10".
_FIGURES = {
    Measure.REPLY_SCORES: marked("{who} scores {x} after {a}, and {y} after {b}."),
    Measure.OPPONENT_STUCK: marked("{who} is stuck {x} after {a}, and {y} after {b}."),
    Measure.PARTNER_STUCK: marked("{who} is stuck {x} after {a}, and {y} after {b}."),
    Measure.STUCK: marked("You are stuck next turn {x} after {a}, and {y} after {b}."),
    Measure.LEFT_HOLDING: marked("Keep it, and you are left with it {x}."),
    Measure.KEPT_TILE_SCORES: marked("You get to score with your {tile} {x}."),
    Measure.WINS_HAND: marked("You win the hand {x} after {a}, and {y} after {b}."),
    Measure.WINS_MATCH: marked("You win the match now {x} after {a}, and {y} after {b}."),
    Measure.LOSES_MATCH: marked("You lose the match now {x} after {a}, and {y} after {b}."),
}
_HARDLY_EVER = 0.05


def reason_words(view: View, names: Sequence[str], reason: Reason) -> str:
    """What can be seen in the tiles, and then at most one figure."""
    if reason.rival is None:
        return _only_move(view, reason.move)
    a, b = short_move(view, reason.move), short_move(view, reason.rival)
    said = [_fact_words(view, names, reason, fact) for fact in reason.facts]
    if reason.level:
        said.append(tr("There is little between {a} and {b}.", a=a, b=b))
    elif reason.figure:
        said.append(_figure_words(names, reason.figure, reason.cause, a, b))
    elif not reason.cause:
        said.append(tr("Played out, {a} does better than {b} in several small ways.", a=a, b=b))
    return " ".join(said)


def short_move(view: View, move: Move) -> str:
    """A tile alone, unless its end makes a difference."""
    if move is Action.MUGGINS:
        return tr("Muggins")
    if not isinstance(move, Play):
        return trc("move", "a draw") if move is Action.DRAW else trc("move", "a pass")
    ends = {view.outcome(play) for play in view.plays if play.tile == move.tile}
    return move_words(view, uncalled(move if len(ends) > 1 else replace(move, end=None)))


def _fact_words(view: View, names: Sequence[str], reason: Reason, fact: Fact) -> str:
    what, move, n = fact.what, fact.move, fact.amount or 0
    other = reason.rival if move == reason.move else reason.move
    after = view.line.after(move) if isinstance(move, Play) else view.line
    told = {
        "a": short_move(view, move),
        "b": short_move(view, other or move),
        "who": names[fact.seat or 0],
        "m": fact.instead,
        "number": fact.number,
        "tile": fact.tile,
        "numbers": neither(after.numbers),
    }
    if what is Kind.BOTH_ENDS:
        told["numbers"] = neither(view.line.numbers)
    if what is Kind.SCORES and fact is reason.in_return and not reason.level:
        return tr("{a} scores {n}, but loses more than that.", n=n, **told)
    if what is Kind.SCORES and fact.instead:
        return tr("{a} scores {n}, and {b} only {m}.", n=n, **told)
    as_a_merit = reason.level and isinstance(other, Play)  # Of the other move.
    if what is Kind.LETS_IN and as_a_merit:
        return tr("{b} does not let in {tile} for {n}.", n=n, **told)
    if what is Kind.NOTHING_FOLLOWS and as_a_merit:
        return tr("{b} leaves you a tile that fits.", **told)
    if what is Kind.STICKS and {*after.numbers} <= {*passed_on(view, fact.seat or 0)}:
        told["numbers"] = listed(after.numbers)
        return tr("{who} has passed on {numbers}, so is stuck again after {a}.", **told)
    if what is Kind.SHEDS_WEIGHT and not fact.instead:
        return tr("{a} sheds {n} pips, and {b} none.", n=n, **told)
    if (
        what is Kind.PARTNERS_NUMBER
        and fact.seat == view.leader
        and fact.number in {*after.laid[0].tile} & {*view.line.numbers}
    ):
        return tr("{a} keeps open the {number} that your partner {who} led.", **told)
    if what is Kind.NEAR_TARGET and fact.seat == view.seat:
        return tr("You are {n} from winning.", n=n)
    if what is Kind.NEAR_TARGET:
        return tr("{who} is {n} from winning.", n=n, **told)
    return tr(_FACTS[what], n=n, **told) if what in _FACTS else _counted(what, n, told)


def _counted(what: Kind, n: int, told: Mapping[str, object]) -> str:
    """A fact about so many tiles or pips."""
    if what is Kind.SHEDS_AWKWARD and not n:
        return tr("{a} goes while it can: no unseen tile matches it.", **told)
    if what is Kind.FEW_FIT and not n:
        return tr("No unseen tile fits after {a}.", **told)
    return {
        Kind.FEW_TILES: trn("{who} has {n} tile left.", "{who} has {n} tiles left.", n, **told),
        Kind.BLOCKS: trn(
            "{a} blocks the hand, while you hold {n} pip.",
            "{a} blocks the hand, while you hold {n} pips.",
            n,
            **told,
        ),
        Kind.MAY_DRAW_A_SCORE: trn(
            "{b} scores nothing, and {n} tile that you might draw would score.",
            "{b} scores nothing, and {n} tiles that you might draw would score.",
            n,
            **told,
        ),
        Kind.ADDS_A_TILE: trn(
            "It is a race, your {n} tile to {who}'s {m}, and a draw sets you back a turn.",
            "It is a race, your {n} tiles to {who}'s {m}, and a draw sets you back a turn.",
            n,
            **told,
        ),
        Kind.SHEDS_AWKWARD: trn(
            "{a} goes while it can: only {n} unseen tile matches it.",
            "{a} goes while it can: only {n} unseen tiles match it.",
            n,
            **told,
        ),
        Kind.LONG_SUIT: trn(
            "{a} leaves a {number} open, and you hold {n} more.",
            "{a} leaves a {number} open, and you hold {n} more.",
            n,
            **told,
        ),
        Kind.OWN_END: trn(
            "You hold the last {number}, so after {a} that end is yours alone.",
            "You hold the last {n} tiles with a {number}, so after {a} that end is yours alone.",
            n,
            **told,
        ),
        Kind.FEW_FIT: trn(
            "Only {n} unseen tile fits after {a}, and {m} after {b}.",
            "Only {n} unseen tiles fit after {a}, and {m} after {b}.",
            n,
            **told,
        ),
    }[what]


def _figure_words(names: Sequence[str], figure: Figure, cause: Fact | None, a: str, b: str) -> str:
    what, x, y, seat = figure
    if x < y:  # The larger figure comes first, so that a sentence is about what does happen.
        a, b, x, y = b, a, y, x
    more, less = _how_often(x, y)
    return tr(
        _FIGURES[what], a=a, b=b, x=more, y=less, who=names[seat or 0], tile=cause and cause.tile
    )


def _how_often(more: float, less: float) -> tuple[str, str]:
    """In tenths, which is as near as playouts tell. Only what always happened is called so."""
    x, y = (min(max(round(chance * 10), 1), 9) for chance in (more, less))
    rarely = tr("hardly ever") if less else tr("never")
    return (
        tr("every time") if more == 1 else trn("once in {of}", "{n} times in {of}", x, of=10),
        # Translators: how often, as in "6 times in 10 after 6-1, and 4 in 10 after 6-3".
        rarely if less < _HARDLY_EVER else tr("{n} in {of}", n=y, of=10),
    )


def _only_move(view: View, move: Move) -> str:
    if move is Action.MUGGINS:
        return tr(_FACTS[Kind.MUGGINS], n=view.muggins)
    if move is Action.PASS:
        return tr("No tile fits and there is nothing you may draw.")
    if not isinstance(move, Play):
        return tr("No tile fits, so you must draw.")
    if view.wins(move):
        return tr("It wins the match.")
    if not view.line.laid and len(view.rack) > 1:
        if move.tile.is_double:
            return tr("The highest double must lead.")
        return tr("The highest tile must lead.")
    if len(view.rack) == 1:
        return tr("It is your last tile.")
    return tr("It is your only tile that fits.")
