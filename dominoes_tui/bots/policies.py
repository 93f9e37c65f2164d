"""How the players in a playout choose their tiles. Speed matters more here than anywhere."""

from functools import cache
from math import comb

from ..engine import Rules
from .ends import Ends
from .masks import PIPS, SUITS, TILES
from .playout import Policy
from .weights import Weights

_SUITS_OF = tuple((SUITS[tile.high], SUITS[tile.low]) for tile in TILES)
# These score again straight after a score, so they are worth keeping.
_REPEATERS = {(0, 0), (5, 0), (5, 5), (6, 1)}


def by_the_book(
    ends: Ends, fitting: int, rack: int, unseen: int, may: int, held: int, stock: int, need: int
) -> tuple[int, Ends]:
    """The most points now, then a double, then the heaviest tile."""
    after = ends.after
    scorers = fitting & ends.scorers
    best = (scorers or fitting).bit_length() - 1
    while scorers:
        index = scorers.bit_length() - 1
        scorers ^= 1 << index
        if after[index][0].points > after[best][0].points:
            best = index
    return 1 << best, after[best][0]


@cache
def _chances_of_none(pool: int, held: int) -> tuple[float, ...]:
    """By n, the chance that `held` tiles out of `pool` include none of n given ones."""
    return tuple(comb(pool - n, held) / comb(pool, held) for n in range(pool + 1))


def by_judgement(weights: Weights, rules: Rules) -> Policy:
    """Weighs what a play scores and sheds, what it keeps, and what it gives the next player."""
    w = weights
    shed = [w.double * tile.is_double + w.repeater * (tile in _REPEATERS) for tile in TILES]
    follow = [w.follow * n + w.any_follow * (n > 0) + w.two_follow * (n > 1) for n in range(29)]
    per_point, per_reply, per_threat, last_of_suit = w.points, w.reply, w.threat, w.last_of_suit
    per_chance, per_draw = w.own_scorer, w.forced_draws
    # By how many tiles of an open number are unseen.
    covered = [w.cover + w.scarce_cover / (n + 1) + w.sole_cover * (not n) for n in range(8)]
    bare = [w.bare + w.scarce_bare / (n + 1) for n in range(8)]
    exact_finish = rules.game.exact_finish

    def choose(
        ends: Ends, fitting: int, rack: int, unseen: int, may: int, held: int, stock: int, need: int
    ) -> tuple[int, Ends]:
        suspects = unseen & may
        none_of = _chances_of_none(suspects.bit_count(), held)
        urgency = 1 / (held or 1)
        per_pip = w.pips + w.late_pips * urgency
        stuck = w.stuck + w.late_stuck * urgency + w.stock_stuck * stock
        after = ends.after
        most, best_tile, best_ends = -1e9, 0, ends
        while fitting:
            index = fitting.bit_length() - 1
            tile = 1 << index
            fitting ^= tile
            rest = rack ^ tile
            base = shed[index] + per_pip * PIPS[index]
            high, low = _SUITS_OF[index]
            if not rest & high:
                base += last_of_suit
            if not rest & low:
                base += last_of_suit
            for left in after[index]:
                fits = left.fits
                replies = (suspects & fits).bit_count()
                outs = (unseen & fits).bit_count()
                worth = (
                    base
                    + follow[(rest & fits).bit_count()]
                    + per_reply * replies
                    + (stuck + per_draw * stock / (outs + 1)) * none_of[replies]
                )
                if not outs and not rest & fits:
                    worth += w.block + w.block_lead * (held + stock - rest.bit_count())
                for suit in left.suits:
                    worth += (covered if rest & suit else bare)[(unseen & suit).bit_count()]
                if scorers := left.scorers:
                    risk = 1 - none_of[(suspects & scorers).bit_count()]
                    worth += left.threat * (
                        per_threat * risk + (per_chance if rest & scorers else 0)
                    )
                if points := left.points:
                    if points < need:
                        worth += per_point * points
                    elif points == need or not exact_finish:
                        return tile, left
                if worth > most:
                    most, best_tile, best_ends = worth, tile, left
        return best_tile, best_ends

    return choose
