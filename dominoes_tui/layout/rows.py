"""A long line with two ends, tidied into rows that wind from rail to rail.

The lead lies in one of the rows. The left arm winds up from it and the right arm down.
"""

from collections.abc import Iterator
from itertools import cycle, islice, permutations, product

from ..engine import End
from .arrangement import Arrangement
from .future import Piece
from .joins import Join, Joinery
from .markers import markers_fit
from .shapes import Heading

_MOST_LEADS = 64
_MOST_TRIES = 300
# An arm may turn this many tiles short of the rail, to keep two doubles from meeting.
_EARLIEST_TURN = 2


def tidy(joinery: Joinery, pieces: tuple[Piece, ...], spare: int = 0) -> Arrangement | None:
    """The line in rows with about equal room at each end, if there is room for `spare` more."""
    # The arm laid first has its pick of the corners, so the arms take turns at that.
    orders = cycle(permutations((End.RIGHT, End.LEFT)))
    for lead in islice(_leads(joinery, pieces, spare), _MOST_LEADS):
        first, second = next(orders)
        half = wind(lead, pieces, first)
        if whole := half and wind(half, pieces, second):
            return whole
    return None


def wind(arrangement: Arrangement, pieces: tuple[Piece, ...], end: End) -> Arrangement | None:
    """Lay one arm afresh, turning as late as it can.

    The search always runs in the same order, so one more tile moves only what it has to.
    """
    arm = [piece for piece in pieces if piece.end is end]
    stack = [arrangement.rebuilt({**arrangement.arms, end: ()})]
    for _ in range(_MOST_TRIES):
        if not stack:
            break
        partial = stack.pop()
        if (done := len(partial.arms[end])) < len(arm):
            joins = list(_joins(partial, end, arm[done].double))
            stack += [partial.after(end, join) for join in reversed(joins)]
        elif markers_fit(partial):
            return partial
    return None


def next_side(arrangement: Arrangement, end: End) -> Heading | None:
    """The side of an end where its next tile will go, if there is room for one."""
    return next((join.side for join in _joins(arrangement, end, double=False)), None)


def _joins(arrangement: Arrangement, end: End, double: bool) -> Iterator[Join]:
    """The ways to go on along the row, or round the corner at its end."""
    joinery, (opening, spot) = arrangement.joinery, arrangement.ends[end]
    near, pitch = arrangement.taken >> spot, joinery.upright.height
    lead_row = arrangement.lead_spot // joinery.stride + int(arrangement.lead.double)
    for join in (opening.double,) if double else opening.plain:
        if not join or near & join.clearance:
            continue
        tile = joinery.at(spot + join.offset, joinery.tile(join.heading))
        if not join.heading.upright:
            row, off = divmod(tile.y - lead_row, pitch)
            eastward = (row % 2 == 0) == (end is End.RIGHT)
            follows = not off and (double or (join.heading is Heading.EAST) == eastward)
        elif double:
            follows = True
        else:
            row_above = (tile.y + 1 - lead_row) // pitch
            to_rail = tile.x if row_above % 2 else joinery.columns - tile.x - tile.width
            outward = Heading.SOUTH if end is End.RIGHT else Heading.NORTH
            follows = join.heading is outward and to_rail <= _EARLIEST_TURN * joinery.flat.width
        if follows:
            yield join


def _leads(joinery: Joinery, pieces: tuple[Piece, ...], spare: int) -> Iterator[Arrangement]:
    """Places for the lead, starting with the one that leaves the two ends equal room."""
    flat, upright, lead = joinery.flat, joinery.upright, pieces[0]
    # A double stands one square out on each side of its row.
    rows, unused = divmod(joinery.rows - 2 - flat.height + upright.height, upright.height)
    row_length = joinery.columns  # A corner holds about as much as it wastes.
    lengths = [upright.width if piece.double else flat.width for piece in pieces]
    room = rows * row_length - flat.width - sum(lengths)
    if room < spare * flat.width:
        return
    left = sum(size for size, piece in zip(lengths, pieces, strict=True) if piece.end is End.LEFT)

    def lopsidedness(place: tuple[int, int]) -> float:
        return abs(place[0] * row_length + place[1] - left - room / 2)

    places = product(range(rows), range(joinery.columns - lengths[0] + 1))
    for row, column in sorted(places, key=lopsidedness):
        top = unused // 2 + row * upright.height + (0 if lead.double else 1)
        yield Arrangement.led(joinery, lead, joinery.spot(column, top), Heading.EAST)
