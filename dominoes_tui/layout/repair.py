"""Making room for a tile that has none, moving as little as will do."""

import random
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product

from ..engine import End
from .future import Future, Step
from .joins import Felt
from .markers import markers_fit
from .outlook import trouble
from .shapes import Heading
from .table import Table, lead_at, positions

Stop = Callable[[], bool]

_MOST_LIFTED = 5
_MOST_TRIES = 400
_MOST_COMPARED = 12
_BEAM_WIDTHS = (4, 8, 16, 32, 32, 64, 64, 128)
_TURN_LEAD_FROM = 3
_NOISE = 0.15


class StoppedError(Exception):
    """The caller no longer wants the answer."""


def best(tables: Iterable[Table], future: Future) -> Table | None:
    """The most promising of the tables that have room for their markers."""
    fitting = list(islice(filter(markers_fit, tables), _MOST_COMPARED))
    if len(fitting) == 1:
        return fitting[0]
    return min(fitting, key=lambda table: trouble(table, future), default=None)


def relay_tip(table: Table, steps: tuple[Step, ...], future: Future, count: int) -> Table | None:
    """Lift `count` tiles from the end of one arm, and lay them again with the new tile."""
    new = steps[-1]
    assert new.end
    # The arm that was played on comes first, but it may be another that is in the way.
    for end in sorted(table.ends, key=lambda end: end is not new.end):
        lifted = [step for step in steps[:-1] if step.end is end][-count:]
        if len(lifted) < count:
            continue
        arms = {**table.arms, end: table.arms[end][:-count]}
        if any(step.spinner for step in lifted) and (arms[End.UP] or arms[End.DOWN]):
            continue
        order = [*lifted, new]
        if found := best(_every_way(table.rebuilt(arms), order), future):
            return found
    return None


def _every_way(table: Table, steps: list[Step]) -> Iterator[Table]:
    """Ways to lay these tiles in turn, straightest first, as far as a bounded search finds."""
    stack = [(table, 0)]
    for _ in range(_MOST_TRIES):
        if not stack:
            return
        table, done = stack.pop()
        if done == len(steps):
            yield table
        else:
            stack += [(way, done + 1) for way in table.ways(steps[done])][::-1]


def slide(table: Table, steps: tuple[Step, ...], future: Future) -> Table | None:
    """Move the whole line, in the same shape, away from the rail."""
    felt = table.felt
    tiles = [felt.at(spot, felt.tile(way)) for spot, way, _ in positions(table, steps[:-1])]
    rights = _slides(min(t.x for t in tiles), felt.columns - max(t.x + t.width for t in tiles))
    downs = _slides(min(t.y for t in tiles), felt.rows - max(t.y + t.height for t in tiles))
    slid = (table.rebuilt(table.arms, felt.spot(*by)) for by in product(rights, downs))
    return best((way for moved in slid for way in moved.ways(steps[-1])), future)


def _slides(before: int, after: int) -> list[int]:
    """Along one axis with this much spare felt each side: to the centre, nowhere, to each rail."""
    return list(dict.fromkeys(((after - before) // 2, 0, -before, after)))


def rearrange(table: Table, steps: tuple[Step, ...], future: Future, stop: Stop) -> Table | None:
    """The repairs that are too slow for a preview but keep most of the line's shape."""
    for count in range(3, _MOST_LIFTED + 1):
        if stop():
            raise StoppedError
        if found := relay_tip(table, steps, future, count):
            return found
    return slide(table, steps, future)


def relay_all(felt: Felt, steps: tuple[Step, ...], future: Future, stop: Stop) -> Table | None:
    """Lay the whole line afresh, by ever wider beam searches."""
    for attempt, width in enumerate(_BEAM_WIDTHS):
        leads = _leads(felt, steps[0], attempt)
        if found := _beam(leads, steps, future, width, random.Random(attempt), stop):
            return found
    return None


def _leads(felt: Felt, lead: Step, attempt: int) -> list[Table]:
    """Where the lead may go: off centre too, since the hand may have turned out lopsided."""
    aside = felt.columns // 4
    rows = (0, -3, 3) if attempt == 0 else sorted(range(-6, 7), key=abs)
    # Early doubles on both of a spinner's tips can need 17 rows unless the lead is turned.
    rights = [Heading.EAST] if attempt < _TURN_LEAD_FROM else [Heading.EAST, Heading.SOUTH]
    places = product((0, -aside, aside), rows, rights)
    return [table for place in places if (table := lead_at(felt, lead, *place))]


def _beam(
    tables: list[Table],
    steps: tuple[Step, ...],
    future: Future,
    width: int,
    chance: random.Random,
    stop: Stop,
) -> Table | None:
    for done, step in enumerate(steps[1:], 2):
        ahead = future.with_waiting(steps[done:])
        scored = []
        for table in tables:
            if stop():
                raise StoppedError
            scored += [
                (trouble(way, ahead) + _NOISE * chance.random(), way)
                for way in table.ways(step)
                if markers_fit(way)
            ]
        scored.sort(key=lambda pair: pair[0])
        tables = [table for _, table in scored[:width]]
    return best(tables, future)
