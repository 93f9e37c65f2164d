"""Why one move beats another: the fact about them that the playouts bear out best."""

from collections.abc import Iterator
from math import inf

from ..bots.compact.masks import masks_for
from ..bots.stakes import point_scale
from ..engine import Action, Move, Play, Tile, View
from .comparison import Comparison, Gauge
from .examples import example_of
from .facts import Facts
from .reasons import Fact, Figure, Kind, Measure, Reason
from .weighing import Weighing

_MOST_DEALS = 400
_LEAST_SHARE = 0.15
"""Of the gap between two moves, what a fact must account for to be given as the cause."""
_SHARE_OF_A_SCORE = 0.4
"""Points scored at once are certain, so they are the cause if they make this much of the gap."""
_PLAINER = {
    **dict.fromkeys((Kind.STICKS, Kind.LETS_BLOCK, Kind.PARTNERS_NUMBER), 3),
    **dict.fromkeys((Kind.OPPONENT_LACKS, Kind.PARTNER_LACKS, Kind.OWN_END), 2),
    **dict.fromkeys((Kind.SETS_UP, Kind.NOTHING_FOLLOWS, Kind.SHEDS_WEIGHT), 2),
    **dict.fromkeys((Kind.SCORES, Kind.OPENS_FOR, Kind.SHEDS_DOUBLE), 1.5),
    **dict.fromkeys((Kind.KEEPS, Kind.SHEDS_AWKWARD, Kind.RUN), 0.5),
    **dict.fromkeys((Kind.MAY_DRAW_A_SCORE, Kind.STILL_FITS), 0.3),
}
"""Facts often work through the same passes. Then the one that is easier to learn from is told."""
_WHOLE_STORY = Kind.WINS, Kind.GOES_OUT, Kind.SCORES, Kind.LETS_IN, Kind.ADDS_A_TILE
"""Causes that gain nothing from being told how near an opponent is to going out."""
_DOUBT, _NEAR_TARGET, _FEW_TILES, _HARDLY_ANY = 0.5, 30, 2, 2


def explain(view: View, weighing: Weighing, move: Move, rival: Move, level: bool) -> Reason:
    """Why the move beats its rival or, if they are `level`, what each is good for."""
    points = view.points(move), view.points(rival)
    if move is Action.MUGGINS:
        return Reason(move, rival, cause=Fact(Kind.MUGGINS, move, amount=view.muggins))
    if view.rules.claim and isinstance(rival, Play) and points[1] and rival.call != points[1]:
        return Reason(move, rival, cause=Fact(Kind.UNCALLED, rival, amount=points[1]))
    facts = Facts(view)
    case = _Case(view, weighing, facts, move, rival)
    both_ends = facts.both_ends(move)
    cause = case.cause(level, both_ends and Kind.OWN_END)
    in_return = None
    if not view.wins(move):
        if level and not view.going_out:
            in_return = _Case(view, weighing, facts, rival, move).cause(level, cause and cause.what)
        elif not level and isinstance(move, Play) and points[1] > points[0]:
            in_return = Fact(Kind.SCORES, rival, amount=points[1], instead=points[0])
    setting = case.near_target(cause) or both_ends or case.few_tiles(cause)
    figure = None if level else case.figure(cause, setting)
    deal = case.typical_deal(cause)
    example = example_of(view, *(weighing.playouts(each)[deal] for each in (move, rival)))
    return Reason(move, rival, level, cause, in_return, setting, figure, example)


