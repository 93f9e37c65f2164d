"""The table as the network is shown it, just after its own play: numbers of about 0 to 1."""

from typing import NamedTuple

from ..ends import DOUBLE, LED_DOUBLE, PLAIN, SPINNER, TIP, Ends
from .reading import PIPS, SUITS, TILE_COUNT, TILES, Reading, after

FEATURES = 256
_EFFECTS = 14
_HIGH, _LOW = tuple(tile.high for tile in TILES), tuple(tile.low for tile in TILES)
_DOUBLE_OF = tuple(index for index, tile in enumerate(TILES) if tile.is_double)


class Known(NamedTuple):
    """What a player knows besides the ends and their reading of the other rack."""

    rack: int
    unseen: int
    held: int
    """How many tiles the opponent has."""
    stock: int
    """How many can be drawn."""
    need: int
    their_need: int


def describe(ends: Ends, known: Known, reading: Reading, out: list[float]) -> None:
    """Fill in `out`, which is `FEATURES` zeros."""
    at = _tiles(known, reading, out, 0)
    at = _numbers(ends, known, reading, out, at)
    at = _replies(ends, known, reading, out, at)
    at = _race(known, out, at)
    at = _one_of(out, at, known.rack.bit_count(), 8)
    at = _one_of(out, at, known.held - 1, 7)
    at = _one_of(out, at, (known.stock + 1) // 2, 7)
    at = _one_of(out, at, ends.count % 5, 5)
    assert at <= FEATURES


def _put(out: list[float], at: int, values: tuple[float, ...]) -> int:
    for value in values:
        out[at] = value
        at += 1
    return at


def _one_of(out: list[float], at: int, which: int, kinds: int) -> int:
    out[at + min(which, kinds - 1)] = 1.0
    return at + kinds


def _tiles(known: Known, reading: Reading, out: list[float], at: int) -> int:
    own = theirs = unseen = 0.0
    for index in range(TILE_COUNT):
        if known.rack >> index & 1:
            out[at] = 1.0
            own += PIPS[index]
        elif known.unseen >> index & 1:
            out[at + 1] = 0.5
            unseen += PIPS[index]
            theirs += PIPS[index] * reading[index]
        at += 2
    sizes = known.rack.bit_count() / 6, known.held / 6, known.stock / 10
    return _put(out, _put(out, at, sizes), (own / 30, theirs / 30, unseen / 80))


def _numbers(ends: Ends, known: Known, reading: Reading, out: list[float], at: int) -> int:
    """Each number in its own place, then again by rank, so that one lesson serves for all seven."""
    for index in range(TILE_COUNT):
        if reading[index]:
            out[at + _HIGH[index]] += reading[index] / 2
            if _LOW[index] != _HIGH[index]:
                out[at + _LOW[index]] += reading[index] / 2
    theirs, kinds = at, ends.kinds
    at += 7
    doubled = kinds >> DOUBLE | kinds >> SPINNER | kinds >> LED_DOUBLE
    for number in range(7):
        plain, tip = kinds >> PLAIN + number & 1, kinds >> TIP + number & 1
        at = _put(out, at, (float(plain), float(doubled >> number & 1), float(tip)))
    ranks = [_rank(number, ends, known) for number in range(7)]
    for rank in ranks:
        place = 0
        for other in ranks:
            place += other > rank
        number, double = rank % 8, _DOUBLE_OF[rank % 8]
        own, unseen = rank >> 6 & 7, rank >> 3 & 7
        facts = (
            float(rank >> 9),
            own / 2,
            float(not own),
            unseen / 3,
            float(not unseen),
            float(unseen == 1),
            out[theirs + number] * 2,
            float(known.rack >> double & 1),
            float(known.unseen >> double & 1),
            number / 6,
        )
        _put(out, at + place * len(facts), facts)
    spinner_bare = float(kinds >> SPINNER > 0)
    return _put(out, at + 70, (spinner_bare, ends.count / 20))


def _rank(number: int, ends: Ends, known: Known) -> int:
    """Orders numbers by being open, then by own tiles, then by unseen ones: three bits each."""
    suit = SUITS[number]
    own, unseen = (known.rack & suit).bit_count(), (known.unseen & suit).bit_count()
    return int(ends.fits & suit == suit) << 9 | own << 6 | unseen << 3 | number


def _best_score(ends: Ends, rack: int) -> int:
    best, scorers = 0, rack & ends.scorers
    while scorers:
        index = scorers.bit_length() - 1
        scorers ^= 1 << index
        best = max(best, after(ends, index)[0].points)
    return best


def _effects(ends: Ends, index: int, known: Known) -> tuple[float, ...]:
    """The worst that the opponent could do with one tile, in several senses."""
    points, net, answer, follows, draws, blocks = 0, -99, 99, 99, 0.0, False
    for left in after(ends, index):
        best, fitting = _best_score(left, known.rack), (known.rack & left.fits).bit_count()
        points, net = max(points, left.points), max(net, left.points - best)
        answer, follows = min(answer, best), min(follows, fitting)
        if not fitting:
            rescuers = (known.unseen & left.fits & ~(1 << index)).bit_count()
            draws = max(draws, (known.stock + known.held) / (rescuers + 1) / 5)
            blocks = blocks or not rescuers
    return (
        float(points > 0),
        float(points >= known.their_need),
        points / 10,
        float(points >= 15),
        float(net > 0),
        float(net >= 10),
        float(net >= 0),
        answer / 10,
        float(answer >= known.need),
        float(follows == 0),
        float(follows == 1),
        draws,
        float(blocks),
        PIPS[index] / 12,
    )


def _replies(ends: Ends, known: Known, reading: Reading, out: list[float], at: int) -> int:
    """Each effect three ways: summed over their rack, for a tile drawn, and as a risk of any."""
    replies = known.unseen & ends.fits
    outs = replies.bit_count()
    in_rack, none = 0.0, 1.0
    while replies:
        index = replies.bit_length() - 1
        replies ^= 1 << index
        chance = reading[index]
        in_rack += chance
        none *= 1 - chance
        place = at
        for size in _effects(ends, index, known):
            if size:
                out[place] += chance * size
                out[place + 1] += size / outs
                out[place + 2] += (1 - out[place + 2]) * chance * min(size, 1.0)
            place += 3
    each_misses = max(0.0, 1 - in_rack / known.held)
    stuck = 1.0
    for _ in range(known.held):
        stuck *= each_misses
    in_stock = max(0.0, outs - in_rack)
    own = (known.rack & ends.fits).bit_count()
    facts = (
        in_rack / 3,
        outs / 8,
        float(not outs),
        float(not outs and not own),
        none,
        stuck,
        (none + stuck) * known.stock / (in_stock + 1) / 6,
        own / 3,
        float(not own),
        _best_score(ends, known.rack) / 10,
    )
    return _put(out, at + 3 * _EFFECTS, facts)


def _race(known: Known, out: list[float], at: int) -> int:
    for need in (known.need, known.their_need):
        for span in (12, 25, 50, 100, 150):
            out[at] = max(0.0, 1 - need / span)
            at += 1
    lead = known.their_need - known.need
    return _put(out, at, (lead / (abs(lead) + 40),))
