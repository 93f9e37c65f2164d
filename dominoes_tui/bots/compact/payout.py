"""Scoring in playouts: for a play, a pass bonus, going out and a block."""

from collections.abc import Sequence

from ...engine import Rules, Tile
from ...engine.ending import EARLY_HANDS, hand_worth
from .ends import Ends
from .masks import masks_for

Scores = tuple[int, ...]

_NEVER = 10**6


class Payout:
    """The scoring of the match's `hand`th hand. A list of scores is changed in place."""

    def __init__(self, rules: Rules, hand: int, leader: int, after_tie: bool) -> None:
        self._rules, self._masks = rules, masks_for(rules)
        self._pips_of = self._masks.pips_of
        self._double_blank = self._masks.bit.get(Tile(0, 0))
        self._early = EARLY_HANDS.get(hand, 0) if rules.early_hands else 0
        self._sides = rules.sides
        self._hand_worth = hand_worth(rules, after_tie)
        self._takes_ties = rules.side_of(leader) if rules.block_tie == "leader" else None
        self.sudden_win = _NEVER if rules.finish_hand else rules.target
        """The score that ends the match in mid-hand."""
        self.pays_passes = bool(rules.first_pass or rules.all_pass)

    def in_play(self, points: int, score: int) -> int:
        """A side's score after a play whose count was worth `points`."""
        rules = self._rules
        if not score and points < rules.entry:
            return 0
        return (
            score if rules.game.exact_finish and score + points > rules.target else score + points
        )

    def after_passes(self, passes: int, unplayed: int, score: int) -> int:
        """A side's score with its bonus for making others pass. `unplayed` has its next tile."""
        rules, laid = self._rules, self._masks.every ^ unplayed
        bonus = rules.all_pass if passes == rules.seats - 1 else 0
        if passes == 1 and laid.bit_count() == 1:
            lead = self._masks.tiles[laid.bit_length() - 1]
            bonus = (
                rules.first_pass
                if rules.first_pass_flat or lead.is_double
                else 2 * rules.first_pass
            )
        return score + bonus if score + bonus < rules.target else score

    def went_out(
        self,
        seat: int,
        play: tuple[int, Ends],
        before: Ends,
        racks: Sequence[int],
        unplayed: int,
        scores: list[int],
    ) -> Scores:
        """The scores after a last tile. `racks` and `unplayed` are without it."""
        rules, side = self._rules, seat % self._sides
        tile, left = play
        if points := left.points + rules.game.going_out_points:
            scores[side] = self.in_play(points, scores[side])
        if not rules.game.scores_leftovers or scores[side] >= self.sudden_win:
            return tuple(scores)
        bonus = self._early + (rules.chuchazo if tile == self._double_blank else 0)
        if tile == before.both_ends:
            bonus += rules.capicu + (0 if unplayed & before.fits else rules.key_bone)
        elif rules.capicu_equal_ends and len(before.suits) == 1:
            bonus += 0 if self._masks.tiles[tile.bit_length() - 1].is_double else rules.capicu
        counted = sum(racks)
        if rules.hand_scores != "all":
            counted -= sum(racks[side :: self._sides])
        return self._won(side, self._pips_of(counted), bonus, scores)

    def blocked(self, racks: Sequence[int], blocker: int, scores: list[int]) -> Scores:
        """The scores after a block. `blocker` laid the last tile."""
        rules, sides = self._rules, self._sides
        if not rules.game.scores_leftovers:
            return tuple(scores)
        by_seat = [self._pips_of(rack) for rack in racks]
        held = [sum(by_seat[side::sides]) for side in range(sides)]
        if rules.block_winner == "blocker":
            weights = {
                seat % sides: by_seat[seat] for seat in (blocker, (blocker + 1) % rules.seats)
            }
        elif rules.block_winner == "rack":
            weights = {side: min(by_seat[side::sides]) for side in range(sides)}
        else:
            weights = dict(enumerate(held))
        least = min(weights.values())
        level = [side for side, weight in weights.items() if weight == least]
        if self._takes_ties in level:
            level = [self._takes_ties]
        if len(level) > 1 and rules.block_winner != "blocker":
            return tuple(scores)
        side = level[0]
        pips = sum(held)
        if rules.hand_scores != "all":
            pips -= 2 * held[side] if rules.subtract_own else held[side]
        return self._won(side, max(pips, 0), 0, scores)

    def _won(self, side: int, pips: int, bonus: int, scores: list[int]) -> Scores:
        rules = self._rules
        if rules.hand_scores == "one":
            pips = self._hand_worth
        worth = ((pips + 2) // 5 * 5 if rules.round_to_five else pips) + bonus
        if scores[side] or worth >= rules.entry:
            scores[side] += worth
        return (0,) * self._sides if rules.love and all(scores) else tuple(scores)
