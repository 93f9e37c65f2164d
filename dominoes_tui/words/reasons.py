"""Why one move beats another, in a player's words."""

from collections.abc import Sequence
from dataclasses import replace

from ..coach.reasons import CHANCES, Fact, FactKind, Figure, Measure, Reason, Threat
from ..engine import Action, Move, Play, View
from ..language import marked, tr, trc, trn
from .grammar import listed
from .moves import move_words, uncalled

# Translators: in each of these, {a} and {b} are moves such as "6-1", "6-1 on the 6" or "a draw",
# and {x} and {y} are their figures: "6 times in 10" and "4 in 10", or "7 points" and
# "2 points".
_FIGURES = {
    Measure.SCORES: marked("After {a} you can expect {x} this turn; after {b}, {y}."),
    Measure.REPLY: marked("After {a}, {who} can expect {x} in reply; after {b}, {y}."),
    Measure.NEXT_TURN: marked("After {a} you can expect {x} on your next turn; after {b}, {y}."),
    Measure.LATER: marked("After {a} you can expect {x} from later plays; after {b}, {y}."),
    Measure.LATER_AGAINST: marked(
        "After {a}, {who} can expect {x} from later plays; after {b}, {y}."
    ),
    Measure.HAND_GAIN: marked("Winning the hand brings about {x} after {a}; after {b}, {y}."),
    Measure.HAND_LOSS: marked("Losing the hand costs about {x} after {a}; after {b}, {y}."),
    Measure.REPLY_SCORES: marked("After {a}, {who} scores in reply {x}; after {b}, {y}."),
    Measure.NEXT_TURN_SCORES: marked("After {a} you score on your next turn {x}; after {b}, {y}."),
    Measure.OUT_NEXT_TURN: marked("After {a} you go out on your next turn {x}; after {b}, {y}."),
    Measure.OUT_FIRST: marked("After {a} you go out first {x}; after {b}, {y}."),
    Measure.OPPONENT_OUT_FIRST: marked("After {a}, {who} goes out first {x}; after {b}, {y}."),
    Measure.WINS_BLOCK: marked("After {a} you win on a block {x}; after {b}, {y}."),
    Measure.LOSES_BLOCK: marked("After {a} you lose on a block {x}; after {b}, {y}."),
    Measure.WINS_HAND: marked("After {a} you win the hand {x}; after {b}, {y}."),
    Measure.LOSES_HAND: marked("After {a} you lose the hand {x}; after {b}, {y}."),
    Measure.WINS_MATCH: marked("After {a} you win the match in this hand {x}; after {b}, {y}."),
    Measure.LOSES_MATCH: marked("After {a} you lose the match in this hand {x}; after {b}, {y}."),
    Measure.OPPONENT_STUCK: marked("After {a}, {who} is stuck at once {x}; after {b}, {y}."),
    Measure.PARTNER_STUCK: marked("After {a} your partner {who} is stuck {x}; after {b}, {y}."),
    Measure.STUCK: marked("After {a} you are stuck on your next turn {x}; after {b}, {y}."),
    Measure.LEFT_HOLDING: marked(
        "{tile} is hard to lay later: after {a} you are left with it {x}."
    ),
    Measure.PIPS_SHED: marked("{a} sheds {x} pips, and {b} sheds {y}."),
    Measure.OWN_TILES_FIT: marked(
        "You are stuck less often: {x} of your tiles would fit after {a}, {y} after {b}."
    ),
    Measure.THEIR_TILES_FIT: marked(
        "{who} is stuck more often: "
        "of the tiles they may hold, {x} would fit after {a}, {y} after {b}."
    ),
}
_AGAINST_SEVERAL = {
    Measure.LATER_AGAINST: marked(
        "After {a} your opponents can expect {x} from later plays; after {b}, {y}."
    ),
    Measure.OPPONENT_OUT_FIRST: marked("After {a} an opponent goes out first {x}; after {b}, {y}."),
}
_WITH_A_PARTNER = {
    Measure.LATER: marked("After {a} your side can expect {x} from later plays; after {b}, {y}."),
    Measure.OUT_FIRST: marked("After {a} your side goes out first {x}; after {b}, {y}."),
}
_COUNTED = (Measure.PIPS_SHED, Measure.OWN_TILES_FIT, Measure.THEIR_TILES_FIT)
# Translators: {a} is the better move and {b} the worse. {n} is points, or the number at an end.
_FACTS = {
    FactKind.MUGGINS: marked("The last play left {n} uncalled, and Muggins takes the points."),
    FactKind.CALLS: marked("{b} makes {n}, but points count only if they are called."),
    FactKind.WINS: marked("{a} wins the match at once, and {b} is not sure to."),
    FactKind.GOES_OUT: marked("{a} goes out, and {b} does not."),
    FactKind.CLOSES: marked("{a} blocks the hand, as no tile is left that fits."),
    FactKind.KEEPS_OPEN: marked("{b} blocks the hand, as no tile is left that fits."),
    FactKind.LETS_IN: marked("{b} lets {tile} score {n}."),
    FactKind.SETS_UP: marked("{a} sets up your {tile} to score {n}."),
    FactKind.OPPONENT_LACKS: marked(
        "{who} is stuck more often, having no {n} for the end that {a} leaves."
    ),
    FactKind.PARTNER_LACKS: marked(
        "Your partner {who} is stuck more often, having no {n} for the end that {b} leaves."
    ),
    FactKind.OWN_END: marked("Only you can play on the {n} that {a} leaves."),
}
_MOST_EQUALS = 3


