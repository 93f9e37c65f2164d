"""One hand in progress, and which moves it allows."""

from dataclasses import dataclass
from typing import NamedTuple

from ..language import tr
from .deal import Racks
from .errors import Refusal
from .events import Event, HandEnded
from .line import Line
from .moves import CALLS, Action, Move, Play
from .rules import Rules
from .tiles import Tile


class Challenge(NamedTuple):
    """The seat that may call Muggins now, and the points that went uncalled (maybe none)."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Hand:
    """Every tile's place, hidden or not."""

    rules: Rules
    racks: Racks
    boneyard: tuple[Tile, ...]
    line: Line
    leader: int
    turn: int
    must_lead: Tile | None
    log: tuple[Event, ...] = ()
    passes: int = 0
    """The passes in a row that count towards a block."""
    drew: int = 0
    """How many tiles the seat to move has drawn in this turn."""
    drew_extra: tuple[int, ...] = ()
    """The seat of each draw made with a tile that fits, which only that seat knows."""
    challenge: Challenge | None = None
    result: HandEnded | None = None
    wiped: bool = False
    after_tie: bool = False
    """Nobody won the hand before this one."""

    def plays(self) -> list[Play]:
        rack = (self.must_lead,) if self.must_lead else self.racks[self.turn]
        return [play for tile in rack for play in self.line.plays_for(tile)]

    def legal_moves(self) -> list[Move]:
        """All that the seat to move may do. Once the hand is over, that is at most a call."""
        moves: list[Move] = []
        if not self.result:
            moves += self.plays()
            if not self._why_no_draw(can_lay=bool(moves)):
                moves.append(Action.DRAW)
            if not moves:
                moves.append(Action.PASS)
        if self.challenge:
            moves.append(Action.MUGGINS)
        return moves

    def next_seat(self) -> int:
        """The seat after the one to move, skipping a partner who has no tiles left."""
        seats = self.rules.seats
        order = ((self.turn + step) % seats for step in range(1, seats + 1))
        return next((seat for seat in order if self.racks[seat]), self.turn)

    def extra_draws_left(self, seat: int) -> int | None:
        """How often this seat may yet draw while a tile of its own fits; None for no limit."""
        if self.rules.drawing != "any-time":
            return 0
        limit = self.rules.extra_draws
        return limit - self.drew_extra.count(seat) if limit else None

    def check(self, move: Move) -> None:
        """Refuse a move that breaks a rule."""
        if isinstance(move, Play) and not self.result:
            self._check_play(move)
        elif refusal := self._why_not(move):
            raise refusal.error(reserve=self.rules.reserve)

    def _why_not(self, move: Move) -> Refusal | None:
        if move is Action.MUGGINS:
            if not self.rules.claim:
                return Refusal.MUGGINS_WITHOUT_CLAIM
            return None if self.challenge else Refusal.MUGGINS_TOO_LATE
        if self.result:
            return Refusal.HAND_OVER
        can_lay = bool(self.plays())
        if move is Action.DRAW:
            return self._why_no_draw(can_lay)
        if can_lay:
            return Refusal.PASS_WHILE_TILE_FITS
        return None if self._why_no_draw(can_lay) else Refusal.PASS_WHILE_CAN_DRAW

    def _why_no_draw(self, can_lay: bool) -> Refusal | None:
        if self.rules.drawing == "never":
            return Refusal.NO_DRAWING
        if not self.line.laid:
            return Refusal.DRAW_BEFORE_LEAD
        if not self.boneyard:
            return Refusal.BONEYARD_EMPTY
        if len(self.boneyard) <= self.rules.reserve:
            return Refusal.RESERVE_REACHED
        if self.drew == self.rules.draws_a_turn:
            return Refusal.SECOND_DRAW if self.drew == 1 else Refusal.THIRD_DRAW
        if can_lay and self.rules.drawing != "any-time":
            return Refusal.DRAW_WHILE_TILE_FITS
        if can_lay and self.extra_draws_left(self.turn) == 0:
            return Refusal.EXTRA_DRAWS_USED
        return None

    def _check_play(self, play: Play) -> None:
        if play.tile not in self.racks[self.turn]:
            raise Refusal.NOT_IN_RACK.error(tile=play.tile)
        if play.call is not None and not self.rules.claim:
            raise Refusal.CALL_WITHOUT_CLAIM.error()
        if play.call is not None and play.call not in CALLS:
            raise Refusal.CALL_TOO_HIGH.error(most=CALLS[-1])
        if not self.line.laid:
            self._check_lead(play)
        elif not play.end:
            raise Refusal.NO_END.error(tile=play.tile)
        elif (end := self.line.open_end(play.end)) is None:
            refusal = Refusal.NO_SPINNER if self.line.spinner_at is None else Refusal.TIPS_CLOSED
            raise refusal.error(spinner=tr(self.rules.game.spinner_word), end=play.end.label)
        elif end.number not in play.tile:
            raise Refusal.NO_MATCH.error(tile=play.tile, number=end.number)

    def _check_lead(self, play: Play) -> None:
        if self.must_lead and play.tile != self.must_lead:
            double = self.must_lead.is_double
            refusal = Refusal.LEAD_HIGHEST_DOUBLE if double else Refusal.LEAD_HIGHEST_TILE
            raise refusal.error(tile=self.must_lead)
        if play.end:
            raise Refusal.LEAD_WITH_END.error()
