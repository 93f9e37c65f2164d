"""Laying out a line a tile at a time, remembering the arrangement after each."""

from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

from ..engine.line import Line
from .arrangement import Arrangement, lead_at, positions
from .future import Future, Piece, most_tiles, pieces_of
from .joins import Joinery, joinery_for
from .markers import place_markers
from .repair import Stop, StoppedError, best, rearrange, relay_all, relay_tip
from .shapes import Layout, Placed
from .sizes import SIZES, size_for

_MOST_REMEMBERED = 256
_QUICK_TILES = 2


class _Job(NamedTuple):
    """Everything that a layout depends on."""

    width: int
    height: int
    most_tiles: int
    spinner_rule: bool
    pieces: tuple[Piece, ...]

    @staticmethod
    def of(line: Line, width: int, height: int) -> "_Job":
        return _Job(width, height, most_tiles(line.rules), line.rules.spinner, pieces_of(line))

    def first(self, tiles: int) -> "_Job":
        return _Job(
            self.width, self.height, self.most_tiles, self.spinner_rule, self.pieces[:tiles]
        )

    @property
    def future(self) -> Future:
        return Future.after(self.pieces, self.most_tiles, self.spinner_rule)


# None is remembered for a line that does not fit. The lock is never held while laying.
_arrangements: OrderedDict[_Job, Arrangement | None] = OrderedDict()
_lock = Lock()


def lay_out(line: Line, width: int, height: int, stop: Stop | None = None) -> Layout | None:
    """The line on a felt of this many cells; the same answer whatever was asked before.

    None if it does not fit even in small tiles, or if `stop`, which is polled during
    repairs, returns true.
    """
    return _lay_out(line, width, height, stop or _never, quick=False)


def lay_out_quickly(line: Line, width: int, height: int) -> Layout | None:
    """What `lay_out` would return if that takes very little work, and otherwise None."""
    return _lay_out(line, width, height, _never, quick=True)


def forget() -> None:
    """Empty the cache."""
    with _lock:
        _arrangements.clear()


def _never() -> bool:
    return False


def _lay_out(line: Line, width: int, height: int, stop: Stop, quick: bool) -> Layout | None:
    if not line.laid:
        return Layout(size_for(width, height), (), {})
    job = _Job.of(line, width, height)
    done, arrangement = _recall(job)
    if quick and len(job.pieces) - done > _QUICK_TILES:
        return None
    while done < len(job.pieces) and (arrangement or not done):
        done += 1
        part = job.first(done)
        try:
            arrangement = _add_tile(arrangement, part, stop, quick)
        except StoppedError:
            return None
        _remember(part, arrangement)
    return _in_cells(arrangement, job, line) if arrangement else None


def _add_tile(
    arrangement: Arrangement | None, job: _Job, stop: Stop, quick: bool
) -> Arrangement | None:
    """The arrangement with the job's last tile on it, by the least disturbing means that works."""
    pieces, future = job.pieces, job.future
    if arrangement is None:
        joinery = joinery_for(size_for(job.width, job.height), job.width, job.height)
        lead = lead_at(joinery, pieces[0], down=-_lift(joinery))
        return best([lead] if lead else [], future)
    found = (
        best(arrangement.ways(pieces[-1]), future)
        or relay_tip(arrangement, pieces, future, 1)
        or relay_tip(arrangement, pieces, future, 2)
    )
    if found:
        return found
    if quick:
        raise StoppedError
    if found := rearrange(arrangement, pieces, future, stop):
        return found
    for size in SIZES[SIZES.index(arrangement.joinery.size) :]:
        if found := relay_all(joinery_for(size, job.width, job.height), pieces, future, stop):
            return found
    return None


def _lift(joinery: Joinery) -> int:
    """How far above the centre to lead: one square, if an arm needs just that to make a U-turn.

    With a double in it, a U-turn is an upright tile, the double, another upright and a flat.
    """
    rows_from_lead = joinery.rows - (joinery.rows - joinery.flat.height) // 2
    return int(rows_from_lead + 1 == 2 * (joinery.upright.height + joinery.flat.height))


def _in_cells(arrangement: Arrangement, job: _Job, line: Line) -> Layout:
    joinery, markers = arrangement.joinery, place_markers(arrangement, job.future)
    tiles = tuple(
        Placed(joinery.on_screen(spot, joinery.cells(joinery.tile(heading))), heading, joined_to)
        for spot, heading, joined_to in positions(arrangement, job.pieces)
    )
    return Layout(joinery.size, tiles, {end.end: markers[end.end] for end in line.ends})


def _recall(job: _Job) -> tuple[int, Arrangement | None]:
    """The longest beginning of this line that is remembered: its length and its arrangement."""
    with _lock:
        for tiles in range(len(job.pieces), 0, -1):
            if (part := job.first(tiles)) in _arrangements:
                _arrangements.move_to_end(part)
                return tiles, _arrangements[part]
    return 0, None


def _remember(job: _Job, arrangement: Arrangement | None) -> None:
    with _lock:
        _arrangements[job] = arrangement
        if len(_arrangements) > _MOST_REMEMBERED:
            _arrangements.popitem(last=False)
