"""Exact play once two sides know each other's tiles and nothing is left to draw."""

from ..engine import View
from .ends import Ends
from .masks import mask_of
from .playout import Referee, Scores
from .policies import by_the_book
from .stakes import Stakes
from .stopping import Stop, poll
from .tracker import may_hold

_BEYOND = 10**9


class _OutOfWork(Exception):
    """The search has visited all the positions it may."""


def known_racks(view: View) -> list[int] | None:
    """Every rack, if the facts leave only one deal and no luck in the rest of the hand."""
    rules = view.rules
    if rules.sides > 2 or (rules.drawing != "never" and view.boneyard_size > rules.reserve):
        return None
    unseen = mask_of(view.unseen)
    racks = [
        mask_of(view.rack) if seat == view.seat else possible & unseen
        for seat, possible in enumerate(may_hold(view))
    ]
    return racks if tuple(rack.bit_count() for rack in racks) == view.rack_sizes else None


class Endgame:
    """Alpha-beta, deepened until it reaches the end of the hand or has used up its work."""

    def __init__(self, view: View, racks: list[int], stakes: Stakes, stop: Stop) -> None:
        assert view.seat is not None
        self._seat, self._scores, self._racks = view.seat, view.scores, racks
        self._referee = Referee(view.rules)
        self._stakes, self._stop = stakes, stop
        self._work = 0
        self.exact = False
        """Whether the last worths came from lines that all reached the end."""

    def worths(self, plays: list[tuple[int, Ends]], work: int) -> list[int]:
        """What each play is worth against the best defence."""
        self._work = work
        worths: list[int] = []
        depth = 0
        while not self.exact:
            self.exact = True
            try:
                worths = [
                    self._lay(
                        self._seat, *play, self._racks, self._scores, depth, -_BEYOND, _BEYOND
                    )
                    for play in plays
                ]
            except _OutOfWork:
                self.exact = False
                break
            depth += 2 + depth // 4 * 2
        return worths

    def _lay(
        self,
        seat: int,
        tile: int,
        ends: Ends,
        racks: list[int],
        scores: Scores,
        depth: int,
        floor: int,
        ceiling: int,
    ) -> int:
        referee, rules = self._referee, self._referee.rules
        self._work -= 1
        if self._work < 0:
            raise _OutOfWork
        if self._work % 256 < 4:
            poll(self._stop)
        racks = racks.copy()
        racks[seat] ^= tile
        if not racks[seat] and not racks[referee.waits_for[seat]]:
            return self._stakes[referee.went_out(seat, ends.points, racks, list(scores))]
        if ends.points:
            side = referee.sides[seat]
            total = scores[side] + ends.points
            if total <= rules.target or not rules.game.exact_finish:
                scores = (scores[0], total) if side else (total, scores[1])
                if total >= rules.target:
                    return self._stakes[scores]
        for _ in racks:
            seat = referee.following[seat]
            if racks[seat] & ends.fits:
                return self._choose(seat, ends, racks, scores, depth, floor, ceiling)
        return self._stakes[referee.blocked(racks, list(scores))]

    def _choose(
        self,
        seat: int,
        ends: Ends,
        racks: list[int],
        scores: Scores,
        depth: int,
        floor: int,
        ceiling: int,
    ) -> int:
        referee = self._referee
        if not depth:
            self.exact = False
            self._work -= 3  # A playout takes about as long as this many positions.
            book, anything = [by_the_book] * len(racks), [0] * len(racks)
            return self._stakes[
                referee.play_out(book, ends, seat, racks, [], anything, list(scores))
            ]
        ours = referee.sides[seat] == referee.sides[self._seat]
        fitting = racks[seat] & ends.fits
        while fitting:
            index = ((fitting & ends.scorers) or fitting).bit_length() - 1
            fitting ^= 1 << index
            for left in ends.after[index]:
                worth = self._lay(seat, 1 << index, left, racks, scores, depth - 1, floor, ceiling)
                if ours:
                    floor = max(floor, worth)
                else:
                    ceiling = min(ceiling, worth)
                if floor >= ceiling:
                    return worth
        return floor if ours else ceiling
