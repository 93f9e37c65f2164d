"""Adding one tile to the felt, by the least disturbing means that works."""

from collections.abc import Iterable
from functools import partial
from itertools import dropwhile
from typing import NamedTuple

from .arrangement import Arrangement, Ways, every_way, lead_at
from .folds import Folded, oldest, showing, with_more
from .forecast import Forecast, Piece, Pieces
from .joins import JoinGrid
from .markers import markers_fit
from .repair import copied, lay_again, lifted, slid
from .risk import cheapest
from .rows import along_the_row, wind_again, wind_arm
from .sizes import SNUG

_MOST_LIFTED = 3  # To turn more tiles than this is to reshape the line.
_KEPT = 3  # A fold leaves at least this many tiles at each end,
_SPARE = 8  # and room for this many more, so that the line then lies still for a while.


class LineState(NamedTuple):
    """How a line lies after a play. The arrangement holds only the tiles that are not folded."""

    arrangement: Arrangement
    in_rows: bool
    folded: Folded = frozenset()


def add_lead(piece: Piece, forecast: Forecast, grids: Iterable[JoinGrid]) -> LineState | None:
    """Lay a hand's first tile on the first grid that has room for it."""
    for grid in grids:
        led = lead_at(grid, piece)
        if led and markers_fit(led):
            return LineState(led, in_rows=not forecast.spinner_rule)
    return None


def add_in_place(state: LineState, pieces: Pieces, forecast: Forecast) -> LineState | None:
    """Lay the last of the pieces, or return None if another tile is to move for it."""
    now, new = state.arrangement, pieces[-1:]
    if found := _finish(state, [now], new, forecast, lengthwise=False):
        return found
    # A double lies lengthwise only if no small move would make room for it crosswise.
    found = _finish(state, [now], new, forecast, lengthwise=forecast.spinner_rule)
    if found and not _keep_shape(state, pieces, forecast, now.grid, lengthwise=False):
        return found
    return None


def make_room(
    state: LineState, pieces: Pieces, forecast: Forecast, grids: Iterable[JoinGrid]
) -> LineState | None:
    """Lay the last of the pieces, moving whatever has to move. The grids run large to small."""
    now = state.arrangement.grid.size
    for grid in dropwhile(lambda larger: larger.size != now, grids):
        for lengthwise in (False, True) if forecast.spinner_rule else (False,):
            if found := _keep_shape(state, pieces, forecast, grid, lengthwise=lengthwise):
                return found
        # Any smaller tile has digits, and that change disturbs more than a new shape does.
        if grid.size is SNUG and (found := _reshape(state, pieces, forecast, grid)):
            return found
    if state.in_rows and (found := _fold_more(state, pieces) or _wind_and_fold(grid, pieces)):
        return found
    return _lay_again_and_fold(grid, pieces, forecast)


def _keep_shape(
    state: LineState, pieces: Pieces, forecast: Forecast, grid: JoinGrid, *, lengthwise: bool
) -> LineState | None:
    """Make room on one grid by sliding the line, or laying an arm's last few tiles again."""
    now, shown = state.arrangement, showing(pieces, state.folded)
    old, new = shown[:-1], shown[-1]
    # The arm that was played on comes first, but it may be another that is in the way.
    ends = sorted(now.ends, key=lambda end: end is not new.end)
    for count in range(_MOST_LIFTED + 1):
        for end in ends if count else ends[:1]:
            if not (parts := lifted(old, end, count)):
                continue
            kept, last = parts
            # The new tile is the one with no room, so a search that starts with it fails soonest.
            hangs_on_them = end is new.end or any(piece.spinner for piece in last)
            waiting = (*last, new) if hangs_on_them else (new, *last)
            if lengthwise and not any(piece.double for piece in waiting):
                continue  # The search without `lengthwise` came first, and was the same.
            if start := copied(now, kept, grid, in_rows=state.in_rows):
                for starts in [start], slid(start):
                    if found := _finish(state, starts, waiting, forecast, lengthwise=lengthwise):
                        return found
    return None


def _finish(
    state: LineState,
    starts: Iterable[Arrangement],
    waiting: Pieces,
    forecast: Forecast,
    *,
    lengthwise: bool,
) -> LineState | None:
    """Lay the waiting tiles on one of `starts`: in rows the first that works, else the cheapest."""
    ways: Ways = partial(Arrangement.ways, lengthwise=lengthwise)
    ways = along_the_row if state.in_rows else ways
    done = (way for start in starts for way in every_way(start, waiting, ways))
    found = next(filter(markers_fit, done), None) if state.in_rows else cheapest(done, forecast)
    return state._replace(arrangement=found) if found else None


def _reshape(
    state: LineState, pieces: Pieces, forecast: Forecast, grid: JoinGrid
) -> LineState | None:
    """Lay the whole line again on one grid. Rows must have room for the rest of the hand."""
    if state.in_rows:
        found = wind_again(grid, pieces, spare=int(2 * forecast.tiles))
    else:
        found = lay_again(grid, pieces, forecast)
    return state._replace(arrangement=found) if found else None


def _fold_more(state: LineState, pieces: Pieces) -> LineState | None:
    """Put more of the arm just played on into the pile. The pile and the other arm do not move."""
    now, end = state.arrangement, pieces[-1].end
    assert end
    others = tuple(piece for piece in showing(pieces, state.folded) if piece.end is not end)
    start = copied(now, others, now.grid, in_rows=True)
    assert start
    for count in range(_SPARE, 2 * _SPARE) if state.folded else ():
        folded = with_more(pieces, state.folded, count, _KEPT)
        if len(folded - state.folded) <= _KEPT:
            break
        if found := wind_arm(start, showing(pieces, folded), end):
            return LineState(found, True, folded)
    return None


def _wind_and_fold(grid: JoinGrid, pieces: Pieces) -> LineState | None:
    """Lay the line in new rows, with as few tiles folded as will do."""
    if found := wind_again(grid, pieces):
        return LineState(found, True)
    for count in range(_KEPT + 1, len(pieces) + 1, 2):
        folded = oldest(pieces, count, _KEPT)
        if found := wind_again(grid, showing(pieces, folded), _SPARE):
            return LineState(found, True, folded)
    return None


def _lay_again_and_fold(grid: JoinGrid, pieces: Pieces, forecast: Forecast) -> LineState | None:
    """Lay every tile again; failing that, a pile and the arms' last tiles; failing that, a pile."""
    for folded in (Folded(), *(oldest(pieces, len(pieces), kept) for kept in (_KEPT, 0))):
        if found := lay_again(grid, showing(pieces, folded), forecast):
            return LineState(found, False, folded)
    return None
