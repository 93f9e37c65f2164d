"""What happens in a match. Events are public: none names a tile that is still hidden."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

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
    on: int | None = field(default=None, compare=False)
    """The number that it was laid on, which follows from the line and the end."""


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
    """A seat challenged the last play. If it was right, `Scored` follows, `entry` allowing."""

    seat: int
    right: bool


@dataclass(frozen=True, slots=True)
class Scored:
    """Points gained in play: for the count, by a Muggins call, or as a `bonus` after passes."""

    seat: int
    points: int
    bonus: str | None = None
    """The key of its house rule."""


class Part(NamedTuple):
    """One term in what a hand scores. `side` says whose pips they are.

    Its kind is `pips`, `rounding`, the key of a house rule that is a bonus, or one of these.
    `own_pips` are taken off under `subtract_own`, and `floor` brings a total below 0 back to 0.
    `hand` is the one point for winning it, or two under `replay_two`. `entry` cancels a total too
    small to be a first score.
    """

    kind: str
    points: int
    side: int | None = None


@dataclass(frozen=True, slots=True)
class HandEnded:
    """The racks are turned up. `winner` is a side, and `pips` what it counts before rounding."""

    reason: Literal["domino", "blocked"]
    winner: int | None
    points: int
    pips: int
    went_out: int | None
    racks: tuple[tuple[Tile, ...], ...]
    parts: tuple[Part, ...] = ()
    """They add up to `points`."""
    held: tuple[int, ...] = ()
    """The pips left, by side."""
    won_by: int | None = None
    """The seat that went out, or whose rack won the block."""
    blocker: int | None = None
    """The seat that laid the last tile of a blocked hand."""


@dataclass(frozen=True, slots=True)
class Wiped:
    """Under `love` every side had points, so these `scores` all went back to 0."""

    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MatchEnded:
    winner: int


Event = Dealt | Played | Drew | Passed | CalledMuggins | Scored | HandEnded | Wiped | MatchEnded
