"""Making room for a tile that has none, moving as little as will do."""

import random
from collections.abc import Iterable, Iterator
from itertools import islice, product

from ..engine import End
from ..jobs import checkpoint
from .arrangement import Arrangement, lead_at, positions
from .future import Future, Piece
from .joins import Joinery
from .markers import markers_fit
from .risk import trouble
from .shapes import Heading

_MOST_LIFTED = 5
_MOST_TRIES = 400
_MOST_COMPARED = 12
_BEAM_WIDTHS = (4, 8, 16, 32, 32, 64, 64, 128)
_TURN_LEAD_FROM = 3
_NOISE = 0.15


def best(arrangements: Iterable[Arrangement], future: Future) -> Arrangement | None:
    """The most promising of the arrangements that have room for their markers."""
    fitting = list(islice(filter(markers_fit, arrangements), _MOST_COMPARED))
    if len(fitting) == 1:
        return fitting[0]
    return min(fitting, key=lambda arrangement: trouble(arrangement, future), default=None)


def relay_tip(
    arrangement: Arrangement, pieces: tuple[Piece, ...], future: Future, count: int
) -> Arrangement | None:
    """Lift `count` tiles from the end of one arm, and lay them again with the new tile."""
    new = pieces[-1]
    assert new.end
    # The arm that was played on comes first, but it may be another that is in the way.
    for end in sorted(arrangement.ends, key=lambda end: end is not new.end):
        lifted = [piece for piece in pieces[:-1] if piece.end is end][-count:]
        if len(lifted) < count:
            continue
        arms = {**arrangement.arms, end: arrangement.arms[end][:-count]}
        if any(piece.spinner for piece in lifted) and (arms[End.UP] or arms[End.DOWN]):
            continue
        order = [*lifted, new]
        if found := best(_every_way(arrangement.rebuilt(arms), order), future):
            return found
    return None


def _every_way(arrangement: Arrangement, pieces: list[Piece]) -> Iterator[Arrangement]:
    """Ways to lay these tiles in turn, straightest first, as far as a bounded search finds."""
    stack = [(arrangement, 0)]
    for _ in range(_MOST_TRIES):
        if not stack:
            return
        arrangement, done = stack.pop()
        if done == len(pieces):
            yield arrangement
        else:
            stack += [(way, done + 1) for way in arrangement.ways(pieces[done])][::-1]


def slide(
    arrangement: Arrangement, pieces: tuple[Piece, ...], future: Future
) -> Arrangement | None:
    """Move the whole line, in the same shape, away from the rail."""
    joinery = arrangement.joinery
    tiles = [
        joinery.at(spot, joinery.tile(way)) for spot, way, _ in positions(arrangement, pieces[:-1])
    ]
    rights = _slides(min(t.x for t in tiles), joinery.columns - max(t.x + t.width for t in tiles))
    downs = _slides(min(t.y for t in tiles), joinery.rows - max(t.y + t.height for t in tiles))
    slid = (
        arrangement.rebuilt(arrangement.arms, joinery.spot(*by)) for by in product(rights, downs)
    )
    return best((way for moved in slid for way in moved.ways(pieces[-1])), future)


def _slides(before: int, after: int) -> list[int]:
    """Along one axis with this much spare felt each side: to the centre, nowhere, to each rail."""
    return list(dict.fromkeys(((after - before) // 2, 0, -before, after)))


def rearrange(
    arrangement: Arrangement, pieces: tuple[Piece, ...], future: Future
) -> Arrangement | None:
    """The repairs that are too slow for a preview but keep most of the line's shape."""
    for count in range(3, _MOST_LIFTED + 1):
        checkpoint()
        if found := relay_tip(arrangement, pieces, future, count):
            return found
    return slide(arrangement, pieces, future)


def relay_all(joinery: Joinery, pieces: tuple[Piece, ...], future: Future) -> Arrangement | None:
    """Lay the whole line afresh, by ever wider beam searches."""
    for attempt, width in enumerate(_BEAM_WIDTHS):
        leads = _leads(joinery, pieces[0], attempt)
        if found := _beam(leads, pieces, future, width, random.Random(attempt)):
            return found
    return None


def _leads(joinery: Joinery, lead: Piece, attempt: int) -> list[Arrangement]:
    """Where the lead may go: off centre too, since the hand may have turned out lopsided."""
    aside = joinery.columns // 4
    rows = (0, -3, 3) if attempt == 0 else sorted(range(-6, 7), key=abs)
    # Early doubles on both of a spinner's tips can need 17 rows unless the lead is turned.
    rights = [Heading.EAST] if attempt < _TURN_LEAD_FROM else [Heading.EAST, Heading.SOUTH]
    places = product((0, -aside, aside), rows, rights)
    return [arrangement for place in places if (arrangement := lead_at(joinery, lead, *place))]


def _beam(
    arrangements: list[Arrangement],
    pieces: tuple[Piece, ...],
    future: Future,
    width: int,
    chance: random.Random,
) -> Arrangement | None:
    for done, piece in enumerate(pieces[1:], 2):
        ahead = future.with_waiting(pieces[done:])
        scored = []
        for arrangement in arrangements:
            checkpoint()
            scored += [
                (trouble(way, ahead) + _NOISE * chance.random(), way)
                for way in arrangement.ways(piece)
                if markers_fit(way)
            ]
        scored.sort(key=lambda pair: pair[0])
        arrangements = [arrangement for _, arrangement in scored[:width]]
    return best(arrangements, future)
