"""Adding one tile to the felt, by the least disturbing means that works."""

from collections.abc import Iterable
from itertools import dropwhile
from typing import NamedTuple

from .arms import cheapest, lay_again
from .arrangement import Arrangement, every_way, lead_at
from .folds import Folded, oldest, showing, with_more
from .forecast import Forecast, Piece
from .joins import JoinGrid
from .markers import markers_fit
from .repair import copied, lifted, slid
from .rows import along_the_row, wind_again, wind_arm

_MOST_LIFTED = 3  # To turn more tiles than this is to reshape the line.
_MOST_LIFTED_TO_SLIDE = 2
_KEPT = 3  # A fold leaves at least this many tiles at each end,
_SPARE = 8  # and room for this many more, so that the line then lies still for a while.


class LineState(NamedTuple):
    """A line as it is state on the felt. The arrangement holds only the tiles that show."""

    arrangement: Arrangement
    in_rows: bool
    folded: Folded = frozenset()


def lead(piece: Piece, forecast: Forecast, sizes: Iterable[JoinGrid]) -> LineState | None:
    """The state of the first tile alone. `sizes` runs from large to small, here and below."""
    in_rows = not (forecast.spinner or piece.spinner)
    for grid in sizes:
        led = lead_at(grid, piece)
        if led and markers_fit(led):
            return LineState(led, in_rows)
    return None


def add_in_place(
    state: LineState, pieces: tuple[Piece, ...], forecast: Forecast
) -> LineState | None:
    """The state with the last of the pieces laid, or None if another tile would have to move."""
    return _finish(state, [state.arrangement], pieces[-1:], forecast)


def make_room(
    state: LineState, pieces: tuple[Piece, ...], forecast: Forecast, sizes: Iterable[JoinGrid]
) -> LineState | None:
    """The state with the last of the pieces laid, whatever has to move."""
    shown = showing(pieces, state.folded)
    now = state.arrangement.grid.size
    for grid in dropwhile(lambda larger: larger.size != now, sizes):
        if found := _keep_shape(state, shown, forecast, grid):
            return found
    if state.in_rows and (found := _fold_more(state, pieces) or _wind_and_fold(grid, pieces)):
        return found
    return _wander_and_fold(grid, pieces, forecast)


def _keep_shape(
    state: LineState, pieces: tuple[Piece, ...], forecast: Forecast, grid: JoinGrid
) -> LineState | None:
    """In one size, lifting more and more tiles from an arm's tip, and sliding if that helps."""
    laid, old, new = state.arrangement, pieces[:-1], pieces[-1]
    # The arm that was played on comes first, but it may be another that is in the way.
    ends = sorted(laid.ends, key=lambda end: end is not new.end)
    for count in range(_MOST_LIFTED + 1):
        for end in ends if count else ends[:1]:
            if not (parts := lifted(old, end, count)):
                continue
            kept, tip = parts
            if start := copied(laid, kept, grid, in_rows=state.in_rows):
                found = _finish(state, [start], (*tip, new), forecast)
                if not found and end is new.end and count <= _MOST_LIFTED_TO_SLIDE:
                    found = _finish(state, slid(start), (*tip, new), forecast)
                if found:
                    return found
    return None


def _finish(
    state: LineState, starts: Iterable[Arrangement], waiting: tuple[Piece, ...], forecast: Forecast
) -> LineState | None:
    """With the waiting tiles laid on the first or the best of these beginnings."""
    ways = along_the_row if state.in_rows else Arrangement.ways
    done = (way for start in starts for way in every_way(start, waiting, ways))
    found = next(filter(markers_fit, done), None) if state.in_rows else cheapest(done, forecast)
    return state._replace(arrangement=found) if found else None


def _fold_more(state: LineState, pieces: tuple[Piece, ...]) -> LineState | None:
    """With more of the crowded arm in the pile. The pile and the other arm stay where they are."""
    laid, end = state.arrangement, pieces[-1].end
    assert end
    for count in range(_SPARE, 2 * _SPARE) if state.folded else ():
        folded = with_more(pieces, state.folded, count, _KEPT)
        if len(folded - state.folded) <= _KEPT:
            break
        if found := wind_arm(laid.rebuilt({**laid.arms, end: ()}), showing(pieces, folded), end):
            return LineState(found, True, folded)
    return None


def _wind_and_fold(grid: JoinGrid, pieces: tuple[Piece, ...]) -> LineState | None:
    """The line laid in new rows, with as few tiles folded as will do."""
    if found := wind_again(grid, pieces):
        return LineState(found, True)
    for count in range(_KEPT + 1, len(pieces) + 1, 2):
        folded = oldest(pieces, count, _KEPT)
        if found := wind_again(grid, showing(pieces, folded), _SPARE):
            return LineState(found, True, folded)
    return None


def _wander_and_fold(
    grid: JoinGrid, pieces: tuple[Piece, ...], forecast: Forecast
) -> LineState | None:
    """The last resort: all laid again, or only the ends of the arms, or only the pile."""
    for folded in (Folded(), *(oldest(pieces, len(pieces), kept) for kept in (_KEPT, 0))):
        if found := lay_again(grid, showing(pieces, folded), forecast):
            return LineState(found, False, folded)
    return None
