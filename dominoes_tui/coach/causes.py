"""Why one move beats another: the largest part of the gap, and what brings that part about."""

from collections import Counter
from statistics import fmean, mode

from ..bots.compact.deductions import may_hold
from ..bots.compact.masks import masks_for
from ..bots.stakes import point_scale
from ..engine import Action, Move, Play, Tile, View
from .comparison import Comparison, GapPart
from .examples import example_of
from .outcomes import Outcome, Stage
from .reasons import Fact, FactKind, Figure, Measure, Reason, Threat
from .weighing import Weighing

# Each try: the standard errors by which a figure must be clear, and how large its part must be
# beside the largest.
_TRIES = ((2, 1), (1.5, 1), (1.5, 0.3), (1, 0.3))
_CAUSE_ERRORS, _CAUSE_CHANCE, _CAUSE_SHARE = 3, 0.08, 0.4
_PIPS_APART, _OFTEN_STRANDED = 2, 0.25
_BIG_REPLY, _WORTH_A_WARNING = 15, 0.05
_BLOCKS = (Measure.WINS_BLOCK, Measure.LOSES_BLOCK)
_PIPS_LEFT = (Measure.HAND_GAIN, Measure.HAND_LOSS)


def explain(view: View, weighing: Weighing, better: Move, worse: Move) -> Reason:
    """Why the first move beats the second, which the weighing has found to cost something."""
    if better is Action.MUGGINS:
        return Reason(better, worse, cause=Fact(FactKind.MUGGINS, view.muggins))
    points = view.points(better), view.points(worse)
    if view.rules.claim and isinstance(worse, Play) and points[1] and worse.call != points[1]:
        return Reason(better, worse, cause=Fact(FactKind.CALLS, points[1]))
    comparison, part, what = _clearest(view, weighing, better, worse)
    figure = comparison.figure(what) if what else None
    cause: Figure | Fact | None = None
    shown = [what] if what else []
    if view.wins(better) and not view.wins(worse):
        figure, cause = None, Fact(FactKind.WINS)
    elif view.going_out and worse is Action.DRAW:
        figure, cause = None, Fact(FactKind.GOES_OUT)
    elif what and part.stage in (Stage.REPLY, Stage.NEXT_TURN):
        opening = worse if part.stage is Stage.REPLY else better
        cause = _scorer(view, comparison, part.stage, opening)
    elif what and part.stage > Stage.NOW and isinstance(better, Play) and isinstance(worse, Play):
        causes = _Causes(view, comparison, better, worse)
        cause = causes.of(part.stage, what)
        shown += causes.stuck
    # A draw leaves the tile that scores to be laid after it, so it gives up nothing.
    gives_up = figure and isinstance(better, Play) and points[1] > points[0]
    forgone = Figure(Measure.SCORES, *points) if gives_up else None
    deal = _typical(comparison, part.stage, shown)
    example = example_of(view, *(weighing.playouts(move)[deal] for move in (better, worse)))
    return Reason(better, worse, figure, cause, forgone, example=example)


def level_with(view: View, weighing: Weighing, move: Move, equals: tuple[Move, ...]) -> Reason:
    """The reason where no move is worse: it only shows two of them going much the same way."""
    if not equals:
        return Reason(move)
    deal = _typical(compared(view, weighing, move, equals[0]), Stage.END, [])
    example = example_of(view, *(weighing.playouts(each)[deal] for each in (move, equals[0])))
    return Reason(move, equals=equals, example=example)


def compared(view: View, weighing: Weighing, one: Move, other: Move) -> Comparison:
    """On the deals that both moves were graded on."""
    deals = min(len(weighing.playouts(move)) for move in (one, other))
    return Comparison(view, weighing.outcomes(one, deals), weighing.outcomes(other, deals))


