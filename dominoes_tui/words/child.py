"""Hints for a child: short, in words a six-year-old knows, and with no figures."""

from collections.abc import Sequence

from ..coach.grading import Hint
from ..coach.reasons import Kind
from ..engine import Action, Play, Tile, View
from ..language import marked, tr
from .grammar import Note

_DOTS = (
    *(marked("no dots"), marked("one dot"), marked("two dots"), marked("three dots")),
    *(marked("four dots"), marked("five dots"), marked("six dots"), marked("seven dots")),
    *(marked("eight dots"), marked("nine dots")),
)
_REASONS = {
    marked("You will win the game!"): (Kind.WINS,),
    marked("Then all your tiles are gone!"): (Kind.GOES_OUT,),
    marked("It gets you more points."): (Kind.SCORES,),
    marked("It can get you more points soon."): (
        Kind.SETS_UP,
        Kind.OPENS_FOR,
        Kind.KEEPS,
        Kind.MAY_DRAW_A_SCORE,
    ),
    marked("It makes it hard for {who} to get points."): (Kind.LETS_IN,),
    marked("It makes it hard for {who} to go."): (Kind.STICKS, Kind.OPPONENT_LACKS, Kind.FEW_FIT),
    marked("It helps your friend {who}."): (Kind.PARTNER_LACKS, Kind.PARTNERS_NUMBER),
    marked("It keeps a place just for you."): (Kind.OWN_END,),
    marked("Then more of your tiles will fit."): (
        *(Kind.LONG_SUIT, Kind.NOTHING_FOLLOWS, Kind.KEEPS_A_NUMBER),
    ),
    marked("This tile is hard to use later."): (Kind.SHEDS_DOUBLE, Kind.SHEDS_AWKWARD),
    marked("It is good to use up big tiles first."): (Kind.SHEDS_WEIGHT,),
}


def dots(number: int) -> str:
    return tr(_DOTS[number])


def _find(tile: Tile) -> str:
    if tile.is_double:
        return tr("Find your tile with {dots} on both sides.", dots=dots(tile.high))
    return tr("Find your tile with {dots} and {fewer}.", dots=dots(tile.high), fewer=dots(tile.low))


def childs_hint(view: View, names: Sequence[str], hint: Hint) -> Note:
    move = hint.move
    if move is Action.PASS:
        return Note(tr("You miss a turn"), tr("Nothing fits. That is all right!"))
    why = _why(view, names, hint)
    if not isinstance(move, Play):
        return Note(tr("Take a new tile"), why if view.plays else tr("Nothing fits."))
    end = view.line.open_end(move.end)
    where = (
        tr("Put it on the end with {dots}.", dots=dots(end.number)) if end else tr("You go first.")
    )
    return Note(tr("Try this one!"), " ".join(filter(None, (_find(move.tile), where, why))))


def _why(view: View, names: Sequence[str], hint: Hint) -> str:
    reason = hint.reason
    if view.rules.claim:  # A reason would tell whether the tile scores.
        return ""
    if reason.level:
        return tr("Your other moves are just as good.") if not hint.options[-1].cost else ""
    for words, kinds in _REASONS.items():
        if reason.cause and reason.cause.what in kinds:
            return tr(words, who=names[reason.cause.seat or 0])
    return tr("I think it is the best.") if reason.rival else ""
