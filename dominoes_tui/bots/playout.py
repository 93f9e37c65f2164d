"""The compact rules: a hand with every tile placed, played to its end."""

from collections.abc import Callable, Sequence

from ..engine import Rules
from .ends import Ends
from .masks import EVERY_TILE, pips_of

Scores = tuple[int, ...]
Policy = Callable[[Ends, int, int, int, int, int, int, int], tuple[int, Ends]]
"""Picks a tile's bit and the ends it leaves, from only what that player could know.

It is given the ends, the tiles that fit, the whole rack, the unseen tiles, those not ruled out
for the next player and how many they hold, the tiles left to draw, and the points still needed.
"""


class Referee:
    """Plays hands under one set of rules. Everyone calls their points and draws only if stuck."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        seats = range(rules.seats)
        self.following = [(seat + 1) % rules.seats for seat in seats]
        self.sides = [rules.side_of(seat) for seat in seats]
        together = rules.teams and rules.game.both_partners_go_out
        self.waits_for = [(seat + 2) % 4 if together else seat for seat in seats]
        """The seat whose rack must also be empty for this one to go out."""

    def play_out(
        self,
        policies: Sequence[Policy],
        ends: Ends,
        seat: int,
        racks: list[int],
        boneyard: list[int],
        may_hold: list[int],
        scores: list[int],
        first: tuple[int, Ends] | None = None,
    ) -> Scores:
        """The scores when the hand or the match ends, if `seat` opens with `first`.

        The lists are used up. `may_hold` is what the table knows of each rack.
        """
        rules, following, sides = self.rules, self.following, self.sides
        target, reserve = rules.target, rules.reserve
        unplayed = sum(racks) + sum(boneyard)
        if rules.drawing == "never":
            reserve = len(boneyard)
        passes = 0
        while True:
            rack = racks[seat]
            fitting = rack & ends.fits
            if not fitting:
                while len(boneyard) > reserve:
                    # Neighbours draw from opposite ends, so that one's extra draw does not change
                    # the other's luck, and two moves tried on one deal stay comparable.
                    tile = boneyard.pop(-(seat & 1))
                    rack |= tile
                    if fitting := tile & ends.fits:
                        break
                    may_hold[seat] = EVERY_TILE
                may_hold[seat] &= ~ends.fits
                if not fitting:
                    racks[seat] = rack
                    passes += 1
                    if passes == rules.seats:
                        return self.blocked(racks, scores)
                    seat = following[seat]
                    continue
            rival = following[seat]
            if first:
                (tile, ends), first = first, None
            elif fitting & (fitting - 1) or len(only := ends.after[fitting.bit_length() - 1]) > 1:
                tile, ends = policies[seat](
                    ends,
                    fitting,
                    rack,
                    unplayed ^ rack,
                    may_hold[rival],
                    racks[rival].bit_count(),
                    len(boneyard) - reserve,
                    target - scores[sides[seat]],
                )
            else:
                tile, ends = fitting, only[0]
            racks[seat] = rack ^ tile
            if rack == tile and not racks[self.waits_for[seat]]:
                return self.went_out(seat, ends.points, racks, scores)
            if ends.points:
                total = scores[sides[seat]] + ends.points
                if total <= target or not rules.game.exact_finish:
                    scores[sides[seat]] = total
                    if total >= target:
                        return tuple(scores)
            unplayed ^= tile
            passes = 0
            seat = rival

    def went_out(self, seat: int, points: int, racks: Sequence[int], scores: list[int]) -> Scores:
        """The scores after a last tile whose count was worth `points`."""
        rules, side = self.rules, self.sides[seat]
        total = scores[side] + points + rules.game.going_out_points
        if total <= rules.target or not rules.game.exact_finish:
            scores[side] = total
        if rules.game.scores_leftovers and total < rules.target:
            scores[side] += self._rounded(pips_of(sum(racks) - sum(racks[side :: len(scores)])))
        return tuple(scores)

    def blocked(self, racks: Sequence[int], scores: list[int]) -> Scores:
        if self.rules.game.scores_leftovers:
            sides = len(scores)
            held = [pips_of(sum(racks[side::sides])) for side in range(sides)]
            fewest = min(held)
            if held.count(fewest) == 1:
                own = fewest * 2 if self.rules.subtract_own else fewest
                scores[held.index(fewest)] += self._rounded(sum(held) - own)
        return tuple(scores)

    def _rounded(self, pips: int) -> int:
        return (pips + 2) // 5 * 5 if self.rules.round_to_five else pips
