"""Adding one tile to the felt, by the least disturbing means that works."""

from collections.abc import Iterable
from itertools import dropwhile
from typing import NamedTuple

from .arrangement import Arrangement, every_way, lead_at
from .folds import Folded, oldest, showing, with_more
from .future import Future, Piece
from .joins import Joinery
from .markers import markers_fit
from .repair import copied, lifted, slid
from .rows import along_the_row, wind_afresh, wind_arm
from .wandering import best, wander_afresh

_MOST_LIFTED = 3  # To turn more tiles than this is to reshape the line.
_MOST_LIFTED_TO_SLIDE = 2
_KEPT = 3  # A fold leaves at least this many tiles at each end,
_SPARE = 8  # and room for this many more, so that the line then lies still for a while.


class Spread(NamedTuple):
    """A line as it is spread on the felt. The arrangement holds only the tiles that show."""

    arrangement: Arrangement
    in_rows: bool
    folded: Folded = frozenset()


def lead(piece: Piece, future: Future, sizes: Iterable[Joinery]) -> Spread | None:
    """The spread of the first tile alone. `sizes` runs from large to small, here and below."""
    in_rows = not (future.spinner or piece.spinner)
    for joinery in sizes:
        led = lead_at(joinery, piece)
        if led and markers_fit(led):
            return Spread(led, in_rows)
    return None


def add_in_place(spread: Spread, pieces: tuple[Piece, ...], future: Future) -> Spread | None:
    """The spread with the last of the pieces laid, or None if another tile would have to move."""
    return _finish(spread, [spread.arrangement], pieces[-1:], future)


def make_room(
    spread: Spread, pieces: tuple[Piece, ...], future: Future, sizes: Iterable[Joinery]
) -> Spread | None:
    """The spread with the last of the pieces laid, whatever has to move."""
    shown = showing(pieces, spread.folded)
    now = spread.arrangement.joinery.size
    for joinery in dropwhile(lambda larger: larger.size != now, sizes):
        if found := _keep_shape(spread, shown, future, joinery):
            return found
    if spread.in_rows and (found := _draw_back(spread, pieces) or _wind_and_fold(joinery, pieces)):
        return found
    return _wander_and_fold(joinery, pieces, future)


def _keep_shape(
    spread: Spread, pieces: tuple[Piece, ...], future: Future, joinery: Joinery
) -> Spread | None:
    """In one size, lifting more and more tiles from an arm's tip, and sliding if that helps."""
    laid, old, new = spread.arrangement, pieces[:-1], pieces[-1]
    # The arm that was played on comes first, but it may be another that is in the way.
    ends = sorted(laid.ends, key=lambda end: end is not new.end)
    for count in range(_MOST_LIFTED + 1):
        for end in ends if count else ends[:1]:
            if not (parts := lifted(old, end, count)):
                continue
            kept, tip = parts
            if start := copied(laid, kept, joinery, in_rows=spread.in_rows):
                found = _finish(spread, [start], (*tip, new), future)
                if not found and end is new.end and count <= _MOST_LIFTED_TO_SLIDE:
                    found = _finish(spread, slid(start), (*tip, new), future)
                if found:
                    return found
    return None


def _finish(
    spread: Spread, starts: Iterable[Arrangement], waiting: tuple[Piece, ...], future: Future
) -> Spread | None:
    """With the waiting tiles laid on the first or the best of these beginnings."""
    ways = along_the_row if spread.in_rows else Arrangement.ways
    done = (way for start in starts for way in every_way(start, waiting, ways))
    found = next(filter(markers_fit, done), None) if spread.in_rows else best(done, future)
    return spread._replace(arrangement=found) if found else None


def _draw_back(spread: Spread, pieces: tuple[Piece, ...]) -> Spread | None:
    """With more of the crowded arm in the pile. The pile and the other arm stay where they are."""
    laid, end = spread.arrangement, pieces[-1].end
    assert end
    for count in range(_SPARE, 2 * _SPARE) if spread.folded else ():
        folded = with_more(pieces, spread.folded, count, _KEPT)
        if len(folded - spread.folded) <= _KEPT:
            break
        if found := wind_arm(laid.rebuilt({**laid.arms, end: ()}), showing(pieces, folded), end):
            return Spread(found, True, folded)
    return None


def _wind_and_fold(joinery: Joinery, pieces: tuple[Piece, ...]) -> Spread | None:
    """The line laid in new rows, with as few tiles folded as will do."""
    if found := wind_afresh(joinery, pieces):
        return Spread(found, True)
    for count in range(_KEPT + 1, len(pieces) + 1, 2):
        folded = oldest(pieces, count, _KEPT)
        if found := wind_afresh(joinery, showing(pieces, folded), _SPARE):
            return Spread(found, True, folded)
    return None


def _wander_and_fold(joinery: Joinery, pieces: tuple[Piece, ...], future: Future) -> Spread | None:
    """The last resort: all laid again, or only the ends of the arms, or only the pile."""
    for folded in (Folded(), *(oldest(pieces, len(pieces), kept) for kept in (_KEPT, 0))):
        if found := wander_afresh(joinery, showing(pieces, folded), future):
            return Spread(found, False, folded)
    return None
