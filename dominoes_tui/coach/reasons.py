"""The facts that set one move above another. Each is true of the one and not of the other."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..engine import Action, Move, Play, Tile, View
from .aftermath import Aftermath


class Theme(StrEnum):
    SCORE = "score"
    BLOCK = "block"
    COUNT = "count"
    SHED = "shed"
    PARTNER = "partner"


class FactKind(Enum):
    MUGGINS = auto()
    CALLS = auto()
    WINS = auto()
    GOES_OUT = auto()
    SCORES = auto()
    CLOSES = auto()
    KEEPS_OPEN = auto()
    SHUTS_OUT = auto()
    LETS_PARTNER_IN = auto()
    FEWER_SCORERS = auto()
    LEAVES_LACK = auto()
    SPARES_PARTNER = auto()
    OWN_END = auto()
    SHEDS_DOUBLE = auto()
    FOLLOW_UPS = auto()
    PARTNERS_NUMBER = auto()
    KEEPS_REPEATER = auto()
    SHEDS_PIPS = auto()
    FEWER_ANSWERS = auto()
    KEEPS_TURN = auto()
    STAYS_LIGHT = auto()


_THEMES = {
    Theme.SCORE: (
        FactKind.MUGGINS,
        FactKind.CALLS,
        FactKind.WINS,
        FactKind.SCORES,
        FactKind.KEEPS_REPEATER,
    ),
    Theme.BLOCK: (FactKind.SHUTS_OUT, FactKind.LEAVES_LACK, FactKind.FEWER_SCORERS),
    Theme.COUNT: (FactKind.CLOSES, FactKind.KEEPS_OPEN, FactKind.OWN_END, FactKind.FEWER_ANSWERS),
    Theme.SHED: (
        FactKind.GOES_OUT,
        FactKind.SHEDS_DOUBLE,
        FactKind.SHEDS_PIPS,
        FactKind.STAYS_LIGHT,
    ),
    Theme.PARTNER: (FactKind.LETS_PARTNER_IN, FactKind.SPARES_PARTNER, FactKind.PARTNERS_NUMBER),
}
# In the fives games these score again straight after a score.
_REPEATERS = {Tile.of(0, 0), Tile.of(5, 0), Tile.of(5, 5), Tile.of(6, 1)}
# Smaller differences than these decide little, so they are not offered as reasons.
_PIPS_APART, _ANSWERS_APART = 3, 2


class Fact(NamedTuple):
    kind: FactKind
    better: int = 0
    """The better move's figure: points, tiles or pips."""
    worse: int = 0
    seat: int | None = None
    """The other player it is about."""
    number: int | None = None

    @property
    def theme(self) -> Theme | None:
        return next((theme for theme, kinds in _THEMES.items() if self.kind in kinds), None)


@dataclass(frozen=True, slots=True)
class Reason:
    """Why `move` beats `rival`. With a rival and no facts, only the search tells them apart."""

    move: Move
    rival: Move | None = None
    """None where the search finds no move to be worse."""
    facts: tuple[Fact, ...] = ()
    """The weightiest first."""
    equals: tuple[Move, ...] = ()
    """The moves that the search cannot tell from `move`."""

    @property
    def theme(self) -> Theme | None:
        return self.facts[0].theme if self.facts else None


def contrast(view: View, better: Move, worse: Move) -> tuple[Fact, ...]:
    """All that speaks for the one move against the other, the weightiest first."""
    if better is Action.MUGGINS:
        return (Fact(FactKind.MUGGINS, view.muggins),) if view.muggins else ()
    points = view.points(worse)
    if view.rules.claim and isinstance(worse, Play) and points and worse.call != points:
        return (Fact(FactKind.CALLS, points),)
    if view.wins(better) and not view.wins(worse):
        return (Fact(FactKind.WINS),)
    if isinstance(better, Play) and isinstance(worse, Play):
        return tuple(_Plays(view, better, worse).facts())
    if better is Action.DRAW and isinstance(worse, Play):
        return (Fact(FactKind.KEEPS_TURN),)
    if isinstance(better, Play) and worse is Action.DRAW:
        return (Fact(FactKind.GOES_OUT if view.going_out else FactKind.STAYS_LIGHT),)
    return ()


