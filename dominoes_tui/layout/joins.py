"""Every way that a tile or a marker can lie against an open end, worked out once for a felt."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from .forecast import Piece
from .grid import Grid
from .shapes import Heading, Rect
from .sizes import TileSize

# What each departure from the usual costs, where 1 is a certainty that laid tiles must move.
TURN = 0.08
TURN_OFF_DOUBLE = 0.25
_LENGTHWISE = 0.5

_TIGHT_MARKER = (3, 1)


class OpeningKind(Enum):
    """The kind of tile, or the part of the spinner, that the next tile would be laid against."""

    PLAIN = auto()
    DOUBLE = auto()
    SPINNER_SIDE = auto()
    SPINNER_TIP = auto()


class Join(Struct, eq=False):
    """One way to lay a tile. Its masks are counted from the spot of the tile it is laid on."""

    tile: Rect
    offset: int
    heading: Heading
    side: Heading
    cost: float
    body: int
    clearance: int  # Must hold no tile: the body and a gap round it, less the tile joined.
    shadow: int  # The spots where this tile leaves no room for half of another.
    beyond: int  # The spots round its outer half, from which the arm would go on.
    opens: "Opening"
    tips: tuple["Opening", ...] = ()
    lengthwise: bool = False  # It is a double that lies as any other tile would.


class Marker(NamedTuple):
    """One place for an end's marker, counted from the spot of the end's tile."""

    side: Heading
    cells: Rect
    body: int
    clearance: int


class Opening(Struct, eq=False):
    """A kind of open end that faces one way, and all that can lie against it."""

    plain: list[Join] = field(default_factory=list)  # Cheapest first.
    double: list[Join] = field(default_factory=list)  # Crosswise first, then lengthwise.
    spinner: list[Join] = field(default_factory=list)  # Crosswise only.
    markers: list[Marker] = field(default_factory=list)
    tight_markers: list[Marker] = field(default_factory=list)

    def joins(self, piece: Piece) -> list[Join]:
        """Each way that this tile could lie here, room or no room."""
        return self.spinner if piece.spinner else self.double if piece.double else self.plain


class JoinGrid(Grid):
    """A grid that also holds every `Opening`, with its joins, for its size of tile."""

    def __init__(self, size: TileSize, width: int, height: int) -> None:
        super().__init__(size, width, height)
        self.openings = {(kind, facing): Opening() for kind in OpeningKind for facing in Heading}
        for kind, facing in self.openings:
            self._fill(kind, facing)

    def shadow(self, tile: Rect) -> int:
        """The spots where this tile leaves no room for half of another."""
        wide, high = self.half.width, self.half.height
        return self.mask(
            Rect(tile.x - wide, tile.y - high, tile.width + wide + 1, tile.height + high + 1)
        )

    def tips(self, heading: Heading) -> tuple[Opening, ...]:
        """The up and down ends of a spinner that is crosswise to this heading."""
        return tuple(self.openings[OpeningKind.SPINNER_TIP, tip] for tip in heading.across)

    def _fill(self, kind: OpeningKind, facing: Heading) -> None:
        opening = self.openings[kind, facing]
        crosswise = kind in (OpeningKind.DOUBLE, OpeningKind.SPINNER_SIDE)
        tile = self.tile(facing.across[0] if crosswise else facing)
        end = self._middle(tile) if crosswise else self._half(tile, facing)
        # Each side that can be played on: the half that is touched there, and the cost.
        sides = {facing: (end, 0.0)}
        for side in facing.across:
            if kind is OpeningKind.PLAIN:
                sides[side] = end, TURN
            elif kind is OpeningKind.DOUBLE:
                sides[side] = self._half(tile, side), TURN_OFF_DOUBLE
        for side, (half, cost) in sides.items():
            opening.plain.append(self._plain(tile, half, side, side, cost))
            face = self.cells(half).width - 1, self.cells(half).height - 1
            opening.markers.append(self._marker(tile, half, side, face))
            opening.tight_markers.append(self._marker(tile, half, side, _TIGHT_MARKER))
        if kind is not OpeningKind.SPINNER_SIDE:
            cost = TURN_OFF_DOUBLE if crosswise else TURN
            opening.plain += [self._plain(tile, end, facing, way, cost) for way in facing.across]
        if kind is OpeningKind.PLAIN:
            spinner = self._double(tile, end, facing, OpeningKind.SPINNER_SIDE)
            opening.spinner = [replace(spinner, tips=self.tips(facing))]
            opening.double = [self._double(tile, end, facing, OpeningKind.DOUBLE)] + [
                replace(join, cost=join.cost + _LENGTHWISE, lengthwise=True)
                for join in opening.plain
            ]

    def _plain(self, on: Rect, half: Rect, side: Heading, heading: Heading, cost: float) -> Join:
        """A tile whose inner half lies at this side of `half`."""
        tile, target = self.tile(heading), _beside(half, side)
        inner = self._half(tile, heading.opposite)
        tile = tile.moved(target.x - inner.x, target.y - inner.y)
        return self._join(on, tile, heading, side, cost, self.openings[OpeningKind.PLAIN, heading])

    def _double(self, on: Rect, half: Rect, facing: Heading, kind: OpeningKind) -> Join:
        heading = facing.across[1]
        tile, target = self.tile(heading), _beside(half, facing)
        middle = self._middle(tile)
        tile = tile.moved(target.x - middle.x, target.y - middle.y)
        return self._join(on, tile, heading, facing, 0.0, self.openings[kind, facing])

    def _join(
        self, on: Rect, tile: Rect, heading: Heading, side: Heading, cost: float, opens: Opening
    ) -> Join:
        outer = self._half(tile, heading)
        return Join(
            tile=tile,
            offset=self.spot(tile.x, tile.y),
            heading=heading,
            side=side,
            cost=cost,
            body=self.mask(tile),
            clearance=self.mask(tile.grown(1)) & ~self.mask(on),
            shadow=self.shadow(tile),
            beyond=self.mask(Rect(outer.x, outer.y, 1, 1).grown(1)),
            opens=opens,
        )

    def _marker(self, on: Rect, half: Rect, side: Heading, size: tuple[int, int]) -> Marker:
        """A marker against this side of `half`, centred on its face."""
        (width, height), touched = size, self.cells(half)
        x = touched.x + (touched.width - 1 - width) // 2
        y = touched.y + (touched.height - 1 - height) // 2
        x, y = {
            Heading.NORTH: (x, touched.y - height),
            Heading.EAST: (touched.x + touched.width, y),
            Heading.SOUTH: (x, touched.y + touched.height),
            Heading.WEST: (touched.x - width - 1, y),
        }[side]
        cells = Rect(x, y, width, height)
        squares = self.squares(cells)
        return Marker(side, cells, self.mask(squares), self.mask(squares.grown(1)) & ~self.mask(on))

    def _half(self, tile: Rect, toward: Heading) -> Rect:
        right = tile.width - self.half.width if toward is Heading.EAST else 0
        down = tile.height - self.half.height if toward is Heading.SOUTH else 0
        return self.half.moved(tile.x + right, tile.y + down)

    def _middle(self, tile: Rect) -> Rect:
        right, down = tile.width - self.half.width, tile.height - self.half.height
        return self.half.moved(tile.x + right // 2, tile.y + down // 2)


def _beside(half: Rect, side: Heading) -> Rect:
    right, down = side.value
    return half.moved(right * half.width, down * half.height)


@lru_cache(maxsize=16)
def grid_for(size: TileSize, width: int, height: int) -> JoinGrid:
    return JoinGrid(size, width, height)