def threat_after(view: View, outcomes: list[Outcome]) -> Threat | None:
    """The big scores that the next player made in these playouts, if they were not rare."""
    assert view.seat is not None
    replies = [(each.points[Stage.REPLY], each.tiles[Stage.REPLY]) for each in outcomes]
    big = Counter(reply for reply in replies if reply[0] >= _BIG_REPLY * point_scale(view.rules))
    if (chance := big.total() / len(outcomes)) < _WORTH_A_WARNING:
        return None
    most, bit = max(big, key=lambda reply: (reply[0], big[reply]))
    [tile] = masks_for(view.rules).tiles_in(bit)
    return Threat((view.seat + 1) % view.rules.seats, chance, min(big)[0], most, tile)


def _clearest(
    view: View, weighing: Weighing, better: Move, worse: Move
) -> tuple[Comparison, GapPart, Measure | None]:
    """The largest part that chance could not have made, and its measure."""
    comparison = compared(view, weighing, better, worse)
    parts = comparison.parts()
    for errors, share in _TRIES:
        for part in parts:
            if part.points > 0 and part.points >= share * parts[0].points:
                for what in part.measures:
                    if comparison.is_clear(what, errors):
                        return comparison, part, what
    return comparison, parts[0], None


def _typical(comparison: Comparison, stage: Stage, measures: list[Measure]) -> int:
    """The deal that shows these measures, with a gap near the average and mostly from `stage`."""
    gaps, in_stage = comparison.gaps(), comparison.gaps(stage)
    usual, edges = fmean(gaps), [comparison.edges(what) for what in measures]

    def oddness(deal: int) -> tuple[object, ...]:
        hides = [gaps[deal] <= 0 or each[deal] <= 0 for each in edges]
        return *hides, abs(gaps[deal] - usual) + abs(gaps[deal] - in_stage[deal])

    return min(range(len(gaps)), key=oddness)


def _scorer(view: View, comparison: Comparison, stage: Stage, opening: Move) -> Fact | None:
    """The tile that scores most of what one move, the `opening`, adds to a turn's points."""
    richer, poorer = comparison.better, comparison.worse
    if stage is Stage.REPLY:
        richer, poorer = poorer, richer
    extra: Counter[int] = Counter()
    for one, other in zip(richer, poorer, strict=True):
        extra[one.tiles[stage]] += one.points[stage]
        extra[other.tiles[stage]] -= other.points[stage]
    [(bit, points)] = extra.most_common(1)
    if not isinstance(opening, Play) or points <= _CAUSE_SHARE * (+extra).total():
        return None
    [tile] = masks_for(view.rules).tiles_in(bit)
    made = mode(each.points[stage] for each in richer if each.tiles[stage] == bit)
    if stage is Stage.REPLY:
        return Fact(FactKind.LETS_IN, made, tile=tile)
    return Fact(FactKind.SETS_UP, made, tile=tile) if tile in view.rack else None


