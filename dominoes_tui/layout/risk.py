"""How likely an arrangement is to run out of room before the hand ends.

Two estimates are added for each end: whether its next few tiles will fit, and how much open
felt it can reach before another end does.
"""

from collections.abc import Iterable
from itertools import islice
from math import exp
from typing import NamedTuple

from ..engine import End
from .arrangement import Arrangement
from .forecast import Forecast
from .joins import TURN, Opening
from .markers import markers_fit
from .shapes import Heading

# Tuned on random hands. A fifth tile of look-ahead doubles the time and gains nothing.
_LOOK_AHEAD = 4
_FLOOD_STEPS = 8
_HALVES_A_TILE = 2.5
_CROWDING = 1.0
_MOST_COMPARED = 12


class _Odds(NamedTuple):
    again: float  # That an end takes another tile.
    double: float  # That the tile is a double.


def cheapest(arrangements: Iterable[Arrangement], forecast: Forecast) -> Arrangement | None:
    """Of the first few arrangements with room for their markers, the one that costs least."""
    fitting = list(islice(filter(markers_fit, arrangements), _MOST_COMPARED))
    if len(fitting) == 1:
        return fitting[0]
    return min(fitting, key=lambda arrangement: _total_cost(arrangement, forecast), default=None)


def _total_cost(arrangement: Arrangement, forecast: Forecast) -> float:
    """The cost of the arrangement's joins, plus its risk of running out of room."""
    if not forecast.tiles:
        return arrangement.cost
    total, taken, odds = arrangement.cost, arrangement.taken, _odds(forecast)
    for end, room in zip(arrangement.ends, _rooms(arrangement), strict=True):
        (opening, spot), double = arrangement.ends[end], forecast.double_next[end]
        total += _risk(opening, spot, taken, _LOOK_AHEAD, odds, double, forecast.spinner)
        total += _CROWDING * odds.again * exp(-room / forecast.tiles)
    return total


def likely_side(arrangement: Arrangement, end: End, forecast: Forecast) -> Heading | None:
    """The side of an end where its next tile will probably go, if there is room for one."""
    (opening, spot), odds = arrangement.ends[end], _odds(forecast)
    near, least, side = arrangement.taken >> spot, float("inf"), None
    for join in opening.plain:
        if join.cost < least and not near & join.clearance:
            after, there = arrangement.taken | join.body << spot, spot + join.offset
            cost = join.cost + _risk(
                join.opens, there, after, _LOOK_AHEAD - 1, odds, odds.double, forecast.spinner
            )
            if cost < least:
                least, side = cost, join.side
    return side


def _odds(forecast: Forecast) -> _Odds:
    return _Odds(forecast.tiles / (1 + forecast.tiles), forecast.double_later)


def _risk(
    opening: Opening, spot: int, taken: int, depth: int, odds: _Odds, double: float, spinner: bool
) -> float:
    """The chance that one of this end's next `depth` tiles has no place, each laid at its best.

    `double` is the chance that the first is a double, and `spinner` whether a double would be
    the spinner. Having to turn at a double counts as a part of a failure.
    """
    near = taken >> spot
    depth -= 1
    again, later = odds
    risk = 1.0
    for join in opening.plain:
        # An ordinary turn is free here, so that the first safe way ends the search.
        cost = join.cost if join.cost > TURN else 0.0
        if cost >= risk:
            break
        if not near & join.clearance:
            if depth:
                after = taken | join.body << spot
                cost += _risk(join.opens, spot + join.offset, after, depth, odds, later, spinner)
            if cost < risk:
                risk = cost
    if not (opening.double and double):
        return again * risk
    crosswise, double_risk = (opening.spinner if spinner else opening.double)[0], 0.0
    if near & crosswise.clearance:
        double_risk = 1.0
    elif depth:
        after, spot = taken | crosswise.body << spot, spot + crosswise.offset
        for opened in (crosswise.opens, *crosswise.tips):
            double_risk = max(double_risk, _risk(opened, spot, after, depth, odds, 0.0, False))
    return again * (risk + double * (double_risk - risk))


def _rooms(arrangement: Arrangement) -> list[float]:
    """For each end, about how many tiles fit in the open felt that is nearest to that end."""
    grid = arrangement.grid
    free, down = grid.half_spots & ~arrangement.shadow, 2 * grid.stride
    fronts = []
    for opening, spot in arrangement.ends.values():
        near, start = arrangement.taken >> spot, 0
        for join in opening.plain:
            if not near & join.clearance:
                start |= join.beyond
        fronts.append(start << spot & free)
    reached = fronts.copy()
    for front in fronts:
        free &= ~front
    for _ in range(_FLOOD_STEPS):
        for index, front in enumerate(fronts):
            if front:
                # Two squares a step is safe: every shadow is thicker than that.
                front = (front << 2 | front >> 2 | front << down | front >> down) & free
                free ^= front
                fronts[index] = front
                reached[index] |= front
    squares_a_tile = _HALVES_A_TILE * grid.half.width * grid.half.height
    return [squares.bit_count() / squares_a_tile for squares in reached]
