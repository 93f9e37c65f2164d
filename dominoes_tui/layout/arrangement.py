"""Tiles on the felt's grid, and the ways to add one more."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..engine import End
from ..engine.line import TIPS
from .forecast import Piece, Pieces
from .joins import Join, JoinGrid, Opening, OpeningKind
from .shapes import Heading, Rect

_MOST_TRIES = 120


class Arrangement(NamedTuple):
    """Some tiles laid legally. It is never changed: laying a tile makes a new one.

    `ends` has each arm's opening and the spot of its tile. It has the spinner's tips from the
    moment the spinner is laid, open or not, so that room is kept for them.
    """

    grid: JoinGrid
    lead: Piece
    lead_spot: int
    right: Heading  # The way that the lead's right end faces.
    arms: dict[End, tuple[Join, ...]]
    ends: dict[End, tuple[Opening, int]]
    taken: int  # The rail and every tile.
    shadow: int  # The spots where the tiles leave no room for half of another.
    cost: float  # The sum of its joins' costs.

    @staticmethod
    def led(grid: JoinGrid, lead: Piece, spot: int, right: Heading) -> "Arrangement":
        """An arrangement with only the lead on it."""
        tile = grid.tile(lead_heading(lead, right))
        kind = (
            OpeningKind.SPINNER_SIDE
            if lead.spinner
            else OpeningKind.DOUBLE
            if lead.double
            else OpeningKind.PLAIN
        )
        ends = {
            End.LEFT: (grid.openings[kind, right.opposite], spot),
            End.RIGHT: (grid.openings[kind, right], spot),
        }
        if lead.spinner:
            ends |= _tips(grid.tips(right), spot)
        taken = grid.rail | grid.mask(tile) << spot
        shadow = grid.shadow(tile) << spot
        return Arrangement(
            grid, lead, spot, right, dict.fromkeys(End, ()), ends, taken, shadow, 0.0
        )

    def ways(self, piece: Piece, *, lengthwise: bool) -> Iterator["Arrangement"]:
        """The result of each way to lay a tile, cheapest first. A double may be `lengthwise`."""
        assert piece.end
        opening, spot = self.ends[piece.end]
        near = self.taken >> spot
        for join in opening.joins(piece):
            if not near & join.clearance and (lengthwise or not join.lengthwise):
                yield self.after(piece.end, join)

    def after(self, end: End, join: Join) -> "Arrangement":
        spot = self.ends[end][1]
        ends = {**self.ends, end: (join.opens, spot + join.offset)}
        if join.tips:
            ends |= _tips(join.tips, spot + join.offset)
        return Arrangement(
            self.grid,
            self.lead,
            self.lead_spot,
            self.right,
            {**self.arms, end: (*self.arms[end], join)},
            ends,
            self.taken | join.body << spot,
            self.shadow | join.shadow << spot,
            self.cost + join.cost,
        )

    def moved(self, by: int) -> "Arrangement":
        """A copy moved by some spots. Nothing checks that it is still on the felt."""
        tiles, rail = self.taken & ~self.grid.rail, self.grid.rail
        left, right = max(by, 0), max(-by, 0)
        return self._replace(
            lead_spot=self.lead_spot + by,
            ends={end: (opening, spot + by) for end, (opening, spot) in self.ends.items()},
            taken=rail | tiles << left >> right,
            shadow=self.shadow << left >> right,
        )

    @property
    def bounds(self) -> Rect:
        return self.grid.bounds(self.taken & ~self.grid.rail)


Ways = Callable[[Arrangement, Piece], Iterator[Arrangement]]


def every_way(start: Arrangement, pieces: Sequence[Piece], ways: Ways) -> Iterator[Arrangement]:
    """Arrangements with all these tiles added, as many as a short depth-first search finds."""
    stack = [(start, 0)]
    for _ in range(_MOST_TRIES):
        if not stack:
            return
        partial, done = stack.pop()
        if done == len(pieces):
            yield partial
        else:
            stack += [(way, done + 1) for way in ways(partial, pieces[done])][::-1]


def _tips(openings: tuple[Opening, ...], spot: int) -> dict[End, tuple[Opening, int]]:
    return {tip: (opening, spot) for tip, opening in zip(TIPS, openings, strict=True)}


def lead_heading(lead: Piece, right: Heading) -> Heading:
    return right.across[1] if lead.double else right


def lead_at(
    grid: JoinGrid, lead: Piece, across: int = 0, down: int = 0, right: Heading = Heading.EAST
) -> Arrangement | None:
    """An arrangement of the lead alone, this many squares from the centre, if it is on the felt."""
    tile = grid.tile(lead_heading(lead, right))
    spare_columns, spare_rows = grid.columns - tile.width, grid.rows - tile.height
    column, row = spare_columns // 2 + across, (spare_rows + 1) // 2 + down
    if 0 <= column <= spare_columns and 0 <= row <= spare_rows:
        return Arrangement.led(grid, lead, grid.spot(column, row), right)
    return None


def positions(
    arrangement: Arrangement, pieces: Pieces
) -> Iterator[tuple[int, Heading, int | None]]:
    """Each tile's spot, its heading and the tile it was laid on, in the order of play."""
    yield arrangement.lead_spot, lead_heading(arrangement.lead, arrangement.right), None
    last = dict.fromkeys(End, (0, arrangement.lead_spot))
    joins = {end: iter(arm) for end, arm in arrangement.arms.items()}
    for index, piece in enumerate(pieces[1:], 1):
        assert piece.end
        (joined_to, spot), join = last[piece.end], next(joins[piece.end])
        last[piece.end] = index, spot + join.offset
        if piece.spinner:
            last |= dict.fromkeys(TIPS, last[piece.end])
        yield spot + join.offset, join.heading, joined_to
