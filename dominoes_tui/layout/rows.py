"""A line with two ends winds in rows from rail to rail, an upright tile's height apart.

The lead lies in one of the rows. The left arm winds up from it and the right arm down.
"""

from collections.abc import Iterator
from itertools import islice, product

from ..engine import End
from .arrangement import Arrangement, every_way
from .forecast import Piece, Pieces
from .joins import TURN, Join, JoinGrid
from .markers import markers_fit
from .shapes import Heading

_MOST_LEADS = 24
_EARLIEST_TURN = 2  # In tiles, short of the rail.


def along_the_row(start: Arrangement, piece: Piece) -> Iterator[Arrangement]:
    """The arrangement after each way to go on along the row or round its corner, best first."""
    assert piece.end
    return (start.after(piece.end, join) for join in row_joins(start, piece))


def row_joins(start: Arrangement, piece: Piece) -> list[Join]:
    """The joins for this tile that have room and keep to the rows, best first."""
    assert piece.end
    grid, (opening, spot) = start.grid, start.ends[piece.end]
    pitch, rightward = grid.upright.height, piece.end is End.RIGHT
    lead_row = start.lead_spot // grid.stride + int(start.lead.double)
    # Room is kept for the upright tile that makes the corner, and for a double before it.
    corner = grid.upright.width * (1 + piece.double_may_follow)
    ranked = []
    for join in opening.joins(piece):
        tile, upright = grid.at(spot, join.tile), join.heading.upright
        if join.lengthwise:
            break
        if piece.double and upright:
            # The rows are so close that this may meet a double of the next, tip to tip.
            if not (start.taken >> spot & join.body or grid.rail >> spot & join.clearance):
                return [join]
        elif start.taken >> spot & join.clearance:
            continue
        elif upright:
            row_above = (tile.y + 1 - lead_row) // pitch
            to_rail = tile.x if row_above % 2 else grid.columns - tile.x - tile.width
            outward = Heading.SOUTH if rightward else Heading.NORTH
            if join.heading is outward and to_rail <= _EARLIEST_TURN * grid.flat.width:
                # Beyond the row's last tile, and not beside it, a double can follow in the row.
                if not join.side.upright:
                    ranked.append((1, join))
                elif join.cost <= TURN:  # Off a double's tip, the next row would be out of step.
                    ranked.append((3, join))
        else:
            row, off = divmod(tile.y - lead_row, pitch)
            eastward = (row % 2 == 0) == rightward
            to_rail = grid.columns - tile.x - tile.width if eastward else tile.x
            next_row = tile.y + (pitch if rightward else -pitch)
            last_row = not 0 <= next_row <= grid.rows - tile.height
            if not off and (piece.double or (join.heading is Heading.EAST) == eastward):
                ranked.append((0 if to_rail >= corner or last_row else 2, join))
    return [join for _, join in sorted(ranked, key=lambda pair: pair[0])]


def wind_again(grid: JoinGrid, pieces: Pieces, spare: int = 0) -> Arrangement | None:
    """The whole line in new rows, centred, if that leaves room for `spare` more tiles."""
    for lead in islice(_leads(grid, pieces, spare), _MOST_LEADS):
        half = wind_arm(lead, pieces, End.RIGHT)
        if whole := half and wind_arm(half, pieces, End.LEFT):
            return whole
    return None


def wind_arm(start: Arrangement, pieces: Pieces, end: End) -> Arrangement | None:
    """The arrangement with the whole of one arm added, or None if it does not fit."""
    arm = [piece for piece in pieces if piece.end is end]
    return next(filter(markers_fit, every_way(start, arm, along_the_row)), None)


def _leads(grid: JoinGrid, pieces: Pieces, spare: int) -> Iterator[Arrangement]:
    """Places for the lead, starting with the one that leaves the two ends equal room."""
    lead, flat, pitch = pieces[0], grid.flat, grid.upright.height
    row_length = grid.columns  # A corner holds as much as it wastes.
    rows, unused = divmod(grid.rows, pitch)

    def length(piece: Piece) -> int:
        return grid.upright.width if piece.double else flat.width

    room = rows * row_length - flat.width - sum(map(length, pieces))
    if room < spare * flat.width:
        return
    before_lead = room / 2 + sum(length(piece) for piece in pieces if piece.end is End.LEFT)
    places = product(range(rows), range(row_length - length(lead) + 1))
    for row, column in sorted(
        places, key=lambda place: abs(place[0] * row_length + place[1] - before_lead)
    ):
        top = unused // 2 + row * pitch + (0 if lead.double else 1)
        yield Arrangement.led(grid, lead, grid.spot(column, top), Heading.EAST)