class _Plays:
    def __init__(self, view: View, better: Play, worse: Play) -> None:
        assert view.seat is not None
        rules = self._rules = view.rules
        self._points = view.points(better), view.points(worse)
        self._going_out = view.going_out
        self._one, self._other = Aftermath(view, better), Aftermath(view, worse)
        seats = ((view.seat + step) % rules.seats for step in range(1, rules.seats))
        holding = [seat for seat in seats if view.rack_sizes[seat]]
        ours = rules.seats_of(rules.side_of(view.seat))
        self._opponent = next((seat for seat in holding[:1] if seat not in ours), None)
        self._partner = next((seat for seat in holding if seat in ours), None)

    def facts(self) -> list[Fact]:
        found = list(self._scoring())
        if not self._going_out:
            found += self._own_rack()
            if self._opponent is not None:
                found += self._against(self._opponent)
            if self._partner is not None:
                found += self._for(self._partner)
        return sorted(found, key=lambda fact: fact.kind.value)

    def _scoring(self) -> Iterator[Fact]:
        if self._points[0] > self._points[1]:
            yield Fact(FactKind.SCORES, *self._points)

    def _own_rack(self) -> Iterator[Fact]:
        one, other, rules = self._one, self._other, self._rules
        if one.blocks != other.blocks:
            yield Fact(FactKind.CLOSES if one.blocks else FactKind.KEEPS_OPEN)
        if one.own_ends and not other.own_ends:
            yield Fact(FactKind.OWN_END, number=one.own_ends[0])
        if one.tile.is_double and not other.tile.is_double:
            yield Fact(FactKind.SHEDS_DOUBLE)
        if one.follow_ups > other.follow_ups:
            yield Fact(FactKind.FOLLOW_UPS, one.follow_ups, other.follow_ups)
        if rules.game.points_for and rules.game.scores_leftovers:
            wasted = other.tile in _REPEATERS and not self._points[1]
            if wasted and one.tile not in _REPEATERS:
                yield Fact(FactKind.KEEPS_REPEATER)
        # Where the ends score, the heavier tile is the worse move as often as the better.
        pips_count = not rules.game.points_for and rules.hand_scores != "one"
        if pips_count and one.tile.pips >= other.tile.pips + _PIPS_APART:
            yield Fact(FactKind.SHEDS_PIPS, one.tile.pips, other.tile.pips)

    def _against(self, seat: int) -> Iterator[Fact]:
        one, other = self._one, self._other
        answers = one.answers(seat), other.answers(seat)
        if answers[1] and not answers[0]:
            if not one.blocks:
                yield Fact(FactKind.SHUTS_OUT, seat=seat)
            return
        if lacked := _more(one.lacked(seat), other.lacked(seat)):
            yield Fact(FactKind.LEAVES_LACK, seat=seat, number=lacked[0])
        elif answers[0] + _ANSWERS_APART <= answers[1]:
            yield Fact(FactKind.FEWER_ANSWERS, *answers, seat)
        if self._rules.game.points_for:
            ours, theirs = one.replies(seat), other.replies(seat)
            # Fewer replies are no safer if they are much bigger.
            if len(ours) < len(theirs) and sum(ours) < sum(theirs):
                yield Fact(FactKind.FEWER_SCORERS, len(ours), len(theirs), seat)

    def _for(self, seat: int) -> Iterator[Fact]:
        one, other = self._one, self._other
        if one.answers(seat) and not other.answers(seat):
            yield Fact(FactKind.LETS_PARTNER_IN, seat=seat)
        elif lacked := _more(other.lacked(seat), one.lacked(seat)):
            yield Fact(FactKind.SPARES_PARTNER, seat=seat, number=lacked[0])
        if opened := _more(one.opened_by(seat), other.opened_by(seat)):
            yield Fact(FactKind.PARTNERS_NUMBER, seat=seat, number=opened[0])


def _more(these: list[int], those: list[int]) -> list[int]:
    """The numbers only among `these`, if there are more of these than of those."""
    return [number for number in these if number not in those] if len(these) > len(those) else []
