"""The tracker: the unseen tiles, and the numbers that each seat is known to lack."""

from typing import NamedTuple

from ..bots.compact.deductions import Back, Evidence, backs
from ..engine import Tile, View


class Lack(NamedTuple):
    """Numbers a seat does not hold, except perhaps on the `newer` tiles it has drawn since."""

    seat: int
    numbers: tuple[int, ...]
    why: Evidence
    newer: int = 0


class Tracker(NamedTuple):
    unseen: tuple[tuple[Tile, ...], ...]
    """By number, the tiles neither on the table nor in the viewer's rack."""
    lacks: tuple[Lack, ...]


def track(view: View) -> Tracker:
    """The unseen tiles, and the numbers each other seat is known to lack."""
    unseen = view.unseen
    by_number = tuple(
        tuple(tile for tile in unseen if number in tile) for number in view.rules.numbers
    )
    lacks = (
        lack
        for seat, rack in enumerate(backs(view))
        if rack and seat != view.seat
        for lack in _lacks(seat, rack)
    )
    return Tracker(by_number, tuple(lacks))


def _lacks(seat: int, rack: list[Back]) -> list[Lack]:
    groups: dict[tuple[int, Evidence], list[int]] = {}
    for number, why in sorted(rack[0].lacks.items()):
        newer = sum(number not in back.lacks for back in rack)
        groups.setdefault((newer, why), []).append(number)
    return [
        Lack(seat, tuple(numbers), why, newer) for (newer, why), numbers in sorted(groups.items())
    ]


def other_seats(view: View) -> list[int]:
    """The seats that hold hidden tiles, from the viewer's next on, until the hand is over."""
    seats = view.rules.seats
    order = range(seats) if view.seat is None else range(view.seat + 1, view.seat + seats)
    return [] if view.turn is None else [at % seats for at in order if view.rack_sizes[at % seats]]
