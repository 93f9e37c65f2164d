"""The tracker: the unseen tiles, and the numbers that each seat is known to lack."""

from dataclasses import dataclass

from ..bots.compact.deductions import Back, backs
from ..engine import Tile, View


@dataclass(frozen=True, slots=True)
class Lack:
    """Numbers a seat does not hold, except perhaps on the `newer` tiles it has drawn since."""

    seat: int
    numbers: tuple[int, ...]
    why: str
    newer: int = 0


@dataclass(frozen=True, slots=True)
class Tracker:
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
    groups: dict[tuple[int, str], list[int]] = {}
    for number, why in sorted(rack[0].lacks.items()):
        newer = sum(number not in back.lacks for back in rack)
        groups.setdefault((newer, why), []).append(number)
    lacks = []
    for (newer, why), numbers in sorted(groups.items()):
        doubt = f"; {newer} newer tile{'s' * (newer > 1)} may have one" if newer else ""
        lacks.append(
            Lack(
                seat,
                tuple(numbers),
                ("passed" if why == "passed" else "drew on them") + doubt,
                newer,
            )
        )
    return lacks
