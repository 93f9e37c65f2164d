"""Playouts: one deal of the hidden tiles, played to the end of the hand by quick policies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from ...engine import Drew, Played, Rules, View
from .deductions import may_hold
from .ends import Chart, Ends
from .masks import masks_for
from .payout import Payout
from .payout import Scores as Scores


class PublicState(NamedTuple):
    """What everybody at the table knows."""

    ends: Ends
    seat: int
    scores: Scores
    may_hold: Sequence[int]
    """By seat, the tiles not ruled out."""
    passes: int = 0
    last_to_lay: int = 0
    free_draws: Sequence[int] = ()
    """By seat, how often it may yet draw while a tile fits. Empty if nobody is to do that."""
    shown: Sequence[int] = ()
    """By seat, a bit for each number that it has left at an end. Empty if nobody heeds that."""
    drew: int = 0
    """How many tiles the seat to move has drawn in this turn."""

    @staticmethod
    def of(view: View, chart: Chart) -> "PublicState":
        assert view.seat is not None
        last = next((event.seat for event in reversed(view.log) if isinstance(event, Played)), 0)
        ends = chart.find(view.line)
        drew = len([*takewhile(lambda event: isinstance(event, Drew), reversed(view.log))])
        return PublicState(
            ends, view.seat, view.scores, may_hold(view), view.passes, last, drew=drew
        )


@dataclass(slots=True)
class Situation:
    """What a policy is told: a seat's rack, and public facts. One is reused, for speed."""

    rack: int = 0
    unplayed: int = 0
    score: int = 0
    stock: int = 0
    """How many tiles are left to draw."""
    rival_may_hold: int = 0
    """The rival is the next player."""
    rival_held: int = 0
    partner_may_hold: int = 0
    surplus: int = 0
    """How many more tiles the two opponents hold than the partner."""
    ours: int = 0
    """A bit for each number that this seat or its partner has left at an end."""
    theirs: int = 0

    def see_partners(
        self, seat: int, may_hold: Sequence[int], held: Sequence[int], shown: Sequence[int]
    ) -> None:
        """Fill in the last four, from each seat's tiles not ruled out, tile count and numbers."""
        partner, one, other = seat ^ 2, seat ^ 1, seat ^ 3
        self.partner_may_hold = may_hold[partner]
        self.surplus = held[one] + held[other] - held[partner]
        self.ours, self.theirs = shown[seat] | shown[partner], shown[one] | shown[other]


Policy = Callable[[Ends, Situation], tuple[int, Ends]]
"""Picks the bit of a tile that fits these ends, and the ends it leaves."""

Log = list[tuple[int, int, Ends | None, int]]
"""A playout in order: the seat, a tile's bit, the ends it left, and the side's score before its
count. A tile that left no ends was drawn, and with no tile the seat had nothing that fitted."""


def likes_to_draw(rack: int, rival_held: int) -> bool:
    """Whether to draw while a tile fits. More tiles give more control, until the end is near."""
    return rival_held > 3 and rack.bit_count() > 2


