"""Where each player sits, and what everyone at the table knows of them."""

from enum import Enum

from ..engine import Drew, Passed, View
from .scene import Scene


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


def places(scene: Scene) -> list[Place]:
    """By seat. The first person is at the bottom all match, whoever is looking."""
    seats = len(scene.players)
    first = next((seat for seat, player in enumerate(scene.players) if not player.bot), 0)
    return [_IN_PLAYING_ORDER[seats][(seat - first) % seats] for seat in range(seats)]


def next_seat(scene: Scene) -> int | None:
    """Who plays after the one whose turn it is."""
    turn = scene.view.turn
    return None if turn is None else (turn + 1) % scene.rules.seats


def passed_on(view: View, seat: int) -> list[int]:
    """The numbers that were open when this seat passed. A tile drawn since could bear any."""
    numbers: set[int] = set()
    for event in view.log:
        if isinstance(event, Passed) and event.seat == seat:
            numbers.update(event.numbers)
        elif isinstance(event, Drew) and event.seat == seat:
            numbers.clear()
    return sorted(numbers)
