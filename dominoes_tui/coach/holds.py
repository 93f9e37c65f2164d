"""Who holds what: the holders that can be deduced, and the chances where they cannot."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from ..bots.choices import rng_for
from ..bots.compact.deductions import backs
from ..bots.compact.masks import masks_for
from ..bots.reading import Reading
from ..engine import Tile, View

_MOST_DEALS, _MOST_WORK = 1500, 2500
_UNEVEN = 0.25
_WHOLE = 1000
"""Chances are given in thousandths."""


class Deduction(Enum):
    """Why only one seat can hold a tile."""

    ONLY_RACK = auto()
    """Every hidden tile is in that rack."""
    OTHERS_LACK = auto()
    """Each other seat lacks one of its numbers, and there is no boneyard."""
    FILLS_RACK = auto()
    """That seat holds as many tiles as there are tiles that it can hold."""
    NO_ROOM = auto()
    """Put anywhere else, it would leave that seat's rack, or another, short of tiles."""


class Lacking(NamedTuple):
    seat: int
    number: int


@dataclass(frozen=True, slots=True)
class Holder:
    """A seat that is certain to hold these tiles, all for the same reason."""

    seat: int
    tiles: tuple[Tile, ...]
    why: Deduction
    lacking: tuple[Lacking, ...] = ()
    """What rules out other seats."""


@dataclass(frozen=True, slots=True)
class Holds:
    """Chances by seat. One is exactly 0 or 1 when, and only when, that can be deduced."""

    tiles: Mapping[Tile, tuple[float, ...]]
    """For each unseen tile. What is left of 1 is the chance that it is in the boneyard."""
    numbers: tuple[tuple[float, ...], ...]
    """For each number, of holding at least one unseen tile that has it."""
    holders: tuple[Holder, ...]

    @property
    def uneven(self) -> bool:
        """Whether the tiles in doubt say more than that each seat has its share of them."""
        doubtful = [chances for chances in self.tiles.values() if max(chances) < 1]
        return any(max(seat) - min(seat) >= _UNEVEN for seat in zip(*doubtful, strict=True))


def who_holds(view: View) -> Holds:
    """From passes, draws, counts and what each player chose to lay. It takes a moment."""
    rules, masks = view.rules, masks_for(view.rules)
    reading = Reading(view)
    possible, undrawn = reading.places.possible()
    racks = _likely_racks(view, reading)

    def share(seat: int, tiles: int) -> float:
        return sum(n for rack, n in racks[seat].items() if rack & tiles) / racks[seat].total()

    def of_tile(bit: int) -> tuple[float, ...]:
        shares = {seat: share(seat, bit) for seat, tiles in enumerate(possible) if tiles & bit}
        if undrawn & bit:
            shares[rules.seats] = 1 - sum(shares.values())
        parts = _in_thousandths(shares)
        return tuple(parts.get(seat, 0) / _WHOLE for seat in range(rules.seats))

    def of_suit(seat: int, suit: int) -> float:
        if not possible[seat] & suit:
            return 0.0
        if all(rack & suit for rack in racks[seat]) and not reading.places.may_lack(seat, suit):
            return 1.0
        return min(max(round(share(seat, suit) * _WHOLE), 1), _WHOLE - 1) / _WHOLE

    tiles = {tile: of_tile(masks.bit[tile]) for tile in reversed(view.unseen)}
    numbers = (tuple(of_suit(seat, suit) for seat in range(rules.seats)) for suit in masks.suits)
    return Holds(tiles, tuple(numbers), tuple(_holders(view, tiles)))


def _likely_racks(view: View, reading: Reading) -> list[Counter[int]]:
    """By seat, how often it had each rack in a sample of the deals that the search plays out."""
    deals = []
    for racks, _ in islice(reading.deals(rng_for(view, 0)), _MOST_DEALS):
        deals.append(racks)
        if reading.work >= _MOST_WORK:
            break
    return [Counter(racks) for racks in zip(*deals, strict=True)]


def _in_thousandths(shares: Mapping[int, float]) -> dict[int, int]:
    """They add up to the whole, and none is rounded down to nothing."""
    parts = {owner: max(round(share * _WHOLE), 1) for owner, share in shares.items()}
    parts[max(parts, key=parts.__getitem__)] += _WHOLE - sum(parts.values())
    return parts


def _holders(view: View, chances: Mapping[Tile, Sequence[float]]) -> Iterator[Holder]:
    hidden = {seat: rack for seat, rack in enumerate(backs(view)) if rack and seat != view.seat}
    for seat, rack in hidden.items():
        groups: dict[Holder, list[Tile]] = {}
        certain = [tile for tile, by_seat in chances.items() if by_seat[seat] == 1]
        allowed = rack[-1].may_be & masks_for(view.rules).of(chances)
        for tile in certain:
            lacking = tuple(
                Lacking(other, max(lacks))
                for other, theirs in hidden.items()
                if (lacks := theirs[-1].lacks.keys() & set(tile))
            )
            if len(rack) == len(chances):
                reason = Holder(seat, (), Deduction.ONLY_RACK)
            elif allowed.bit_count() == len(rack):
                reason = Holder(seat, (), Deduction.FILLS_RACK)
            elif len(lacking) == len(hidden) - 1 and not view.boneyard_size:
                reason = Holder(seat, (), Deduction.OTHERS_LACK, lacking)
            else:
                reason = Holder(seat, (), Deduction.NO_ROOM)
            groups.setdefault(reason, []).append(tile)
        yield from (replace(reason, tiles=tuple(tiles)) for reason, tiles in groups.items())
