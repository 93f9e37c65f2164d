"""Laying out a line a tile at a time, remembering the spread after each."""

from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

from ..engine.line import Line
from .adding import Spread, add_quickly, lead, make_room
from .arrangement import positions
from .folds import showing
from .future import Future, Piece, most_tiles, pieces_of
from .joins import joinery_for
from .markers import place_markers
from .risk import likely_side
from .shapes import Layout, Placed
from .sizes import MEDIUM, SIZES, SMALL, TileSize, size_for

_MOST_REMEMBERED = 256
_QUICK_TILES = 2


class _Job(NamedTuple):
    """Everything that a layout depends on."""

    width: int
    height: int
    size: TileSize
    most_tiles: int
    doubles: int
    spinner_rule: bool
    pieces: tuple[Piece, ...]

    @staticmethod
    def of(line: Line, width: int, height: int) -> "_Job":
        rules, pieces = line.rules, pieces_of(line)
        size = size_for(width, height)
        if rules.open_racks and size is SMALL and not rules.spinner:
            size = MEDIUM  # A child reads pips, not digits, and most of their hands are short.
        return _Job(
            width, height, size, most_tiles(rules), len(rules.numbers), rules.spinner, pieces
        )

    def first(self, tiles: int) -> "_Job":
        return self._replace(pieces=self.pieces[:tiles])

    @property
    def future(self) -> Future:
        return Future.after(self.pieces, self.most_tiles, self.doubles, self.spinner_rule)


class _NeedsRepairError(Exception):
    """A tile has no room, and the caller has no time to make some."""


# None is remembered for a line that does not fit. The lock is never held while laying.
_spreads: OrderedDict[_Job, Spread | None] = OrderedDict()
_lock = Lock()


def lay_out(line: Line, width: int, height: int) -> Layout | None:
    """The line on a felt of this many cells; the same answer whatever was asked before.

    None if the felt is too small for one tile and its markers. A slow repair can be cancelled.
    """
    return _lay_out(line, width, height, quick=False)


def lay_out_quickly(line: Line, width: int, height: int) -> Layout | None:
    """What `lay_out` would return if that takes very little work, and otherwise None."""
    return _lay_out(line, width, height, quick=True)


def forget() -> None:
    """Empty the cache."""
    with _lock:
        _spreads.clear()


def _lay_out(line: Line, width: int, height: int, quick: bool) -> Layout | None:
    job = _Job.of(line, width, height)
    if not line.laid:
        return Layout(job.size, (), {})
    done, spread = _recall(job)
    if quick and len(job.pieces) - done > _QUICK_TILES:
        return None
    while done < len(job.pieces) and (spread or not done):
        done += 1
        part = job.first(done)
        try:
            spread = _add_tile(spread, part, quick)
        except _NeedsRepairError:
            return None
        _remember(part, spread)
    return _in_cells(spread, job, line) if spread else None


def _add_tile(spread: Spread | None, job: _Job, quick: bool) -> Spread | None:
    felt, future = (job.width, job.height), job.future
    if spread is None:
        return lead(joinery_for(job.size, *felt), job.pieces[0], future)
    if found := add_quickly(spread, job.pieces, future):
        return found
    if quick:
        raise _NeedsRepairError
    sizes = SIZES[SIZES.index(spread.arrangement.joinery.size) :]
    return make_room(spread, job.pieces, future, [joinery_for(size, *felt) for size in sizes])


def _in_cells(spread: Spread, job: _Job, line: Line) -> Layout:
    arrangement, folded, future = spread.arrangement, spread.folded, job.future
    joinery, shown = arrangement.joinery, showing(job.pieces, folded)
    rows = spread.rows
    in_line = [at for at in range(len(job.pieces)) if at == 0 or at not in folded]
    placed = {}
    for at, (spot, heading, on) in zip(in_line, positions(arrangement, shown), strict=True):
        rect = joinery.on_screen(spot, joinery.cells(joinery.tile(heading)))
        placed[at] = Placed(rect, heading, None if on is None else in_line[on])
    tiles = tuple(placed.get(at, placed[0]) for at in range(len(job.pieces)))
    sides = {
        end: rows.next_side(arrangement, end) if rows else likely_side(arrangement, end, future)
        for end in arrangement.ends
    }
    markers = place_markers(arrangement, sides)
    return Layout(joinery.size, tiles, {end.end: markers[end.end] for end in line.ends}, folded)


def _recall(job: _Job) -> tuple[int, Spread | None]:
    """The longest beginning of this line that is remembered: its length and its spread."""
    with _lock:
        for tiles in range(len(job.pieces), 0, -1):
            if (part := job.first(tiles)) in _spreads:
                _spreads.move_to_end(part)
                return tiles, _spreads[part]
    return 0, None


def _remember(job: _Job, spread: Spread | None) -> None:
    with _lock:
        _spreads[job] = spread
        if len(_spreads) > _MOST_REMEMBERED:
            _spreads.popitem(last=False)