class Referee:
    """Plays out the match's `hand`th hand. Everyone calls their points."""

    def __init__(
        self, rules: Rules, hand: int = 1, leader: int = 0, after_tie: bool = False
    ) -> None:
        self.rules, self.payout = rules, Payout(rules, hand, leader, after_tie)
        seats = range(rules.seats)
        self.following = [(seat + 1) % rules.seats for seat in seats]
        self.sides = [rules.side_of(seat) for seat in seats]
        together = rules.teams and rules.game.both_partners_go_out
        self.waits_for = [(seat + 2) % 4 if together else seat for seat in seats]
        """The seat whose rack must also be empty for this one to go out."""
        masks = masks_for(rules)
        self._every, self._situation = masks.every, Situation()
        self._numbers_on = {bit: 1 << tile.high | 1 << tile.low for tile, bit in masks.bit.items()}

    @staticmethod
    def of(view: View) -> "Referee":
        """A referee for the rules and the hand of this view."""
        return Referee(view.rules, view.hand, view.leader, view.after_tie)

    def play_out(
        self,
        policies: Sequence[Policy],
        position: PublicState,
        racks: list[int],
        boneyard: list[int],
        first: tuple[int, Ends] | None = None,
        log: Log | None = None,
    ) -> Scores:
        """The scores when the hand or the match ends, if the seat to move opens with `first`.

        The racks and the boneyard are used up. Each step is added to `log`, if there is one.
        """
        rules, payout, following, sides = self.rules, self.payout, self.following, self.sides
        ends, seat, scores_before, known, passes, last_to_lay, free, shown, drew = position
        scores, may_hold, situation = list(scores_before), list(known), self._situation
        reserve = len(boneyard) if rules.drawing == "never" else rules.reserve
        unplayed, free_draws, shown = sum(racks) + sum(boneyard), list(free), list(shown)
        most_draws = rules.draws_a_turn
        while True:
            rack = racks[seat]
            fitting = rack & ends.fits
            if not fitting:
                if log is not None:
                    log.append((seat, 0, None, 0))
                while len(boneyard) > reserve and drew != most_draws:
                    # Neighbours draw from opposite ends, so that one's extra draw does not change
                    # the other's luck, and two moves tried on one deal stay comparable.
                    tile = boneyard.pop(-(seat & 1))
                    rack |= tile
                    if log is not None:
                        log.append((seat, tile, None, 0))
                    if fitting := tile & ends.fits:
                        break
                    may_hold[seat] = self._every
                    drew += 1
                may_hold[seat] &= ~ends.fits
                if shown:
                    shown[seat] &= ~ends.numbers
                if not fitting:
                    racks[seat] = rack
                    passes = 0 if len(boneyard) > reserve else passes + 1
                    if passes >= rules.seats:
                        return payout.blocked(racks, last_to_lay, scores)
                    seat, drew = following[seat], 0
                    continue
            rival, side = following[seat], sides[seat]
            if free_draws and not first:
                held = racks[rival].bit_count()
                while free_draws[seat] and len(boneyard) > reserve and likes_to_draw(rack, held):
                    free_draws[seat] -= 1
                    rack |= (tile := boneyard.pop(-(seat & 1)))
                    if log is not None:
                        log.append((seat, tile, None, 0))
                    fitting, may_hold[seat] = rack & ends.fits, self._every
            if first:
                (tile, left), first = first, None
            elif fitting & (fitting - 1) or len(only := ends.after[fitting.bit_length() - 1]) > 1:
                situation.rack = rack
                situation.unplayed = unplayed
                situation.score = scores[side]
                situation.stock = len(boneyard) - reserve
                situation.rival_may_hold = may_hold[rival]
                situation.rival_held = racks[rival].bit_count()
                if shown:
                    situation.see_partners(seat, may_hold, [*map(int.bit_count, racks)], shown)
                tile, left = policies[seat](ends, situation)
            else:
                tile, left = fitting, only[0]
            if passes:
                if payout.pays_passes:
                    scores[side] = payout.after_passes(passes, unplayed, scores[side])
                passes = 0
            if log is not None:
                log.append((seat, tile, left, scores[side]))
            racks[seat] = rack ^ tile
            unplayed ^= tile
            if rack == tile and not racks[self.waits_for[seat]]:
                return payout.went_out(seat, (tile, left), ends, racks, unplayed, scores)
            if left.points:
                scores[side] = payout.in_play(left.points, scores[side])
                if scores[side] >= payout.sudden_win:
                    return tuple(scores)
            if shown:
                # A double, or a tile that makes both ends alike, opens no new number.
                shown[seat] |= left.numbers & ~ends.numbers or left.numbers & self._numbers_on[tile]
            ends, last_to_lay, seat, drew = left, seat, rival, 0
