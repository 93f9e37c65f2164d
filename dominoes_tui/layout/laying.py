"""Laying out a line a tile at a time, remembering how it lay after each."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..engine import End
from ..engine.line import Line
from .adding import LineState, add_in_place, add_lead, make_room
from .arrangement import positions
from .folds import showing
from .forecast import Forecast, Piece, Pieces, pieces_of
from .joins import JoinGrid, grid_for
from .markers import place_markers
from .risk import likely_side
from .rows import row_joins
from .shapes import Heading, Layout, Placed
from .sizes import TileSize, sizes_for


class _Request(NamedTuple):
    """Everything that a layout depends on."""

    width: int
    height: int
    sizes: tuple[TileSize, ...]
    dealt: int
    most: int  # The most tiles that can be laid.
    doubles: int
    spinner_rule: bool
    pieces: Pieces

    @staticmethod
    def of(line: Line, width: int, height: int, digits: bool) -> "_Request":
        rules, sizes = line.rules, sizes_for(width, height, digits=digits)
        dealt, doubles = rules.hand_size * rules.seats, len(rules.numbers)
        most = dealt if rules.drawing == "never" else len(rules.tiles)
        return _Request(width, height, sizes, dealt, most, doubles, rules.spinner, pieces_of(line))

    @property
    def before(self) -> "_Request":
        return self._replace(pieces=self.pieces[:-1])

    @property
    def forecast(self) -> Forecast:
        return Forecast.after(self.pieces, self.dealt, self.most, self.doubles, self.spinner_rule)


def lay_out(line: Line, width: int, height: int, *, digits: bool = False) -> Layout | None:
    """The line on a felt of this many cells; the same answer whatever was asked before.

    None if the felt is too small for one tile and its markers.
    """
    request = _Request.of(line, width, height, digits)
    if not line.laid:
        return Layout(request.sizes[0], (), {})
    return _in_cells(_state(request), request, line)


def lay_out_in_place(line: Line, width: int, height: int, *, digits: bool = False) -> Layout | None:
    """What `lay_out` would return if the last tile moves no other, and otherwise None."""
    request = _Request.of(line, width, height, digits)
    return _in_cells(_state_in_place(request), request, line)


def forget() -> None:
    """Empty the caches."""
    _state.cache_clear()
    _state_in_place.cache_clear()


@lru_cache(maxsize=256)
def _state(request: _Request) -> LineState | None:
    if (found := _state_in_place(request)) or len(request.pieces) == 1:
        return found
    before = _state(request.before)
    return before and make_room(before, request.pieces, request.forecast, _grids(request))


@lru_cache(maxsize=64)
def _state_in_place(request: _Request) -> LineState | None:
    if len(request.pieces) == 1:
        return add_lead(request.pieces[0], request.forecast, _grids(request))
    before = _state(request.before)
    return before and add_in_place(before, request.pieces, request.forecast)


def _grids(request: _Request) -> Iterator[JoinGrid]:
    return (grid_for(size, request.width, request.height) for size in request.sizes)


def _in_cells(state: LineState | None, request: _Request, line: Line) -> Layout | None:
    if state is None:
        return None
    arrangement, folded = state.arrangement, state.folded
    grid, shown = arrangement.grid, showing(request.pieces, folded)
    in_line = [at for at in range(len(request.pieces)) if at == 0 or at not in folded]
    placed = {}
    for at, (spot, heading, on) in zip(in_line, positions(arrangement, shown), strict=True):
        rect = grid.on_screen(spot, grid.cells(grid.tile(heading)))
        placed[at] = Placed(rect, heading, None if on is None else in_line[on])
    tiles = tuple(placed.get(at, placed[0]) for at in range(len(request.pieces)))
    sides = {end: _next_side(state, end, request.forecast) for end in arrangement.ends}
    markers = place_markers(arrangement, sides)
    return Layout(grid.size, tiles, {end.end: markers[end.end] for end in line.ends}, folded)


def _next_side(state: LineState, end: End, forecast: Forecast) -> Heading | None:
    """The side of an end where its next tile will probably go, if there is room for one."""
    if not state.in_rows:
        return likely_side(state.arrangement, end, forecast)
    joins = row_joins(state.arrangement, Piece(end, False, False, double_may_follow=False))
    return joins[0].side if joins else None
