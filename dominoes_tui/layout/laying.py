"""Laying out a line a tile at a time, remembering the spread after each."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..engine import End
from ..engine.line import Line
from .adding import Spread, add_in_place, lead, make_room
from .arrangement import positions
from .folds import showing
from .future import Future, Piece, most_tiles, pieces_of
from .joins import Joinery, joinery_for
from .markers import place_markers
from .risk import likely_side
from .rows import row_joins
from .shapes import Heading, Layout, Placed
from .sizes import TileSize, sizes_for


class _Task(NamedTuple):
    """Everything that a layout depends on."""

    width: int
    height: int
    sizes: tuple[TileSize, ...]
    most_tiles: int
    doubles: int
    spinner_rule: bool
    pieces: tuple[Piece, ...]

    @staticmethod
    def of(line: Line, width: int, height: int, digits: bool) -> "_Task":
        rules, sizes = line.rules, sizes_for(width, height, digits=digits)
        most, doubles = most_tiles(rules), len(rules.numbers)
        return _Task(width, height, sizes, most, doubles, rules.spinner, pieces_of(line))

    @property
    def before(self) -> "_Task":
        return self._replace(pieces=self.pieces[:-1])

    @property
    def future(self) -> Future:
        return Future.after(self.pieces, self.most_tiles, self.doubles, self.spinner_rule)


def lay_out(line: Line, width: int, height: int, *, digits: bool = False) -> Layout | None:
    """The line on a felt of this many cells; the same answer whatever was asked before.

    None if the felt is too small for one tile and its markers.
    """
    task = _Task.of(line, width, height, digits)
    if not line.laid:
        return Layout(task.sizes[0], (), {})
    return _in_cells(_spread(task), task, line)


def lay_out_in_place(line: Line, width: int, height: int, *, digits: bool = False) -> Layout | None:
    """What `lay_out` would return if the last tile moves no other, and otherwise None."""
    task = _Task.of(line, width, height, digits)
    return _in_cells(_spread_in_place(task), task, line)


def forget() -> None:
    """Empty the caches."""
    _spread.cache_clear()
    _spread_in_place.cache_clear()


@lru_cache(maxsize=256)
def _spread(task: _Task) -> Spread | None:
    if (found := _spread_in_place(task)) or len(task.pieces) == 1:
        return found
    before = _spread(task.before)
    return before and make_room(before, task.pieces, task.future, _joineries(task))


@lru_cache(maxsize=64)
def _spread_in_place(task: _Task) -> Spread | None:
    if len(task.pieces) == 1:
        return lead(task.pieces[0], task.future, _joineries(task))
    before = _spread(task.before)
    return before and add_in_place(before, task.pieces, task.future)


def _joineries(task: _Task) -> Iterator[Joinery]:
    return (joinery_for(size, task.width, task.height) for size in task.sizes)


def _in_cells(spread: Spread | None, task: _Task, line: Line) -> Layout | None:
    if spread is None:
        return None
    arrangement, folded = spread.arrangement, spread.folded
    joinery, shown = arrangement.joinery, showing(task.pieces, folded)
    in_line = [at for at in range(len(task.pieces)) if at == 0 or at not in folded]
    placed = {}
    for at, (spot, heading, on) in zip(in_line, positions(arrangement, shown), strict=True):
        rect = joinery.on_screen(spot, joinery.cells(joinery.tile(heading)))
        placed[at] = Placed(rect, heading, None if on is None else in_line[on])
    tiles = tuple(placed.get(at, placed[0]) for at in range(len(task.pieces)))
    sides = {end: _next_side(spread, end, task.future) for end in arrangement.ends}
    markers = place_markers(arrangement, sides)
    return Layout(joinery.size, tiles, {end.end: markers[end.end] for end in line.ends}, folded)


def _next_side(spread: Spread, end: End, future: Future) -> Heading | None:
    """The side of an end where its next tile will probably go, if there is room for one."""
    if not spread.in_rows:
        return likely_side(spread.arrangement, end, future)
    joins = row_joins(spread.arrangement, Piece(end, False, False, double_may_follow=False))
    return joins[0].side if joins else None
