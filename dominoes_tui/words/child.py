"""Hints for a child: short, in words a six-year-old knows, and with no figures."""

from collections.abc import Sequence

from ..coach.grading import Hint
from ..coach.reasons import Fact, FactKind, Measure
from ..engine import Action, Play, Tile, View
from ..language import marked, tr
from .grammar import Note

_DOTS = (
    *(marked("no dots"), marked("one dot"), marked("two dots"), marked("three dots")),
    *(marked("four dots"), marked("five dots"), marked("six dots"), marked("seven dots")),
    *(marked("eight dots"), marked("nine dots")),
)
_REASONS: dict[str, tuple[Measure | FactKind, ...]] = {
    marked("You will win the game!"): (FactKind.WINS,),
    marked("Then all your tiles are gone!"): (FactKind.GOES_OUT,),
    marked("It gets you more points."): (Measure.SCORES,),
    marked("It can get you more points soon."): (
        *(FactKind.SETS_UP, Measure.NEXT_TURN, Measure.NEXT_TURN_SCORES),
        *(Measure.LATER, Measure.HAND_GAIN),
    ),
    marked("Then no one can go, and you count your dots."): (FactKind.CLOSES,),
    marked("Then the game can go on."): (FactKind.KEEPS_OPEN,),
    marked("It makes it hard for {who} to get points."): (
        *(FactKind.LETS_IN, Measure.REPLY, Measure.REPLY_SCORES, Measure.LATER_AGAINST),
    ),
    marked("It makes it hard for {who} to go."): (
        *(FactKind.OPPONENT_LACKS, Measure.OPPONENT_STUCK, Measure.THEIR_TILES_FIT),
    ),
    marked("It helps your friend {who}."): (FactKind.PARTNER_LACKS, Measure.PARTNER_STUCK),
    marked("It keeps a place just for you."): (FactKind.OWN_END,),
    marked("Then more of your tiles will fit."): (Measure.STUCK, Measure.OWN_TILES_FIT),
    marked("This tile is hard to use later."): (Measure.LEFT_HOLDING,),
    marked("It is good to use up big tiles first."): (Measure.PIPS_SHED,),
    marked("It helps you use up your tiles first."): (Measure.OUT_FIRST, Measure.OUT_NEXT_TURN),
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
    assert view.seat is not None
    reason = hint.reason
    if view.rules.claim:  # A reason would tell whether the tile scores.
        return ""
    if told := reason.cause or reason.figure:
        kind = told.kind if isinstance(told, Fact) else told.what
        who = names[(view.seat + 1) % len(names) if told.seat is None else told.seat]
        for words, kinds in _REASONS.items():
            if kind in kinds:
                return tr(words, who=who)
    if reason.rival:
        return tr("I think it is the best.")
    return tr("Your other moves are just as good.") if reason.equals else ""
