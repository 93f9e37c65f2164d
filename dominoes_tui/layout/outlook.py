"""How likely a table is to run out of room before the hand ends.

Two estimates are added for each end: whether the next few tiles fit there, and how much
open felt it can reach before another end does.
"""

from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from ..engine import End
from ..engine.line import TIPS
from ..engine.tiles import FULL_SET
from .joins import Opening
from .shapes import Heading
from .table import Step, Table

_LOOK_AHEAD = 3
_DOUBLE_CHANCE = 0.3
_TIP_SHARE = 0.7
_REACH = 12
_HALVES_A_TILE = 3.0
_CROWDING = 1.0
_PLAYED = 1.0
_BEND = 1.0


class Future(NamedTuple):
    """What may still be played."""

    tiles: int
    spinner: bool

    @staticmethod
    def after(steps: tuple[Step, ...], spinner_rule: bool) -> "Future":
        awaited = spinner_rule and not any(step.spinner for step in steps)
        return Future(len(FULL_SET) - len(steps), awaited)


def trouble(table: Table, future: Future, waiting: Mapping[End, int] | None = None) -> float:
    """Lower is better. `waiting` counts the tiles already played that each arm has yet to take."""
    shares = {end: _TIP_SHARE if end in TIPS else 1.0 for end in table.ends}
    each = _PLAYED * future.tiles / sum(shares.values())
    total = table.bends
    for (end, (opening, spot)), room in zip(table.ends.items(), _rooms(table), strict=True):
        expected = each * shares[end] + (waiting[end] if waiting else 0)
        if expected > 0:
            again = expected / (1 + expected)
            total += _risk(opening, spot, table.taken, _LOOK_AHEAD, again, future.spinner)
            total += _CROWDING * again * exp(-room / expected)
    return total


def likely_side(opening: Opening, spot: int, taken: int) -> Heading | None:
    """The side of an end where its next tile will probably go."""
    near, best, side = taken >> spot, 2.0, None
    for join in opening.plain:
        if join.cost < best and not near & join.clearance:
            after = taken | join.body << spot
            risk = join.cost + _risk(join.opens, spot + join.offset, after, 2, 0.7, False)
            if risk < best:
                best, side = risk, join.side
    return side


def _risk(
    opening: Opening, spot: int, taken: int, depth: int, again: float, spinner: bool
) -> float:
    """The chance that one of this end's next `depth` tiles has no place, each laid at its best.

    `again` is the chance that the end takes another tile at all.
    """
    near = taken >> spot
    depth -= 1
    risk = 1.0
    for join in opening.plain:
        # A plain turn is free here, so the first safe way ends the search.
        cost = join.cost * _BEND if join.cost > 0.1 else 0.0
        if cost >= risk:
            break
        if not near & join.clearance:
            if depth:
                after = taken | join.body << spot
                cost += _risk(join.opens, spot + join.offset, after, depth, again, spinner)
            if cost < risk:
                risk = cost
    double = opening.spinner if spinner else opening.double
    if double is None:
        return again * risk
    if near & double.clearance:
        double_risk = 1.0
    elif depth:
        after, spot = taken | double.body << spot, spot + double.offset
        double_risk = _risk(double.opens, spot, after, depth, again, False)
        for tip in double.tips:
            double_risk = max(double_risk, _risk(tip, spot, after, depth, again, False))
    else:
        double_risk = 0.0
    return again * (risk + _DOUBLE_CHANCE * (double_risk - risk))


def _rooms(table: Table) -> list[float]:
    """About how many tiles fit in the felt that each end reaches first, flooding from all at once."""
    free, down = table.free, 2 * table.felt.stride
    fronts = []
    for opening, spot in table.ends.values():
        near, start = table.taken >> spot, 0
        for join in opening.plain:
            if not near & join.clearance:
                start |= join.beyond
        fronts.append(start << spot & free)
    reached = fronts.copy()
    for front in fronts:
        free &= ~front
    for _ in range(_REACH):
        for index, front in enumerate(fronts):
            if front:
                # Two squares a step is safe: every shadow is thicker than that.
                front = (front << 2 | front >> 2 | front << down | front >> down) & free
                free ^= front
                fronts[index] = front
                reached[index] |= front
    half = table.felt.half
    squares_a_tile = _HALVES_A_TILE * half.width * half.height
    return [squares.bit_count() / squares_a_tile for squares in reached]
