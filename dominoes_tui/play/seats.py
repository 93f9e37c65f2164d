"""Where each player sits, and what everyone at the table knows of them."""

from enum import Enum

from ..engine import Drew, Passed, View
from .scene import Phase, Scene


class Place(Enum):
    """A side of the table. Its value is the way from the middle to that side."""

    BOTTOM = (0, 1)
    RIGHT = (1, 0)
    TOP = (0, -1)
    LEFT = (-1, 0)


_IN_PLAYING_ORDER = {
    2: (Place.BOTTOM, Place.TOP),
    3: (Place.BOTTOM, Place.RIGHT, Place.LEFT),
    4: (Place.BOTTOM, Place.RIGHT, Place.TOP, Place.LEFT),
}


def at_bottom(scene: Scene) -> int:
    """The seat whose rack is below the felt: whoever is looking, or else the next person to."""
    if scene.view.seat is not None:
        return scene.view.seat
    seats, first = len(scene.players), 0 if scene.phase is Phase.WATCHING else scene.to_act or 0
    in_turn = ((first + step) % seats for step in range(seats))
    return next((seat for seat in in_turn if not scene.players[seat].bot), 0)


def places(scene: Scene) -> list[Place]:
    """By seat. The table turns, so that each person sees it from their own side."""
    seats, bottom = len(scene.players), at_bottom(scene)
    return [_IN_PLAYING_ORDER[seats][(seat - bottom) % seats] for seat in range(seats)]


def passed_on(view: View, seat: int) -> list[int]:
    """The numbers that were open when this seat passed. A tile drawn since could bear any."""
    numbers: set[int] = set()
    for event in view.log:
        if isinstance(event, Passed) and event.seat == seat:
            numbers.update(event.numbers)
        elif isinstance(event, Drew) and event.seat == seat:
            numbers.clear()
    return sorted(numbers)