def reason_words(view: View, names: Sequence[str], reason: Reason) -> str:
    """A few sentences, which name the moves they compare."""
    said = []
    if reason.equals:
        level = (short_move(view, move) for move in (reason.move, *reason.equals[:_MOST_EQUALS]))
        said.append(tr("The coach finds no difference between {moves}.", moves=listed(level)))
    if reason.rival is None:
        return said[0] if said else _only_move(view, reason.move)
    a, b = short_move(view, reason.move), short_move(view, reason.rival)
    if reason.forgone:
        said.append(tr("{b} scores {n}, but gives more away.", b=b, n=round(reason.forgone.other)))
    for told in (reason.figure, reason.cause):
        if isinstance(told, Figure):
            said.append(_figure_words(view, names, reason, told))
        elif told:
            said.append(_fact_words(names, told, a, b))
    if not reason.explained:
        said.append(tr("Played out, {a} does a little better than {b} in several ways.", a=a, b=b))
    return " ".join(said)


def threat_words(names: Sequence[str], threat: Threat) -> str:
    often, _ = _how_often(threat.chance, 0)
    if threat.least == threat.most:
        # Translators: {often} is "4 times in 10". So it is in the next.
        words = marked("Watch out: {often}, {who} scores {most} in reply, as with {tile}.")
    else:
        words = marked(
            "Watch out: {often}, {who} scores {least} or more in reply; {tile} makes {most}."
        )
    return tr(words, who=names[threat.seat], often=often, **threat._asdict())


def short_move(view: View, move: Move) -> str:
    """A tile alone, unless its end makes a difference."""
    if move is Action.MUGGINS:
        return tr("Muggins")
    if not isinstance(move, Play):
        return trc("move", "a draw") if move is Action.DRAW else trc("move", "a pass")
    ends = {view.outcome(play) for play in view.plays if play.tile == move.tile}
    return move_words(view, uncalled(move if len(ends) > 1 else replace(move, end=None)))


def _figure_words(view: View, names: Sequence[str], reason: Reason, figure: Figure) -> str:
    assert view.seat is not None
    assert reason.rival is not None
    (what, x, y, seat), rules = figure, view.rules
    a, b = short_move(view, reason.move), short_move(view, reason.rival)
    who = names[(view.seat + 1) % rules.seats if seat is None else seat]
    if what in _COUNTED:
        none = trc("tiles or pips", "none")
        return tr(_FIGURES[what], a=a, b=b, x=round(x) or none, y=round(y) or none, who=who)
    if what is Measure.SCORES and Action.DRAW not in (reason.move, reason.rival):
        if y:
            return tr("{a} scores {x}, and {b} only {y}.", a=a, b=b, x=round(x), y=round(y))
        return tr("{a} scores {x}, and {b} scores nothing.", a=a, b=b, x=round(x))
    if x < y:  # The larger figure comes first, so that a sentence is about what does happen.
        a, b, x, y = b, a, y, x
    words = _FIGURES | (_AGAINST_SEVERAL if rules.seats > 2 else {})
    words |= _WITH_A_PARTNER if rules.teams else {}
    more, less = _how_often(x, y) if what in CHANCES else _how_much(x, y)
    tile = reason.move.tile if isinstance(reason.move, Play) else None
    return tr(words[what], a=a, b=b, x=more, y=less, who=who, tile=tile)


def _fact_words(names: Sequence[str], fact: Fact, a: str, b: str) -> str:
    who = "" if fact.seat is None else names[fact.seat]
    return tr(_FACTS[fact.kind], a=a, b=b, n=fact.number, who=who, tile=fact.tile)


def _how_often(more: float, less: float) -> tuple[str, str]:
    """In tenths, unless those would misstate the difference, or make a doubt sound certain."""
    tenths = round(more * 10), round(less * 10)
    sounds_certain = (tenths[0] == 10 and more < 1) or (tenths[1] == 0 and less > 0)
    distorted = abs((tenths[0] - tenths[1]) / 10 - (more - less)) > (more - less) / 3
    of = 100 if sounds_certain or distorted else 10
    x, y = (min(max(round(chance * of), 1), of - 1) for chance in (more, less))
    return (
        tr("every time") if more == 1 else trn("once in {of}", "{n} times in {of}", x, of=of),
        # Translators: how often, as in "6 times in 10; after 6-3, 4 in 10".
        tr("{n} in {of}", n=y, of=of) if less else tr("never"),
    )


def _how_much(more: float, less: float) -> tuple[str, str]:
    """Two figures, in whole points unless those would misstate the difference."""
    x, y = round(more), round(less)
    if abs((x - y) - (more - less)) > (more - less) / 3:
        return tr("{points} points", points=f"{more:.1f}"), tr(
            "{points} points", points=f"{less:.1f}"
        )
    return trn("{n} point", "{n} points", x), trn("{n} point", "{n} points", y)


def _only_move(view: View, move: Move) -> str:
    if move is Action.MUGGINS:
        return tr(_FACTS[FactKind.MUGGINS], n=view.muggins)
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