class _Case:
    """What can be said for one move against another, and what each thing is worth."""

    def __init__(
        self, view: View, weighing: Weighing, facts: Facts, move: Move, rival: Move
    ) -> None:
        assert view.seat is not None
        self._view, self._seat, self._facts = view, view.seat, facts
        self._move, self._rival, bit = move, rival, masks_for(view.rules).bit
        self._bit = bit
        self._laid = [bit[each.tile] if isinstance(each, Play) else 0 for each in (move, rival)]
        deals = min(_MOST_DEALS, *(len(weighing.playouts(each)) for each in (move, rival)))
        self._both = Comparison(weighing.outcomes(move, deals), weighing.outcomes(rival, deals))

    def cause(self, level: bool, told: Kind | None) -> Fact | None:
        """If it can, of another kind than the one that is `told` already."""
        view, move, rival = self._view, self._move, self._rival
        if view.wins(move):
            return Fact(Kind.WINS, move)
        if view.going_out and isinstance(move, Play) and (level or rival is Action.DRAW):
            return Fact(Kind.GOES_OUT, move)
        facts = self._facts.in_favour(move, rival)
        if level and isinstance(move, Play) and all(fact.move != move for fact in facts):
            facts += self._facts.follow_ups(move)
        worths = {fact: self._worth(fact) for fact in facts}
        enough = _SHARE_OF_A_SCORE * self._both.gap
        for fact, worth in worths.items():
            if not level and fact.what is Kind.SCORES and worth >= enough:
                return fact
        # Between level moves all worths are small and unsure, so each fact is given a little.
        doubt = _DOUBT * point_scale(view.rules) if level else 0
        least = -inf if level else _LEAST_SHARE * self._both.gap
        telling = [fact for fact, worth in worths.items() if worth > least]
        fresh = [fact for fact in telling if fact.what is not told] or telling

        def merit(fact: Fact) -> tuple[bool, float]:
            """Of level moves, what each is good for comes before any fault of the other."""
            worth = max(worths[fact] + doubt, 0) * _plainness(fact)
            return level and fact.move == move, worth

        return max(fresh, key=merit, default=None)

    def _worth(self, fact: Fact) -> float:
        """The points of the gap that come about in the way that this fact suggests."""
        both, (laid, spared), tile = self._both, self._laid, fact.tile and self._bit[fact.tile]
        match fact.what:
            case Kind.SCORES:
                return both.edge(_scored_by(laid), _scored_by(spared))
            case Kind.SETS_UP | Kind.OPENS_FOR:
                return both.edge(_scored_by(tile or 0), _scored_by((tile or 0) & ~spared))
            case Kind.KEEPS:
                return both.edge(_scored_by(spared), _scored_by(laid))
            case Kind.LETS_IN:  # It stands for all the replies, and the costliest stands best.
                own = both.edge(lambda it: it.by_tile.get(it.reply, 0) * (it.reply == tile))
                every = both.edge(lambda it: it.by_tile.get(it.reply, 0))
                return every + own / 100 if own > 0 else -inf
            case Kind.SHEDS_WEIGHT:  # It tells only when one is caught with either tile.
                caught = min(both.chances(_holding(spared))[0], both.chances(_holding(laid))[1])
                pips = (fact.amount or 0) - (fact.instead or 0)
                blocks = both.through(lambda it: it.hand * bool(it.blocker))
                return caught * (pips * (self._view.rules.hand_scores != "one") + blocks)
            case Kind.SHEDS_DOUBLE | Kind.SHEDS_AWKWARD:
                return both.through(_rid_of(spared), _rid_of(laid))
            case Kind.KEEPS_A_WAY_IN if fact.number is not None:
                return both.through(_rid_of(self._bit[Tile(fact.number, fact.number)]))
            case Kind.LETS_BLOCK:
                return both.through(lambda it: -(it.blocker == tile))
        # Being stuck goes with losing in many ways, so it can seem to explain more than there is.
        most = max(map(both.through, self._good_for(fact)), default=both.gap)
        return min(most, max(both.gap, 0))

    def _good_for(self, fact: Fact) -> Iterator[Gauge]:
        """Who is stuck less, or more, if a fact about the ends is what matters."""
        what, me, seat, line = fact.what, self._seat, fact.seat or 0, self._view.line
        ends = line.after(self._move).numbers if isinstance(self._move, Play) else ()
        left = sum(1 << each for each in ends)
        number = left if fact.number is None else 1 << fact.number
        if what in (Kind.STICKS, Kind.FEW_FIT, Kind.OPPONENTS_NUMBER, Kind.OPPONENT_LACKS):
            yield lambda it: seat in it.stuck
            yield lambda it: bool(it.stuck_on[seat] & (number & left or left))
        if what in (Kind.PARTNER_LACKS, Kind.PARTNERS_NUMBER):
            yield lambda it: seat not in it.stuck
        if what is Kind.KEEPS_A_NUMBER:
            yield lambda it: not it.stuck_on[me] & number
        if what in (Kind.NOTHING_FOLLOWS, Kind.LONG_SUIT):
            yield lambda it: me not in it.stuck
        if what in (Kind.OWN_END, Kind.LONG_SUIT, Kind.RUN):
            yield lambda it: not it.stuck_on[me]
        if what in (Kind.OWN_END, Kind.LONG_SUIT):
            yield lambda it: any(it.stuck_on[each] & number for each in self._facts.opponents)

    def near_target(self, cause: Fact | None) -> Fact | None:
        view, rules, both, move = self._view, self._view.rules, self._both, self._move
        if cause and cause.what in (Kind.WINS, Kind.GOES_OUT):
            return None
        for sign, seats in (-1, self._facts.opponents), (1, [self._seat]):
            needs = {rules.target - view.scores[rules.side_of(seat)]: seat for seat in seats}
            least, ends_it = min(needs, default=0), _match_is(sign)
            near = 0 < least <= _NEAR_TARGET * point_scale(rules) and least < rules.target
            if near and both.is_clear(ends_it, sign):
                return Fact(Kind.NEAR_TARGET, move, seat=needs[least], amount=least)
        return None

    def few_tiles(self, cause: Fact | None) -> Fact | None:
        if cause is None or cause.what in _WHOLE_STORY:
            return None
        held, seat = self._facts.nearest_out()
        if 0 < held <= (_FEW_TILES if cause.what is Kind.SHEDS_WEIGHT else 1):
            return Fact(Kind.FEW_TILES, self._move, seat=seat, amount=held)
        return None

    def figure(self, cause: Fact | None, setting: Fact | None) -> Figure | None:
        """How often the cause tells, if that is clear. With no cause, how often the hand is won."""
        for what, read, sign, seat in self._measures(cause, setting):
            if self._both.is_clear(read, sign):
                return Figure(what, *self._both.chances(read), seat)
        return None

    def _measures(
        self, cause: Fact | None, setting: Fact | None
    ) -> Iterator[tuple[Measure, Gauge, int, int | None]]:
        """Each with 1 if more of it is better, or else -1."""
        me, laid = self._seat, self._laid[0]
        if setting and setting.what is Kind.NEAR_TARGET:
            sign = 1 if setting.seat == me else -1
            yield (
                Measure.WINS_MATCH if sign > 0 else Measure.LOSES_MATCH,
                _match_is(sign),
                sign,
                None,
            )
        what, seat = (cause.what, cause.seat) if cause else (None, None)
        if what is Kind.LETS_IN:
            yield Measure.REPLY_SCORES, lambda it: it.reply in it.by_tile, -1, seat
        elif what in (Kind.FEW_FIT, Kind.OPPONENT_LACKS, Kind.OPPONENTS_NUMBER):
            yield Measure.OPPONENT_STUCK, lambda it: seat in it.stuck, 1, seat
        elif what in (Kind.PARTNER_LACKS, Kind.PARTNERS_NUMBER):
            yield Measure.PARTNER_STUCK, lambda it: seat in it.stuck, -1, seat
        elif what in (Kind.NOTHING_FOLLOWS, Kind.LONG_SUIT, Kind.KEEPS_A_NUMBER):
            yield Measure.STUCK, lambda it: me in it.stuck, -1, None
        elif what in (Kind.SHEDS_DOUBLE, Kind.SHEDS_AWKWARD):
            yield Measure.LEFT_HOLDING, _holding(laid), -1, None
        elif what in (Kind.KEEPS, Kind.OPENS_FOR) and cause and cause.tile:
            kept = self._bit[cause.tile]
            yield Measure.KEPT_TILE_SCORES, lambda it: kept in it.by_tile, 1, None
        elif what in (None, Kind.BLOCKS, Kind.LETS_BLOCK, Kind.SHEDS_WEIGHT):
            yield Measure.WINS_HAND, lambda it: it.hand > 0, 1, None

    def typical_deal(self, cause: Fact | None) -> int:
        """One on which the cause tells, with a gap near the average."""
        both = self._both
        shows = [
            [sign * it for it in both.edges(read)]
            for _, read, sign, _ in self._measures(cause, None)
        ]

        def oddness(deal: int) -> tuple[bool, bool, float]:
            gap = both.gaps[deal]
            return gap <= 0 < both.gap, any(it[deal] <= 0 for it in shows), abs(gap - both.gap)

        return min(range(len(both.gaps)), key=oddness)


def _plainness(fact: Fact) -> float:
    hardly_any = fact.what is Kind.FEW_FIT and (fact.amount or 0) <= _HARDLY_ANY
    return _PLAINER.get(Kind.OPPONENT_LACKS if hardly_any else fact.what, 1)


def _scored_by(tile: int) -> Gauge:
    return lambda it: it.by_tile.get(tile, 0)


def _holding(tile: int) -> Gauge:
    return lambda it: bool(it.rack & tile)


def _rid_of(tile: int) -> Gauge:
    return lambda it: not it.rack & tile


def _match_is(sign: int) -> Gauge:
    return lambda it: it.match == sign
