"""The ways to make room that keep the line's shape: lift its tip, slide it or shrink it."""

from collections.abc import Iterator
from itertools import product

from ..engine import End
from ..engine.line import TIPS
from .arrangement import Arrangement, lead_heading
from .forecast import Piece
from .joins import Join, JoinGrid
from .shapes import Rect

Pieces = tuple[Piece, ...]
_FARTHEST = 6  # In squares, up or down: enough for a new row.


def lifted(pieces: Pieces, end: End, count: int) -> tuple[Pieces, Pieces] | None:
    """The line without the last `count` tiles of one arm, and those tiles, if they can go."""
    places = [at for at, piece in enumerate(pieces) if piece.end is end][::-1][:count]
    tip = tuple(pieces[at] for at in reversed(places))
    holds_arms = any(piece.spinner for piece in tip) and any(piece.end in TIPS for piece in pieces)
    if len(tip) < count or holds_arms:
        return None
    return tuple(piece for at, piece in enumerate(pieces) if at not in places), tip


def slid(laid: Arrangement) -> Iterator[Arrangement]:
    """The whole line at other places on the felt, nearest first."""
    grid, (x, y, width, height) = laid.grid, laid.bounds
    to_centre = (grid.columns - width) // 2 - x
    rights = dict.fromkeys((0, to_centre, -x, grid.columns - x - width))
    downs = range(max(-y, -_FARTHEST), min(grid.rows - y - height, _FARTHEST) + 1)
    for by in sorted(product(rights, downs), key=lambda by: abs(by[0]) + abs(by[1]))[1:]:
        yield laid.rebuilt(laid.arms, grid.spot(*by))


def copied(
    laid: Arrangement, pieces: tuple[Piece, ...], grid: JoinGrid, *, in_rows: bool
) -> Arrangement | None:
    """These tiles in the shape that they have, in any size; None if they would not then fit.

    In a new size they lie in the centre.
    """
    steps = _same_joins(laid, pieces, grid)
    tiles = [grid.tile(lead_heading(laid.lead, laid.right)), *(tile for _, _, tile in steps)]
    left, top = min(tile.x for tile in tiles), min(tile.y for tile in tiles)
    spare_columns = grid.columns + left - max(tile.x + tile.width for tile in tiles)
    spare_rows = grid.rows + top - max(tile.y + tile.height for tile in tiles)
    if spare_columns < 0 or spare_rows < 0:
        return None
    spot = grid.spot(spare_columns // 2 - left, spare_rows // 2 - top)
    spot = laid.lead_spot if grid.size is laid.grid.size else spot
    copy = Arrangement.led(grid, laid.lead, spot, laid.right)
    for end, join, _ in steps:
        # Rows lie the same in every size. Only arms that wander can come to touch.
        if not in_rows and copy.taken >> copy.ends[end][1] & join.clearance:
            return None
        copy = copy.after(end, join)
    return copy


def _same_joins(
    laid: Arrangement, pieces: tuple[Piece, ...], grid: JoinGrid
) -> list[tuple[End, Join, Rect]]:
    """Each tile's end, its join in another size, and its squares, counted from the lead's."""
    led = Arrangement.led(grid, laid.lead, 0, laid.right)
    ends = {end: (opening, Rect(0, 0, 0, 0)) for end, (opening, _) in led.ends.items()}
    arms, steps = {end: iter(arm) for end, arm in laid.arms.items()}, []
    for piece in pieces[1:]:
        assert piece.end
        (opening, under), old = ends[piece.end], next(arms[piece.end])
        join = {(j.side, j.heading): j for j in opening.joins(piece)}[old.side, old.heading]
        tile = join.tile.moved(under.x, under.y)
        ends[piece.end] = join.opens, tile
        ends |= {tip: (opens, tile) for tip, opens in zip(TIPS, join.tips, strict=False)}
        steps.append((piece.end, join, tile))
    return steps
