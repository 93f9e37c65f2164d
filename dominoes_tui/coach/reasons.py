"""A reason: what sets one move above another, as values. `causes.py` works it out."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from ..engine import Move, Tile
from ..engine.deal import Racks


class Theme(StrEnum):
    SCORE = "score"
    BLOCK = "block"
    COUNT = "count"
    SHED = "shed"
    PARTNER = "partner"


class Measure(StrEnum):
    """What a figure measures. The values are those of `why` in the JSON of hints and reviews."""

    # Counted from the tiles.
    SCORES = auto()
    PIPS_SHED = auto()
    # Chances, from 0 to 1.
    REPLY_SCORES = auto()
    OPPONENT_STUCK = auto()
    PARTNER_STUCK = auto()
    STUCK = auto()
    LEFT_HOLDING = auto()
    KEPT_TILE_SCORES = auto()
    WINS_HAND = auto()
    WINS_MATCH = auto()
    LOSES_MATCH = auto()


class Figure(NamedTuple):
    """One measure, after the better move and after the other."""

    what: Measure
    best: float
    other: float
    seat: int | None = None
    """The other player it is about."""


class Kind(StrEnum):
    """What a fact says. The values are those of `facts` in the JSON; docs/commands.md has each."""

    FORCED = auto()
    MUGGINS = auto()
    UNCALLED = auto()
    WINS = auto()
    GOES_OUT = auto()
    SCORES = auto()
    SETS_UP = auto()
    OPENS_FOR = auto()
    KEEPS = auto()
    LETS_IN = auto()
    STILL_SCORES = auto()
    MAY_DRAW_A_SCORE = auto()
    STILL_FITS = auto()
    ADDS_A_TILE = auto()
    NEAR_TARGET = auto()
    FEW_TILES = auto()
    SHEDS_WEIGHT = auto()
    SHEDS_DOUBLE = auto()
    SHEDS_AWKWARD = auto()
    KEEPS_A_NUMBER = auto()
    KEEPS_A_WAY_IN = auto()
    LONG_SUIT = auto()
    RUN = auto()
    NOTHING_FOLLOWS = auto()
    OWN_END = auto()
    BOTH_ENDS = auto()
    FEW_FIT = auto()
    BLOCKS = auto()
    LETS_BLOCK = auto()
    STICKS = auto()
    OPPONENT_LACKS = auto()
    OPPONENTS_NUMBER = auto()
    PARTNER_LACKS = auto()
    PARTNERS_NUMBER = auto()


class Fact(NamedTuple):
    """Something about one move that is certain, and that the player can check by looking."""

    what: Kind
    move: Move
    number: int | None = None
    tile: Tile | None = None
    seat: int | None = None
    amount: int | None = None
    """So many points, pips or tiles."""
    instead: int | None = None
    """The same, for the other move."""


class Continuation(NamedTuple):
    """The rest of a hand. Passes are left out, since the rules force them."""

    moves: tuple[Move, ...]
    boneyard: tuple[Tile, ...]
    """In the order that it is drawn."""


class Example(NamedTuple):
    """A deal imagined from the player's view, and how each of two moves went on it."""

    racks: Racks
    continuations: tuple[Continuation, Continuation]
    deduced: bool = False
    """The racks can lie no other way, as in an endgame puzzle."""


_THEMES = {
    Theme.SCORE: (
        *(Kind.MUGGINS, Kind.UNCALLED, Kind.WINS, Kind.SCORES, Kind.SETS_UP, Kind.KEEPS),
        *(Kind.OPENS_FOR, Kind.STILL_SCORES, Kind.MAY_DRAW_A_SCORE),
    ),
    Theme.BLOCK: (Kind.LETS_IN, Kind.STICKS, Kind.OPPONENT_LACKS, Kind.OPPONENTS_NUMBER),
    Theme.COUNT: (
        *(Kind.BLOCKS, Kind.LETS_BLOCK, Kind.OWN_END, Kind.FEW_FIT),
        *(Kind.RUN, Kind.LONG_SUIT, Kind.NOTHING_FOLLOWS, Kind.KEEPS_A_NUMBER),
    ),
    Theme.SHED: (
        *(Kind.GOES_OUT, Kind.ADDS_A_TILE, Kind.KEEPS_A_WAY_IN),
        *(Kind.SHEDS_WEIGHT, Kind.SHEDS_DOUBLE, Kind.SHEDS_AWKWARD),
    ),
    Theme.PARTNER: (Kind.PARTNER_LACKS, Kind.PARTNERS_NUMBER),
}
_COUNTED = {Kind.SCORES: Measure.SCORES, Kind.SHEDS_WEIGHT: Measure.PIPS_SHED}
_THEME_OF = {kind: theme for theme, kinds in _THEMES.items() for kind in kinds}


@dataclass(frozen=True, slots=True)
class Reason:
    """Why `move` beats `rival` or, where they are level, what each is good for."""

    move: Move
    rival: Move | None = None
    """None where there is no other move."""
    level: bool = False
    cause: Fact | None = None
    """What does most for `move`."""
    in_return: Fact | None = None
    """What `rival` has in its favour: a score given up or, if they are level, its own cause."""
    setting: Fact | None = None
    """What makes the cause matter, such as how near the target somebody is."""
    figure: Figure | None = None
    example: Example | None = None

    @property
    def explained(self) -> bool:
        """Whether the coach can say why `move` is better than another."""
        return bool(self.cause) and not self.level

    @property
    def facts(self) -> list[Fact]:
        """In the order that they are told."""
        both = (self.cause, self.in_return) if self.level else (self.in_return, self.cause)
        return [fact for fact in (self.setting, *both) if fact]

    @property
    def figures(self) -> list[Figure]:
        """The one that is quoted, if any is. A cause may itself be a pair of figures."""
        cause = self.cause
        if self.figure or self.level or not (cause and cause.instead and cause.what in _COUNTED):
            return [self.figure] if self.figure else []
        return [Figure(_COUNTED[cause.what], cause.amount or 0, cause.instead)]

    @property
    def theme(self) -> Theme | None:
        """Some reasons fit none."""
        return _THEME_OF.get(self.cause.what) if self.cause else None
