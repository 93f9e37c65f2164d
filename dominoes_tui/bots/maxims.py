"""Playing with a partner: whose number is whose, and the maxims that follow from that.

Keep your partner's number open, repeat your own, cover the opponents', and where those disagree
play for whichever of you has fewest tiles.
"""

from enum import Enum, auto
from typing import NamedTuple

from ..engine import Drew, Move, Passed, Played, View
from .compact.deductions import may_hold
from .compact.masks import masks_for


class Signal(Enum):
    """How a player showed a number."""

    LED = auto()
    REPEATED = auto()
    """They left it at an end with two or more of their tiles."""
    OPENED = auto()
    """They did so with one."""


class Owner(NamedTuple):
    number: int
    seat: int
    signal: Signal


_WEIGHTS = {Signal.LED: 1.0, Signal.REPEATED: 1.0, Signal.OPENED: 0.25}
_HELPER, _OPPONENT = 0.5, -0.25
"""What a number counts for if it is the other partner's, or an opponent's. It counts for 1 if it
belongs to the partner who has fewest tiles."""


def whose_numbers(view: View) -> list[Owner]:
    """The numbers that each seat has shown in this hand, unless it has since had none to lay."""
    signals: dict[tuple[int, int], Signal] = {}
    line, must_be_stuck = iter(view.line.laid), view.rules.drawing != "any-time"
    for event in view.log:
        if isinstance(event, Played):
            laid = next(line)
            if laid.end is None:
                signals = {(number, event.seat): Signal.LED for number in laid.tile}
            elif (before := signals.get((laid.outer, event.seat))) is not Signal.LED:
                signals[laid.outer, event.seat] = Signal.REPEATED if before else Signal.OPENED
        elif isinstance(event, Passed) or (isinstance(event, Drew) and must_be_stuck):
            for number in event.numbers:
                signals.pop((number, event.seat), None)
    return [Owner(number, seat, signal) for (number, seat), signal in signals.items()]


def numbers_shown(view: View) -> list[int]:
    """The same for playouts: by seat, a bit for each number."""
    shown = [0] * view.rules.seats
    for owner in whose_numbers(view):
        shown[owner.seat] |= 1 << owner.number
    return shown


def playing_for(view: View) -> int:
    """The one of this seat and its partner who would go out first, if neither had to pass."""
    assert view.seat is not None
    partner = (view.seat + 2) % 4
    return partner if 0 < view.rack_sizes[partner] < len(view.rack) else view.seat


def by_the_maxims(view: View) -> dict[Move, float]:
    """How well each legal move keeps them. Covering the number that a partner led loses 1."""
    marks = dict.fromkeys(view.legal, 0.0)
    if view.seat is None or not view.rules.teams:
        return marks
    masks, first, owners = masks_for(view.rules), playing_for(view), whose_numbers(view)
    shares = [_OPPONENT if (seat - first) % 2 else _HELPER for seat in range(4)]
    shares[first], unseen = 1, masks.of(view.unseen)
    racks = [tiles & unseen for tiles in may_hold(view)]
    for play in view.plays:
        racks[view.seat] = masks.of(view.rack) ^ masks.bit[play.tile]
        numbers = view.line.after(play).numbers
        marks[play] = sum(
            shares[seat] * _WEIGHTS[signal]
            for number, seat, signal in owners
            if number in numbers and racks[seat] & masks.suits[number]
        )
        if racks[first] and not racks[first] & masks.bearing(numbers):
            marks[play] -= _HELPER
    return marks
