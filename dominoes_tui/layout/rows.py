"""A long line with two ends, tidied into rows that wind from rail to rail.

The lead lies in one of the rows. The left arm winds up from it and the right arm down.
"""

from collections.abc import Iterator
from itertools import cycle, islice, permutations, product
from typing import NamedTuple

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


class WindingRows(NamedTuple):
    joinery: Joinery
    pitch: int  # In squares, from one row to the next.

    @staticmethod
    def close(joinery: Joinery) -> "WindingRows":
        """These hold the most, but two doubles cannot stand one above the other."""
        return WindingRows(joinery, joinery.upright.height)

    @staticmethod
    def apart(joinery: Joinery) -> "WindingRows":
        return WindingRows(joinery, joinery.upright.height + joinery.flat.height)

    def tidy(self, pieces: tuple[Piece, ...], spare: int = 0) -> Arrangement | None:
        """The line with about equal room at each end, if there is room for `spare` more tiles."""
        # The arm laid first has its pick of the corners, so the arms take turns at that.
        orders = cycle(permutations((End.RIGHT, End.LEFT)))
        for lead in islice(self._leads(pieces, spare), _MOST_LEADS):
            first, second = next(orders)
            half = self.wind(lead, pieces, first)
            if whole := half and self.wind(half, pieces, second):
                return whole
        return None

    def wind(self, laid: Arrangement, pieces: tuple[Piece, ...], end: End) -> Arrangement | None:
        """Lay one arm afresh, turning as late as it can.

        The search always runs in the same order, so one more tile moves only what it has to.
        """
        arm = [piece for piece in pieces if piece.end is end]
        stack = [laid.rebuilt({**laid.arms, end: ()})]
        for _ in range(_MOST_TRIES):
            if not stack:
                break
            partial = stack.pop()
            if (done := len(partial.arms[end])) < len(arm):
                joins = list(self._joins(partial, end, arm[done].double))
                stack += [partial.after(end, join) for join in reversed(joins)]
            elif markers_fit(partial):
                return partial
        return None

    def next_side(self, laid: Arrangement, end: End) -> Heading | None:
        """The side of an end where its next tile will go, if there is room for one."""
        return next((join.side for join in self._joins(laid, end, double=False)), None)

    def _joins(self, laid: Arrangement, end: End, double: bool) -> Iterator[Join]:
        """The ways to go on along the row, or round the corner at its end."""
        joinery, (opening, spot) = self.joinery, laid.ends[end]
        near = laid.taken >> spot
        lead_row = laid.lead_spot // joinery.stride + int(laid.lead.double)
        for join in (opening.double,) if double else opening.plain:
            if not join or near & join.clearance:
                continue
            tile = joinery.at(spot + join.offset, joinery.tile(join.heading))
            if not join.heading.upright:
                row, off = divmod(tile.y - lead_row, self.pitch)
                eastward = (row % 2 == 0) == (end is End.RIGHT)
                follows = not off and (double or (join.heading is Heading.EAST) == eastward)
            elif double:
                follows = True
            else:
                row_above = (tile.y + 1 - lead_row) // self.pitch
                to_rail = tile.x if row_above % 2 else joinery.columns - tile.x - tile.width
                outward = Heading.SOUTH if end is End.RIGHT else Heading.NORTH
                follows = join.heading is outward and to_rail <= _EARLIEST_TURN * joinery.flat.width
            if follows:
                yield join

    def _leads(self, pieces: tuple[Piece, ...], spare: int) -> Iterator[Arrangement]:
        """Places for the lead, starting with the one that leaves the two ends equal room."""
        joinery, lead = self.joinery, pieces[0]
        flat, row_length = joinery.flat, joinery.columns  # A corner holds as much as it wastes.
        # A double stands one square out on each side of its row.
        rows, unused = divmod(joinery.rows - 2 - flat.height + self.pitch, self.pitch)

        def length(piece: Piece) -> int:
            return joinery.upright.width if piece.double else flat.width

        room = rows * row_length - flat.width - sum(map(length, pieces))
        if room < spare * flat.width:
            return
        before_lead = room / 2 + sum(length(piece) for piece in pieces if piece.end is End.LEFT)
        places = product(range(rows), range(row_length - length(lead) + 1))
        for row, column in sorted(
            places, key=lambda place: abs(place[0] * row_length + place[1] - before_lead)
        ):
            top = unused // 2 + row * self.pitch + (0 if lead.double else 1)
            yield Arrangement.led(joinery, lead, joinery.spot(column, top), Heading.EAST)
