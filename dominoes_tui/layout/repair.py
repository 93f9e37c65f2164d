"""The ways to make room: lift an arm's last tiles, slide the line, shrink it or lay it again."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from ..engine import End
from ..engine.line import TIPS
from .arrangement import Arrangement, every_way, lead_at, lead_heading
from .forecast import Forecast, Piece, Pieces
from .joins import Join, JoinGrid
from .markers import markers_fit
from .risk import cheapest
from .shapes import Heading, Rect

_FARTHEST = 6  # In squares, up or down: enough for a new row.


def lifted(pieces: Pieces, end: End, count: int) -> tuple[Pieces, Pieces] | None:
    """The line without the last `count` tiles of one arm, and those; None if arms hang on them."""
    places = [at for at, piece in enumerate(pieces) if piece.end is end][::-1][:count]
    last = tuple(pieces[at] for at in reversed(places))
    holds_arms = any(piece.spinner for piece in last) and any(piece.end in TIPS for piece in pieces)
    if len(last) < count or holds_arms:
        return None
    return tuple(piece for at, piece in enumerate(pieces) if at not in places), last


def slid(source: Arrangement) -> Iterator[Arrangement]:
    """Copies of an arrangement at other places on the felt, nearest first."""
    grid, (x, y, width, height) = source.grid, source.bounds
    to_centre = (grid.columns - width) // 2 - x
    rights = dict.fromkeys((0, to_centre, -x, grid.columns - x - width))
    downs = range(max(-y, -_FARTHEST), min(grid.rows - y - height, _FARTHEST) + 1)
    for by in sorted(product(rights, downs), key=lambda by: abs(by[0]) + abs(by[1]))[1:]:
        yield source.moved(grid.spot(*by))


def copied(
    source: Arrangement, pieces: Pieces, grid: JoinGrid, *, in_rows: bool
) -> Arrangement | None:
    """These tiles, joined as they are in `source`, on any grid; None if they would not then fit.

    On a grid of another size they lie in the centre.
    """
    steps = _same_joins(source, pieces, grid)
    tiles = [grid.tile(lead_heading(source.lead, source.right)), *(tile for _, _, tile in steps)]
    left, top = min(tile.x for tile in tiles), min(tile.y for tile in tiles)
    spare_columns = grid.columns + left - max(tile.x + tile.width for tile in tiles)
    spare_rows = grid.rows + top - max(tile.y + tile.height for tile in tiles)
    if spare_columns < 0 or spare_rows < 0:
        return None
    spot = grid.spot(spare_columns // 2 - left, spare_rows // 2 - top)
    spot = source.lead_spot if grid.size is source.grid.size else spot
    copy = Arrangement.led(grid, source.lead, spot, source.right)
    for end, join, _ in steps:
        # Rows lie the same in every size. Only a spinner's arms can come to touch.
        if not in_rows and copy.taken >> copy.ends[end][1] & join.clearance:
            return None
        copy = copy.after(end, join)
    return copy


def _same_joins(
    source: Arrangement, pieces: Pieces, grid: JoinGrid
) -> list[tuple[End, Join, Rect]]:
    """Each tile's end, its join in another size, and its squares, counted from the lead's."""
    led = Arrangement.led(grid, source.lead, 0, source.right)
    ends = {end: (opening, Rect(0, 0, 0, 0)) for end, (opening, _) in led.ends.items()}
    arms, steps = {end: iter(arm) for end, arm in source.arms.items()}, []
    for piece in pieces[1:]:
        assert piece.end
        (opening, under), old = ends[piece.end], next(arms[piece.end])
        joins = {(join.side, join.heading, join.lengthwise): join for join in opening.joins(piece)}
        join = joins[old.side, old.heading, old.lengthwise]
        tile = join.tile.moved(under.x, under.y)
        ends[piece.end] = join.opens, tile
        ends |= {tip: (opens, tile) for tip, opens in zip(TIPS, join.tips, strict=False)}
        steps.append((piece.end, join, tile))
    return steps


def lay_again(grid: JoinGrid, pieces: Pieces, forecast: Forecast) -> Arrangement | None:
    """A new shape for the whole line, laid an arm at a time from a few places for the lead."""
    spinner = next((at for at, piece in enumerate(pieces) if piece.spinner), 0)
    lengths = Counter(piece.end for piece in pieces)
    # The tiles that lead to the spinner come first, since two of the arms start from it.
    stem = [at for at in range(1, spinner + 1) if pieces[at].end is pieces[spinner].end]
    rest = [piece for at, piece in enumerate(pieces) if at and at not in stem]
    rest.sort(key=lambda piece: (lengths[piece.end], str(piece.end)))
    order = [pieces[at] for at in stem] + rest
    aside = grid.columns // 4
    places = product((0, -aside, aside), (0, -3, 3), (Heading.EAST, Heading.SOUTH))
    leads = (led for place in places if (led := lead_at(grid, pieces[0], *place)))

    def ways(start: Arrangement, piece: Piece) -> Iterator[Arrangement]:
        return filter(markers_fit, start.ways(piece, lengthwise=forecast.spinner_rule))

    firsts = (way for led in leads for way in islice(every_way(led, order, ways), 1))
    return cheapest(firsts, forecast)
