"""Adding one tile to the felt, by the least disturbing means that works."""

from typing import NamedTuple

from ..jobs import checkpoint
from .arrangement import Arrangement, lead_at
from .folds import Folded, oldest, showing, with_more
from .future import Future, Piece
from .joins import Joinery
from .repair import best, rearrange, relay_all, relay_tip
from .rows import WindingRows

_KEPT = 3  # A fold leaves at least this many tiles at each end,
_SPARE = 8  # and room for this many more, so that the line then lies still for a while.
# With this many tiles still to come at each end, a small repair only puts off the tidying.
_WORTH_TIDYING = 4


class Spread(NamedTuple):
    """A line as it is spread on the felt. The arrangement holds only the tiles that show."""

    arrangement: Arrangement
    rows: WindingRows | None = None
    folded: Folded = frozenset()


def lead(joinery: Joinery, piece: Piece, future: Future) -> Spread | None:
    led = lead_at(joinery, piece, down=-_lift(joinery))
    found = best([led] if led else [], future)
    return Spread(found) if found else None


def add_quickly(spread: Spread, pieces: tuple[Piece, ...], future: Future) -> Spread | None:
    """With the last of the pieces laid, if that moves little and takes no time."""
    arrangement, shown = spread.arrangement, showing(pieces, spread.folded)
    if spread.rows:
        assert shown[-1].end
        found = spread.rows.wind(arrangement, shown, shown[-1].end)
    else:
        found = (
            best(arrangement.ways(shown[-1]), future)
            or relay_tip(arrangement, shown, future, 1)
            or relay_tip(arrangement, shown, future, 2)
        )
    return spread._replace(arrangement=found) if found else None


def make_room(
    spread: Spread, pieces: tuple[Piece, ...], future: Future, sizes: list[Joinery]
) -> Spread | None:
    """With the last of the pieces laid, whatever has to move. `sizes` runs from large to small."""
    two_ends = not (future.spinner or any(piece.spinner for piece in pieces))
    if spread.rows:
        if spread.folded and (drawn_back := _draw_back(spread, pieces, future)):
            return drawn_back
    elif not two_ends or max(future.tiles.values()) < _WORTH_TIDYING:
        shown = showing(pieces, spread.folded)
        if found := rearrange(spread.arrangement, shown, future):
            return spread._replace(arrangement=found)
    for joinery in [] if spread.folded else sizes:
        checkpoint()
        if two_ends:
            for rows in WindingRows.close(joinery), WindingRows.apart(joinery):
                if found := rows.tidy(pieces):
                    return Spread(found, rows)
        elif found := relay_all(joinery, pieces, future):
            return Spread(found)
    if two_ends and (folded := _fold_rows(WindingRows.close(sizes[-1]), pieces)):
        return folded
    return _fold_all(sizes[-1], pieces, future)


def _draw_back(spread: Spread, pieces: tuple[Piece, ...], future: Future) -> Spread | None:
    """With more of the crowded arm in the pile. The pile and the other arm stay where they are."""
    for count in range(_SPARE, 2 * _SPARE):
        folded = with_more(pieces, spread.folded, count, _KEPT)
        if len(folded - spread.folded) <= _KEPT:
            break
        if found := add_quickly(spread._replace(folded=folded), pieces, future):
            return found
    return None


def _fold_rows(rows: WindingRows, pieces: tuple[Piece, ...]) -> Spread | None:
    """In rows, with as few tiles folded as will do."""
    for count in range(_KEPT + 1, len(pieces) + 1, 2):
        folded = oldest(pieces, count, _KEPT)
        if found := rows.tidy(showing(pieces, folded), _SPARE):
            return Spread(found, rows, folded)
    return None


def _fold_all(joinery: Joinery, pieces: tuple[Piece, ...], future: Future) -> Spread | None:
    """The last resort: only the ends of the arms, or else only the pile and its markers."""
    for kept in (_KEPT, 0):
        folded = oldest(pieces, len(pieces), kept)
        if found := relay_all(joinery, showing(pieces, folded), future):
            return Spread(found, folded=folded)
    return None


def _lift(joinery: Joinery) -> int:
    """How far above the centre to lead: one square, if an arm needs just that to make a U-turn.

    With a double in it, a U-turn is an upright tile, the double, another upright and a flat.
    """
    rows_from_lead = joinery.rows - (joinery.rows - joinery.flat.height) // 2
    return int(rows_from_lead + 1 == 2 * (joinery.upright.height + joinery.flat.height))
