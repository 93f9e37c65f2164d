"""All that a front end may know of a match at one moment."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile
from operator import sub

from ..engine import Action, Drew, HandEnded, Match, Player, Rules, Tile, View, Wiped
from ..engine.deal import Racks
from .rack import UNTOUCHED, RackOrder


class Phase(Enum):
    """What the table is waiting for."""

    COVERED = auto()
    """The next person to ask for their rack."""
    PERSON = auto()
    COMPUTER = auto()
    LAST_CALL = auto()
    """A person to call Muggins on the tile that ended the hand, or let it go."""
    HAND_ENDED = auto()
    MATCH_ENDED = auto()
    WATCHING = auto()
    """Nothing: this is a replay."""


def racks_of(match: Match) -> Racks:
    assert match.hand is not None
    return match.hand.racks


def open_racks(match: Match) -> Racks | None:
    return racks_of(match) if match.rules.open_racks else None


@dataclass(frozen=True, slots=True)
class Scene:
    view: View
    """The view of the seat which asked to see its rack, never simply of the seat to move."""
    players: tuple[Player, ...]
    phase: Phase
    face_up: Racks | None = None
    """Every rack, of a hand that has no secrets left."""
    can_take_back: bool = False
    waiting_for: int | None = None
    """The seat that acts next, a last call of Muggins included."""
    order: RackOrder = UNTOUCHED
    """The order in which the shown rack stands."""
    open_racks: Racks | None = None
    """Every rack, under the house rule that has them face up. They are never in the view."""
    for_a_child: bool = False
    """Whether to show what fits, in simple words, and no figures but the score."""
    one_hand: bool = False
    """Whether play stops after this hand, so that there is no target to show."""
    asks_what_fits: bool = False
    """Whether the player is to find the tiles that fit, so that the rack must not show them."""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def sides(self) -> list[tuple[Player, ...]]:
        return [self.players[side :: self.rules.sides] for side in range(self.rules.sides)]

    @property
    def one_person(self) -> bool:
        """Whether all the players but one are computer players."""
        return sum(not player.bot for player in self.players) == 1

    @property
    def shared(self) -> bool:
        """Whether several people play."""
        return sum(not player.bot for player in self.players) > 1

    @property
    def choosing(self) -> bool:
        """Whether a person is looking at their rack with a move to make."""
        return self.phase is Phase.PERSON

    @property
    def for_another(self) -> bool:
        """Whether the person is to say what another seat did, at a real table."""
        return self.choosing and self.view.turn not in (self.view.seat, None)

    @property
    def may_call_muggins(self) -> bool:
        return self.phase is Phase.LAST_CALL or (
            self.choosing and Action.MUGGINS in self.view.legal
        )

    @property
    def to_act(self) -> int | None:
        return self.view.turn if self.waiting_for is None else self.waiting_for

    @property
    def ended(self) -> bool:
        return self.phase in (Phase.HAND_ENDED, Phase.MATCH_ENDED)

    @property
    def result(self) -> HandEnded | None:
        """How the hand ended. A match won in mid-hand has none."""
        return next((e for e in reversed(self.view.log) if isinstance(e, HandEnded)), None)

    @property
    def rack(self) -> list[Tile]:
        """The shown rack, in the order it stands. For another seat, what it may have laid."""
        if self.for_another:
            return [*dict.fromkeys(play.tile for play in self.view.plays)]
        return self.order.of(self.view.rack)

    def only_rearranges(self, before: "Scene") -> bool:
        """Whether this is the same scene but for a sorting or a move within the shown rack."""
        return self.order is not before.order and self == replace(before, order=self.order)

    @property
    def racks(self) -> Racks | None:
        """Every seat's tiles, when they are there for all to see."""
        return self.face_up or self.open_racks

    @property
    def extra_draws_left(self) -> int | None:
        """For the person to move, while there is a limit and something to draw."""
        rules, view = self.rules, self.view
        limited = rules.drawing == "any-time" and view.boneyard_size > rules.reserve
        return view.extra_draws_left if self.choosing and limited and not self.for_another else None

    @property
    def drawn(self) -> tuple[Tile, ...]:
        """The tiles that the person to move has drawn this turn."""
        draws = list(takewhile(lambda event: isinstance(event, Drew), reversed(self.view.log)))
        return (
            self.view.rack[-len(draws) :]
            if draws and self.choosing and not self.for_another
            else ()
        )


def points_since(first: View, last: View) -> list[int]:
    """By side, what was scored between two views of one hand."""
    wiped = [event.scores for event in last.log if isinstance(event, Wiped)]
    return list(map(sub, wiped[0] if wiped else last.scores, first.scores))
