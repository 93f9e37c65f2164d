"""What happens in a match. Events are public: none names a tile that is still hidden."""

from dataclasses import dataclass
from typing import Literal

from .moves import End
from .tiles import Tile


@dataclass(frozen=True, slots=True)
class Dealt:
    """A hand begins. With `highest`, the leader holds the highest tile and must lead it."""

    hand: int
    leader: int
    highest: bool


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    tile: Tile
    end: End | None
    count: int
    call: int | None = None


@dataclass(frozen=True, slots=True)
class Drew:
    """A tile was drawn while these `numbers` were open."""

    seat: int
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Passed:
    """A seat held none of these open `numbers`."""

    seat: int
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CalledMuggins:
    """A seat challenged the last play. If it was right, `Scored` follows."""

    seat: int
    right: bool


@dataclass(frozen=True, slots=True)
class Scored:
    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    """The racks are turned up. `points` is `pips` after any rounding; `winner` is a side."""

    reason: Literal["domino", "blocked"]
    winner: int | None
    points: int
    pips: int
    went_out: int | None
    racks: tuple[tuple[Tile, ...], ...]


@dataclass(frozen=True, slots=True)
class MatchEnded:
    winner: int


Event = Dealt | Played | Drew | Passed | CalledMuggins | Scored | HandEnded | MatchEnded
