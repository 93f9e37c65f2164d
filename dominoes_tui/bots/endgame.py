"""Searching ahead once two sides know each other's tiles and nothing is left to draw."""

from ..engine import View
from ..jobs import checkpoint
from .compact.deductions import known_racks
from .compact.ends import Ends
from .compact.masks import masks_for
from .compact.playout import PublicState, Referee, Scores
from .policies import by_the_book
from .stakes import Stakes

_BEYOND = 10**9

_Node = tuple[int, Ends, int, list[int], Scores]
"""A position: the seat to lay, the ends, the passes before it, the racks and the scores."""


class _OutOfWork(Exception):
    """The search has visited all the positions it may."""


def racks_to_solve(view: View) -> list[int] | None:
    """Every rack, if they are known, there are two sides and nothing is left to draw."""
    rules = view.rules
    if rules.sides > 2 or (rules.drawing != "never" and view.boneyard_size > rules.reserve):
        return None
    return known_racks(view)


class Endgame:
    """Alpha-beta, deepened until it reaches the end of the hand or has used up its work."""

    def __init__(self, view: View, racks: list[int], stakes: Stakes) -> None:
        assert view.seat is not None
        self._view, self._seat, self._racks = view, view.seat, racks
        self._referee = Referee.of(view)
        self._book = [by_the_book(view.rules)] * len(racks)
        masks = masks_for(view.rules)
        undrawn = masks.of(view.unseen) & ~sum(racks)
        self._boneyard = [masks.bit[tile] for tile in masks.tiles_in(undrawn)]
        self._stakes = stakes
        self._work = 0
        self.exact = False
        """Whether the last worths came from lines that all reached the end."""

    def worths(self, ends: Ends, plays: list[tuple[int, Ends]], work: int) -> list[int]:
        """What each play on these ends is worth against the best defence."""
        self._work = work
        node = self._seat, ends, self._view.passes, self._racks, self._view.scores
        worths: list[int] = []
        depth = 0
        while not self.exact:
            self.exact = True
            try:
                worths = [self._lay(node, play, depth, -_BEYOND, _BEYOND) for play in plays]
            except _OutOfWork:
                self.exact = False
                break
            depth += 2 + depth // 4 * 2
        return worths

    def _lay(
        self, node: _Node, play: tuple[int, Ends], depth: int, floor: int, ceiling: int
    ) -> int:
        """The worth of making this play. `floor` and `ceiling` are alpha and beta."""
        self._work -= 1
        if self._work < 0:
            raise _OutOfWork
        if self._work % 256 < 4:
            checkpoint()
        (seat, before, passes, racks, scores), (tile, ends) = node, play
        referee, payout, side = self._referee, self._referee.payout, self._referee.sides[seat]
        if passes and payout.pays_passes:
            total = payout.after_passes(passes, self._unplayed(racks), scores[side])
            scores = (scores[0], total) if side else (total, scores[1])
        racks = racks.copy()
        racks[seat] ^= tile
        if not racks[seat] and not racks[referee.waits_for[seat]]:
            unplayed = self._unplayed(racks)
            return self._stakes[payout.went_out(seat, play, before, racks, unplayed, list(scores))]
        if ends.points:
            total = payout.in_play(ends.points, scores[side])
            scores = (scores[0], total) if side else (total, scores[1])
            if total >= payout.sudden_win:
                return self._stakes[scores]
        for passes in range(len(racks)):
            seat = referee.following[seat]
            if racks[seat] & ends.fits:
                return self._choose((seat, ends, passes, racks, scores), depth, floor, ceiling)
        return self._stakes[payout.blocked(racks, seat, list(scores))]

    def _unplayed(self, racks: list[int]) -> int:
        return sum(racks) + sum(self._boneyard)

    def _choose(self, node: _Node, depth: int, floor: int, ceiling: int) -> int:
        """The worth of the seat's best play or, at depth 0, of a playout by the book."""
        seat, ends, passes, racks, scores = node
        referee = self._referee
        if not depth:
            self.exact = False
            self._work -= 3  # A playout takes about as long as this many positions.
            position = PublicState(ends, seat, scores, racks, passes)
            return self._stakes[referee.play_out(self._book, position, racks, self._boneyard)]
        ours = referee.sides[seat] == referee.sides[self._seat]
        fitting = racks[seat] & ends.fits
        while fitting:
            index = ((fitting & ends.scorers) or fitting).bit_length() - 1
            fitting ^= 1 << index
            for left in ends.after[index]:
                worth = self._lay(node, (1 << index, left), depth - 1, floor, ceiling)
                if ours:
                    floor = max(floor, worth)
                else:
                    ceiling = min(ceiling, worth)
                if floor >= ceiling:
                    return worth
        return floor if ours else ceiling
