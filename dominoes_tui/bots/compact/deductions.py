"""What passes, draws and the lead prove about each rack, as everybody at the table sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from ...engine import Dealt, Drew, Passed, Played, View
from .masks import Masks, masks_for


class Evidence(StrEnum):
    """How a player showed that they lack a number."""

    PASSED = "passed"
    DREW = "drew"


@dataclass(slots=True)
class Back:
    """One face-down tile in a rack: the tiles it may be, and the numbers it is known to lack."""

    may_be: int
    lacks: dict[int, Evidence] = field(default_factory=dict)


def backs_by_event(view: View) -> Iterator[list[list[Back]]]:
    """Every rack, oldest tile first, after each event of the log. It is one list, updated."""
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
            _rule_out(masks, racks[event.seat], event.numbers, Evidence.PASSED)
        elif isinstance(event, Drew):
            if rules.drawing != "any-time":
                _rule_out(masks, racks[event.seat], event.numbers, Evidence.DREW)
            racks[event.seat].append(Back(masks.every))
        yield racks


def backs(view: View) -> list[list[Back]]:
    """Every rack as it stands, oldest tile first."""
    *_, racks = backs_by_event(view)
    return racks


def _rule_out(masks: Masks, rack: list[Back], numbers: tuple[int, ...], why: Evidence) -> None:
    others, reasons = ~masks.bearing(numbers), dict.fromkeys(numbers, why)
    for back in rack:
        back.may_be &= others
        back.lacks |= reasons


def not_ruled_out(rack: list[Back]) -> int:
    """The tiles that a rack may hold: those that its newest tile may be."""
    return rack[-1].may_be if rack else 0


def may_hold(view: View) -> list[int]:
    """By seat, the tiles that public facts do not rule out."""
    return [not_ruled_out(rack) for rack in backs(view)]
