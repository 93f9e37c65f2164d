"""One hand in progress, and which moves it allows."""

from dataclasses import dataclass
from typing import NamedTuple

from .deal import Racks
from .events import Event, HandEnded
from .line import TIPS, Line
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
    drew: bool = False
    """The seat to move has drawn in this turn."""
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

    def objection(self, move: Move) -> str | None:
        """The rule this move would break, if any."""
        if move is Action.MUGGINS:
            if not self.rules.claim:
                return "Muggins can be called only under the claim rule"
            return None if self.challenge else "Muggins can be called only right after a play"
        if self.result:
            return "the hand is over"
        if isinstance(move, Play):
            return self._why_no_play(move)
        can_lay = bool(self.plays())
        if move is Action.DRAW:
            return self._why_no_draw(can_lay)
        if can_lay:
            return "you cannot pass while you have a tile that fits"
        return None if self._why_no_draw(can_lay) else "you cannot pass while you can draw"

    def _why_no_draw(self, can_lay: bool) -> str | None:
        if self.rules.drawing == "never":
            return "there is no drawing in this game"
        if not self.line.laid:
            return "nobody draws before the lead"
        if not self.boneyard:
            return "the boneyard is empty, so there is nothing to draw"
        if len(self.boneyard) <= self.rules.reserve:
            return f"the boneyard is down to its reserve of {self.rules.reserve}, never drawn"
        if self.drew and self.rules.drawing == "one":
            return "you may draw only one tile in a turn"
        if can_lay and self.rules.drawing != "any-time":
            return "you may draw only when no tile fits"
        if can_lay and self.extra_draws_left(self.turn) == 0:
            return "you have used your extra draws for this hand, and a tile fits"
        return None

    def _why_no_play(self, play: Play) -> str | None:
        if play.tile not in self.racks[self.turn]:
            return f"{play.tile} is not in your rack"
        if play.call is not None and not self.rules.claim:
            return "points are called only under the claim rule"
        if play.call is not None and play.call not in CALLS:
            return f"a call must be a number from 0 to {CALLS[-1]}"
        if not self.line.laid:
            if self.must_lead and play.tile != self.must_lead:
                kind = "double" if self.must_lead.is_double else "tile"
                return f"the lead must be the highest {kind}, {self.must_lead}"
            return "the lead has no end to be laid on" if play.end else None
        if not play.end:
            return f"{play.tile} needs an end: only the lead has none"
        end = self.line.open_end(play.end)
        if end:
            fits = end.number in play.tile
            return None if fits else f"{play.tile} does not match the {end.number} on that end"
        assert play.end in TIPS
        word = self.rules.game.spinner_word
        if self.line.spinner_at is None:
            return f"there is no {word}, so {play.end} is not open"
        return f"the {word}'s tips open only when tiles touch both of its long sides"