class _Causes:
    """What it is about two plays that makes a measure differ. The playouts must bear it out."""

    def __init__(self, view: View, comparison: Comparison, better: Play, worse: Play) -> None:
        self._view, self._comparison, self._plays = view, comparison, (better, worse)
        self._masks = masks_for(view.rules)
        self._open = [view.line.after(play).numbers for play in self._plays]
        self._kept = [[tile for tile in view.rack if tile != play.tile] for play in self._plays]
        self.stuck: list[Measure] = []
        """Who is stuck, once that has been found to be the cause."""

    def of(self, stage: Stage, what: Measure) -> Figure | Fact | None:
        if closing := self._closing():
            return closing
        if what is Measure.HAND_LOSS and (pips := self._pips(what)):
            return pips
        if stuck := self._being_stuck(stage, what):
            return stuck
        if what in _BLOCKS and self._turns_blocks() and (pips := self._pips(what)):
            return pips
        return self._left_holding(stage, what)

    def _turns_blocks(self) -> bool:
        """Whether lost blocks become won ones, as they would with a lighter rack."""
        edges = [self._comparison.edge(what) for what in _BLOCKS]
        return min(edges) >= _CAUSE_SHARE * max(edges)

    def _closing(self) -> Fact | None:
        unseen = self._view.unseen
        one, other = (not self._fitting(at, kept + unseen) for at, kept in enumerate(self._kept))
        return None if one == other else Fact(FactKind.CLOSES if one else FactKind.KEEPS_OPEN)

    def _pips(self, what: Measure) -> Figure | None:
        """The heavier tile is the cause if it is what weighs the rack down at the end."""
        pips = [play.tile.pips for play in self._plays]
        stranded = self._stranded()
        spared = pips[0] * stranded[0] - pips[1] * stranded[1]
        enough = 1.0
        if what is Measure.HAND_LOSS:
            losses = self._comparison.figure(Measure.LOSES_HAND).other
            enough = _CAUSE_SHARE * self._comparison.edge(what) * losses
        heavier = pips[0] >= pips[1] + _PIPS_APART and spared >= enough
        return Figure(Measure.PIPS_SHED, pips[0], pips[1]) if heavier else None

    def _left_holding(self, stage: Stage, what: Measure) -> Figure | None:
        """The better move's tile is the cause if it is much the harder of the two to lay later."""
        one, other = self._stranded()
        if stage is not Stage.END or what is Measure.HAND_GAIN:
            return None
        lost = self._comparison.edge(Measure.LOSES_HAND)
        hard = one >= max(_OFTEN_STRANDED, 2 * other) and one - other >= lost
        return Figure(Measure.LEFT_HOLDING, 0, round(one, 3)) if hard else None

    def _stranded(self) -> list[float]:
        """How often each play's tile is never laid, if the other play is made instead."""
        instead = self._comparison.worse, self._comparison.better
        return [
            fmean(bool(each.rack & self._masks.bit[play.tile]) for each in outcomes)
            for play, outcomes in zip(self._plays, instead, strict=True)
        ]

    def _being_stuck(self, stage: Stage, measure: Measure) -> Figure | Fact | None:
        """Being stuck is the cause if the gap lies in the deals where only one move brings it."""
        comparison, shares = self._comparison, {}
        gaps = comparison.edges(measure) if measure in _PIPS_LEFT else comparison.gaps(stage)
        partner = [Measure.PARTNER_STUCK] if self._view.rules.teams else []
        for what in (Measure.OPPONENT_STUCK, *partner, Measure.STUCK):
            if comparison.edge(what) >= _CAUSE_CHANCE and comparison.is_clear(what, _CAUSE_ERRORS):
                pairs = zip(gaps, comparison.edges(what), strict=True)
                anyway = fmean([gap for gap, edge in pairs if not edge] or [0])
                shares[what] = fmean(gaps) - anyway
        if not shares or max(shares.values()) <= _CAUSE_SHARE * max(fmean(gaps), 0):
            return None
        self.stuck = [max(shares, key=shares.__getitem__)]
        figure = comparison.figure(self.stuck[0])
        return self._why_stuck(figure) or figure

    def _why_stuck(self, stuck: Figure) -> Figure | Fact | None:
        unseen, seat = self._view.unseen, stuck.seat
        better, worse = self._open
        if seat is None:
            for number in set(better) - set(worse):
                if _bears(number, self._kept[0]) and not _bears(number, unseen):
                    return Fact(FactKind.OWN_END, number)
            fit = [self._fitting(at, kept) for at, kept in enumerate(self._kept)]
            return Figure(Measure.OWN_TILES_FIT, fit[0], fit[1]) if fit[0] > fit[1] else None
        possible = self._masks.tiles_in(may_hold(self._view)[seat] & self._masks.of(unseen))
        against = stuck.what is Measure.OPPONENT_STUCK
        for number in set(better) - set(worse) if against else set(worse) - set(better):
            if _bears(number, unseen) and not _bears(number, possible):
                kind = FactKind.OPPONENT_LACKS if against else FactKind.PARTNER_LACKS
                return Fact(kind, number, seat)
        fit = [self._fitting(at, possible) for at in (0, 1)]
        fewer = against and fit[0] < fit[1]
        return Figure(Measure.THEIR_TILES_FIT, fit[0], fit[1], seat) if fewer else None

    def _fitting(self, play: int, tiles: list[Tile]) -> int:
        """How many of these tiles fit after the better play (0) or the worse (1)."""
        return sum(tile.high in self._open[play] or tile.low in self._open[play] for tile in tiles)


def _bears(number: int, tiles: list[Tile]) -> bool:
    return any(number in tile for tile in tiles)
