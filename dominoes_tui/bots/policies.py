"""How the players in a playout choose their tiles. Speed matters more here than anywhere."""

from functools import cache
from math import comb, inf

from ..engine import Rules
from .compact.ends import Ends
from .compact.masks import masks_for
from .compact.playout import Policy, Situation
from .weights import Weights

# In a game of fives these can score again straight after a score, so they are worth keeping.
_REPEATERS = {(0, 0), (5, 0), (5, 5), (6, 1)}
_WINS_THE_MATCH = 1e6


def by_the_book(rules: Rules) -> Policy:
    """The most points now, then a double, then the heaviest tile."""
    entry = rules.entry

    def choose(ends: Ends, situation: Situation) -> tuple[int, Ends]:
        after, fitting = ends.after, situation.rack & ends.fits
        best, scorers = fitting.bit_length() - 1, fitting & ends.scorers
        most = 0 if situation.score or not entry else entry - 1
        while scorers:
            index = scorers.bit_length() - 1
            scorers ^= 1 << index
            if after[index][0].points > most:
                best, most = index, after[index][0].points
        return 1 << best, after[best][0]

    return choose


@cache
def _chances_of_none(pool: int, held: int) -> tuple[float, ...]:
    """By n, the chance that `held` tiles out of `pool` include none of n given ones."""
    return tuple(comb(pool - n, held) / comb(pool, held) for n in range(pool + 1))


def by_judgement(
    weights: Weights, rules: Rules, worths: list[tuple[int, Ends, float]] | None = None
) -> Policy:
    """Weighs what a play scores and sheds, what it keeps, and what it gives the next player.

    Given `worths`, it adds to that list every play it weighs: the tile, the ends left, the worth.
    """
    w, masks = weights, masks_for(rules)
    tiles, pips = masks.tiles, masks.pips
    suits_of = [(masks.suits[tile.high], masks.suits[tile.low]) for tile in tiles]
    by_tiles, by_suit = range(len(tiles) + 1), range(len(rules.numbers) + 1)
    shed = [w.double * tile.is_double + w.repeater * (tile in _REPEATERS) for tile in tiles]
    follow = [w.follow * n + w.any_follow * (n > 0) + w.two_follow * (n > 1) for n in by_tiles]
    per_point, per_reply, per_threat, last_of_suit = w.points, w.reply, w.threat, w.last_of_suit
    per_chance, per_draw = w.own_scorer, w.forced_draws
    # By how many tiles of an open number are unseen.
    covered = [w.cover + w.scarce_cover / (n + 1) + w.sole_cover * (not n) for n in by_suit]
    bare = [w.bare + w.scarce_bare / (n + 1) for n in by_suit]
    exact_finish, entry, partnered = rules.game.exact_finish, rules.entry, weights.partnered
    target = inf if rules.finish_hand else rules.target

    def choose(ends: Ends, situation: Situation) -> tuple[int, Ends]:
        rack, stock, score = situation.rack, situation.stock, situation.score
        unseen, held = situation.unplayed ^ rack, situation.rival_held
        suspects = unseen & situation.rival_may_hold
        fitting = rack & ends.fits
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
            base = shed[index] + per_pip * pips[index]
            high, low = suits_of[index]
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
                    if w.block_pips and unseen:
                        theirs = situation.surplus * masks.pips_of(unseen) / unseen.bit_count()
                        worth += w.block_pips * (theirs - masks.pips_of(rest))
                for suit in left.suits:
                    if rest & suit:
                        worth += covered[(unseen & suit).bit_count()]
                    else:
                        worth += bare[(unseen & suit).bit_count()]
                        if partnered and not unseen & suit & situation.partner_may_hold:
                            worth += w.only_theirs if unseen & suit else 0
                if partnered:
                    worth += w.ours * (left.numbers & situation.ours).bit_count()
                    worth += w.theirs * (left.numbers & situation.theirs).bit_count()
                if scorers := left.scorers:
                    risk = 1 - none_of[(suspects & scorers).bit_count()]
                    worth += left.threat * (
                        per_threat * risk + (per_chance if rest & scorers else 0)
                    )
                if (points := left.points) and (score or points >= entry):
                    if score + points < target:
                        worth += per_point * points
                    elif score + points == target or not exact_finish:
                        worth = _WINS_THE_MATCH
                if worths is not None:
                    worths.append((tile, left, worth))
                if worth > most:
                    most, best_tile, best_ends = worth, tile, left
        return best_tile, best_ends

    return choose
