"""What is certain about the hidden tiles."""

from dataclasses import dataclass, field

from ..engine import Dealt, Drew, Passed, Played, Tile, View
from .masks import Masks, masks_for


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


@dataclass(slots=True)
class Back:
    """A tile in a rack as the others see it: what it can be, and why it lacks some numbers."""

    may_be: int
    lacks: dict[int, str] = field(default_factory=dict)


def backs(view: View) -> list[list[Back]]:
    """Each rack, oldest tile first, from public facts alone."""
    rules, masks = view.rules, masks_for(view.rules)
    racks = [[Back(masks.every) for _ in range(rules.hand_size)] for _ in range(rules.seats)]
    highest = False
    for event in view.log:
        if isinstance(event, Dealt):
            highest = event.highest
        elif isinstance(event, Played):
            tile, rack = masks.bit[event.tile], racks[event.seat]
            if highest and event.end is None:
                for back in (back for each in racks for back in each):
                    back.may_be = tile * 2 - 1
            # More is known of older tiles. Supposing that the oldest possible one was laid
            # leaves the least known, so nothing is claimed that might be false.
            del rack[next(at for at, back in enumerate(rack) if back.may_be & tile)]
        elif isinstance(event, Passed):
            _rule_out(masks, racks[event.seat], event.numbers, "passed")
        elif isinstance(event, Drew):
            if rules.drawing != "any-time":
                _rule_out(masks, racks[event.seat], event.numbers, "drew on them")
            racks[event.seat].append(Back(masks.every))
    return racks


def _rule_out(masks: Masks, rack: list[Back], numbers: tuple[int, ...], why: str) -> None:
    others, reasons = ~masks.bearing(numbers), dict.fromkeys(numbers, why)
    for back in rack:
        back.may_be &= others
        back.lacks |= reasons


def may_hold(view: View) -> list[int]:
    """By seat, the tiles that public facts do not rule out: those its newest tile can be."""
    return [rack[-1].may_be if rack else 0 for rack in backs(view)]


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
        lacks.append(Lack(seat, tuple(numbers), why + doubt, newer))
    return lacks
