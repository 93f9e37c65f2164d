"""The arms of a line with a spinner wander, each tile going where it leaves the most room."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, product

from .arrangement import Arrangement, every_way, lead_at
from .forecast import Forecast, Piece
from .joins import JoinGrid
from .markers import markers_fit
from .risk import total_cost
from .shapes import Heading

_MOST_COMPARED = 12


def cheapest(arrangements: Iterable[Arrangement], forecast: Forecast) -> Arrangement | None:
    """The most promising of the arrangements that have room for their markers."""
    fitting = list(islice(filter(markers_fit, arrangements), _MOST_COMPARED))
    if len(fitting) == 1:
        return fitting[0]
    return min(fitting, key=lambda arrangement: total_cost(arrangement, forecast), default=None)


def lay_again(grid: JoinGrid, pieces: tuple[Piece, ...], forecast: Forecast) -> Arrangement | None:
    """The whole line laid again, an arm at a time and the longest last, from a few places."""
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
    return cheapest(
        (way for led in leads for way in islice(every_way(led, order, _ways), 1)), forecast
    )


def _ways(laid: Arrangement, piece: Piece) -> Iterator[Arrangement]:
    return filter(markers_fit, laid.ways(piece))
