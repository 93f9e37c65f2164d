"""A reason: what sets one move above another, as values. `causes.py` works them out."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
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

    # Points, on average.
    SCORES = auto()
    REPLY = auto()
    NEXT_TURN = auto()
    LATER = auto()
    LATER_AGAINST = auto()
    HAND_GAIN = auto()
    HAND_LOSS = auto()
    # Chances, from 0 to 1.
    REPLY_SCORES = auto()
    NEXT_TURN_SCORES = auto()
    OUT_NEXT_TURN = auto()
    OUT_FIRST = auto()
    OPPONENT_OUT_FIRST = auto()
    WINS_BLOCK = auto()
    LOSES_BLOCK = auto()
    WINS_HAND = auto()
    LOSES_HAND = auto()
    WINS_MATCH = auto()
    LOSES_MATCH = auto()
    OPPONENT_STUCK = auto()
    PARTNER_STUCK = auto()
    STUCK = auto()
    LEFT_HOLDING = auto()
    # Counted from the tiles.
    PIPS_SHED = auto()
    OWN_TILES_FIT = auto()
    THEIR_TILES_FIT = auto()


CHANCES = frozenset(Measure) - {
    *(Measure.SCORES, Measure.REPLY, Measure.NEXT_TURN, Measure.LATER, Measure.LATER_AGAINST),
    *(Measure.HAND_GAIN, Measure.HAND_LOSS),
    *(Measure.PIPS_SHED, Measure.OWN_TILES_FIT, Measure.THEIR_TILES_FIT),
}


class Figure(NamedTuple):
    """One measure, after the better move and after the other."""

    what: Measure
    best: float
    other: float
    seat: int | None = None
    """The other player it is about."""


class FactKind(Enum):
    MUGGINS = auto()
    CALLS = auto()
    WINS = auto()
    GOES_OUT = auto()
    CLOSES = auto()
    KEEPS_OPEN = auto()
    LETS_IN = auto()
    SETS_UP = auto()
    OPPONENT_LACKS = auto()
    PARTNER_LACKS = auto()
    OWN_END = auto()


class Fact(NamedTuple):
    """Something that the player can check against the tiles."""

    kind: FactKind
    number: int = 0
    """The points, or the number at an end."""
    seat: int | None = None
    tile: Tile | None = None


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


class Threat(NamedTuple):
    """The next player's big replies: those that score from `least` to `most`."""

    seat: int
    chance: float
    least: int
    most: int
    tile: Tile
    """The one that scores `most`."""


_THEMES: dict[Theme, tuple[Measure | FactKind, ...]] = {
    Theme.SCORE: (
        *(FactKind.MUGGINS, FactKind.CALLS, FactKind.WINS, FactKind.SETS_UP),
        *(Measure.SCORES, Measure.NEXT_TURN, Measure.NEXT_TURN_SCORES, Measure.LATER),
    ),
    Theme.BLOCK: (
        *(FactKind.LETS_IN, FactKind.OPPONENT_LACKS),
        *(Measure.REPLY, Measure.REPLY_SCORES, Measure.LATER_AGAINST, Measure.OPPONENT_STUCK),
    ),
    Theme.COUNT: (
        *(FactKind.CLOSES, FactKind.KEEPS_OPEN, FactKind.OWN_END),
        *(Measure.WINS_BLOCK, Measure.LOSES_BLOCK, Measure.STUCK),
        *(Measure.OWN_TILES_FIT, Measure.THEIR_TILES_FIT),
    ),
    Theme.SHED: (
        *(FactKind.GOES_OUT, Measure.OUT_NEXT_TURN),
        *(Measure.HAND_LOSS, Measure.LEFT_HOLDING, Measure.PIPS_SHED),
    ),
    Theme.PARTNER: (FactKind.PARTNER_LACKS, Measure.PARTNER_STUCK),
}
_THEME_OF = {kind: theme for theme, kinds in _THEMES.items() for kind in kinds}


@dataclass(frozen=True, slots=True)
class Reason:
    """Why `move` beats `rival`."""

    move: Move
    rival: Move | None = None
    """None where the search finds no move to be worse."""
    figure: Figure | None = None
    """For the part of the gap between them that explains most of it."""
    cause: Figure | Fact | None = None
    """What brings that part about. With no `figure`, it is the whole reason."""
    forgone: Figure | None = None
    """The points of each move, where the rival scores more at once."""
    equals: tuple[Move, ...] = ()
    """The moves that the search cannot tell from `move`."""
    example: Example | None = None
    """For `move` and `rival` or, with no rival, the first of `equals`."""

    @property
    def explained(self) -> bool:
        """Whether the coach can say why `move` is better than another."""
        return bool(self.figure or self.cause)

    @property
    def figures(self) -> list[Figure]:
        """The figures that the reason's sentences quote, the most telling first."""
        quoted = (self.figure, self.cause, self.forgone)
        return [each for each in quoted if isinstance(each, Figure)]

    @property
    def theme(self) -> Theme | None:
        """The theme of the cause, or else of the figure. Some reasons fit none."""
        if isinstance(self.cause, Fact):
            return _THEME_OF[self.cause.kind]
        told = self.cause or self.figure
        return _THEME_OF.get(told.what) if told else None
