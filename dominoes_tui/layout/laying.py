"""Laying out a line a tile at a time, remembering the table after each."""

from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

from ..engine.line import Line
from .future import Future, Step, most_tiles, steps_of
from .joins import Felt, felt_for
from .markers import place_markers
from .repair import Stop, StoppedError, best, rearrange, relay_all, relay_tip
from .shapes import Layout, Placed
from .sizes import SIZES, size_for
from .table import Table, lead_at, positions

_MOST_REMEMBERED = 256
_QUICK_TILES = 2


class _Job(NamedTuple):
    """Everything that a layout depends on."""

    width: int
    height: int
    most_tiles: int
    spinner_rule: bool
    steps: tuple[Step, ...]

    @staticmethod
    def of(line: Line, width: int, height: int) -> "_Job":
        return _Job(width, height, most_tiles(line.rules), line.rules.spinner, steps_of(line))

    def first(self, tiles: int) -> "_Job":
        return _Job(self.width, self.height, self.most_tiles, self.spinner_rule, self.steps[:tiles])

    @property
    def future(self) -> Future:
        return Future.after(self.steps, self.most_tiles, self.spinner_rule)


# None is remembered for a line that does not fit. The lock is never held while laying.
_tables: OrderedDict[_Job, Table | None] = OrderedDict()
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
        _tables.clear()


def _never() -> bool:
    return False


def _lay_out(line: Line, width: int, height: int, stop: Stop, quick: bool) -> Layout | None:
    if not line.laid:
        return Layout(size_for(width, height), (), {})
    job = _Job.of(line, width, height)
    done, table = _recall(job)
    if quick and len(job.steps) - done > _QUICK_TILES:
        return None
    while done < len(job.steps) and (table or not done):
        done += 1
        part = job.first(done)
        try:
            table = _add_tile(table, part, stop, quick)
        except StoppedError:
            return None
        _remember(part, table)
    return _in_cells(table, job, line) if table else None


def _add_tile(table: Table | None, job: _Job, stop: Stop, quick: bool) -> Table | None:
    """The table with the job's last tile on it, by the least disturbing means that works."""
    steps, future = job.steps, job.future
    if table is None:
        felt = felt_for(size_for(job.width, job.height), job.width, job.height)
        lead = lead_at(felt, steps[0], down=-_lift(felt))
        return best([lead] if lead else [], future)
    found = (
        best(table.ways(steps[-1]), future)
        or relay_tip(table, steps, future, 1)
        or relay_tip(table, steps, future, 2)
    )
    if found:
        return found
    if quick:
        raise StoppedError
    if found := rearrange(table, steps, future, stop):
        return found
    for size in SIZES[SIZES.index(table.felt.size) :]:
        if found := relay_all(felt_for(size, job.width, job.height), steps, future, stop):
            return found
    return None


def _lift(felt: Felt) -> int:
    """How far above the centre to lead: one square, if an arm needs just that to make a U-turn.

    With a double in it, a U-turn is an upright tile, the double, another upright and a flat.
    """
    rows_from_lead = felt.rows - (felt.rows - felt.flat.height) // 2
    return int(rows_from_lead + 1 == 2 * (felt.upright.height + felt.flat.height))


def _in_cells(table: Table, job: _Job, line: Line) -> Layout:
    felt, markers = table.felt, place_markers(table, job.future)
    tiles = tuple(
        Placed(felt.on_screen(spot, felt.cells(felt.tile(heading))), heading, joined_to)
        for spot, heading, joined_to in positions(table, job.steps)
    )
    return Layout(felt.size, tiles, {end.end: markers[end.end] for end in line.ends})


def _recall(job: _Job) -> tuple[int, Table | None]:
    """The longest beginning of this line that is remembered: its length and its table."""
    with _lock:
        for tiles in range(len(job.steps), 0, -1):
            if (part := job.first(tiles)) in _tables:
                _tables.move_to_end(part)
                return tiles, _tables[part]
    return 0, None


def _remember(job: _Job, table: Table | None) -> None:
    with _lock:
        _tables[job] = table
        if len(_tables) > _MOST_REMEMBERED:
            _tables.popitem(last=False)
