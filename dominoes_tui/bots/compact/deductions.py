"""What passes, draws and the lead prove about the hidden tiles."""

from dataclasses import dataclass, field

from ...engine import Dealt, Drew, Passed, Played, View
from .masks import Masks, masks_for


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
