"""What can be said for one move against another, by looking at the tiles. All of it is certain."""

from collections.abc import Iterable, Iterator
from itertools import chain
from statistics import mode

from ..bots.compact.deductions import Places
from ..bots.compact.masks import masks_for
from ..bots.maxims import whose_numbers
from ..engine import Action, Move, Play, Played, Tile, View
from ..engine.line import Line
from ..engine.scoring import goes_out, play_points
from ..engine.tiles import pips_in
from .reasons import Fact, Kind

_CLEARLY_FEWER = 0.85
_PIPS_APART, _FEW_MATES, _LONGEST_RUN = 2, 4, 4


class After:
    """The table and the rack that one play leaves."""

    def __init__(self, view: View, play: Play) -> None:
        self.play, self.tile, self.line = play, play.tile, view.line.after(play)
        self.kept = [tile for tile in view.rack if tile != play.tile]
        self.numbers = set(self.line.numbers)

    def fitting(self, tiles: Iterable[Tile]) -> int:
        return sum(not self.numbers.isdisjoint(tile) for tile in tiles)


class Facts:
    """Each is about the one move, or else is a fault of the other."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat, self._unseen = view, view.seat, view.unseen
        rules, tiles_in = view.rules, masks_for(view.rules).tiles_in
        self._may_hold = [*map(tiles_in, Places(view).possible()[0])]
        others = [(view.seat + step) % rules.seats for step in range(1, rules.seats)]
        others = [seat for seat in others if view.rack_sizes[seat]]
        self._side = rules.side_of(view.seat)
        self.opponents = [seat for seat in others if rules.side_of(seat) != self._side]
        """The next to play first."""
        self._partners = [seat for seat in others if seat not in self.opponents]

    def in_favour(self, move: Move, other: Move) -> list[Fact]:
        view = self._view
        if not isinstance(move, Play):
            return [*self._for_drawing(other)] if isinstance(other, Play) else []
        if not isinstance(other, Play):
            held, seat = self.nearest_out()
            return [Fact(Kind.ADDS_A_TILE, other, seat=seat, amount=len(view.rack), instead=held)]
        one, another = After(view, move), After(view, other)
        kinds = self._of_points, self._of_the_others, self._of_the_rack, self._of_blocks
        return [fact for kind in kinds for fact in kind(one, another)]

    def follow_ups(self, play: Play) -> list[Fact]:
        """What a play is good for, even if another is as good: the tiles that can follow it."""
        after = After(self._view, play)
        held = ((number, _count(number, after.kept)) for number in sorted(after.numbers))
        return [Fact(Kind.LONG_SUIT, play, number, amount=tiles) for number, tiles in held if tiles]

    def nearest_out(self) -> tuple[int, int]:
        """The fewest tiles that an opponent has, and which."""
        return min(((self._view.rack_sizes[it], it) for it in self.opponents), default=(0, 0))

    def _for_drawing(self, play: Play) -> Iterator[Fact]:
        view, best = self._view, max(self._view.plays, key=self._view.points)
        if points := view.points(best):
            yield Fact(Kind.STILL_SCORES, Action.DRAW, tile=best.tile, amount=points)
            return
        scorers = sum(bool(self._points(view.line, tile, self._seat)) for tile in self._unseen)
        if scorers > 1:
            yield Fact(Kind.MAY_DRAW_A_SCORE, Action.DRAW, amount=scorers)
        else:
            yield Fact(Kind.STILL_FITS, Action.DRAW, tile=play.tile)
        yield from self._lets_in(after := After(view, play))
        if after.kept and not after.fitting(after.kept):
            yield Fact(Kind.NOTHING_FOLLOWS, play)

    def _lets_in(self, after: After, instead: After | None = None) -> Iterator[Fact]:
        for seat in self.opponents[:1]:
            for tile in self._may_hold[seat]:
                points = self._points(after.line, tile, seat)
                if points > (self._points(instead.line, tile, seat) if instead else 0):
                    yield Fact(Kind.LETS_IN, after.play, tile=tile, seat=seat, amount=points)

    def _of_points(self, one: After, other: After) -> Iterator[Fact]:
        view = self._view
        if (now := view.points(one.play)) > (instead := view.points(other.play)):
            yield Fact(Kind.SCORES, one.play, amount=now, instead=instead)
        if not view.rules.game.points_for:
            return
        for tile in one.kept:
            points = self._points(one.line, tile, self._seat, now)
            if points > (
                tile in other.kept and self._points(other.line, tile, self._seat, instead)
            ):
                yield Fact(Kind.SETS_UP, one.play, tile=tile, amount=points)
            elif one.fitting([tile]) > other.fitting([tile]):
                yield from self._opens_for(one, tile)
        if one.tile != other.tile:
            yield Fact(Kind.KEEPS, one.play, tile=other.tile)
        yield from self._lets_in(other, one)

    def _opens_for(self, one: After, tile: Tile) -> Iterator[Fact]:
        """Between two players, the usual score of a tile after the replies that let it score."""
        if self._view.rules.seats == 2:
            replies = (one.line.plays_for(each) for each in self._may_hold[self.opponents[0]])
            lines, now = map(one.line.after, chain(*replies)), self._view.points(one.play)
            if points := [*filter(None, (self._points(it, tile, self._seat, now) for it in lines))]:
                yield Fact(Kind.OPENS_FOR, one.play, tile=tile, amount=mode(points))

    def _points(self, line: Line, tile: Tile, seat: int, gained: int = 0) -> int:
        """The most that a seat would score by laying this tile next."""
        view, rules = self._view, self._view.rules
        out = seat != self._seat and goes_out(rules, seat, view.rack_sizes)
        score = view.scores[rules.side_of(seat)] + gained
        counts = (line.after(play).count for play in line.plays_for(tile))
        return max((play_points(rules, count, out, score) for count in counts), default=0)

    def _of_the_others(self, one: After, other: After) -> Iterator[Fact]:
        left, covered = sorted(one.numbers - other.numbers), sorted(other.numbers - one.numbers)
        # Nothing is gained against an opponent who is stuck after the other move too.
        opponents = [seat for seat in self.opponents if other.fitting(self._may_hold[seat])]
        if opponents and (seat := opponents[0]) == self.opponents[0]:
            few, more = one.fitting(self._unseen), other.fitting(self._unseen)
            if not one.fitting(self._may_hold[seat]):
                yield Fact(Kind.STICKS, one.play, seat=seat)
            elif few < _CLEARLY_FEWER * more:
                yield Fact(Kind.FEW_FIT, one.play, seat=seat, amount=few, instead=more)
        for kind, play, seats, numbers in (
            (Kind.OPPONENT_LACKS, one.play, opponents, left),
            (Kind.PARTNER_LACKS, other.play, self._partners, covered),
        ):
            for seat in seats:
                lacking = (n for n in numbers if not _count(n, self._may_hold[seat]))
                yield from (
                    Fact(kind, play, n, seat=seat) for n in lacking if _count(n, self._unseen)
                )
        for number, seat, _ in whose_numbers(self._view):
            if seat in self._partners and number in left and _count(number, self._may_hold[seat]):
                yield Fact(Kind.PARTNERS_NUMBER, one.play, number, seat=seat)
        if (end := self._view.line.open_end(one.play.end)) and end.number in covered:
            seat = [event.seat for event in self._view.log if isinstance(event, Played)][end.at]
            if seat in self.opponents and _count(end.number, self._may_hold[seat]):
                yield Fact(Kind.OPPONENTS_NUMBER, one.play, end.number, seat=seat)

    def _of_the_rack(self, one: After, other: After) -> Iterator[Fact]:
        view, unseen = self._view, self._unseen
        if one.tile.pips >= other.tile.pips + _PIPS_APART and view.rules.game.scores_leftovers:
            yield Fact(Kind.SHEDS_WEIGHT, one.play, amount=one.tile.pips, instead=other.tile.pips)
        mates = [sum(not {*it.tile}.isdisjoint(tile) for tile in unseen) for it in (one, other)]
        if one.tile.is_double and not other.tile.is_double:
            yield Fact(Kind.SHEDS_DOUBLE, one.play, one.tile.high, one.tile, amount=mates[0])
        elif mates[0] < mates[1] and mates[0] <= _FEW_MATES:
            yield Fact(Kind.SHEDS_AWKWARD, one.play, tile=one.tile, amount=mates[0])
        for number in {*other.tile}:
            only = _count(number, one.kept) and not _count(number, other.kept)
            if only and _count(number, unseen):
                yield Fact(Kind.KEEPS_A_NUMBER, one.play, number)
            last = [tile for tile in other.kept if number in tile] == [Tile(number, number)]
            if last and _count(number, one.kept) == 2:
                yield Fact(Kind.KEEPS_A_WAY_IN, one.play, number, other.tile)
        if one.fitting(one.kept) and not other.fitting(other.kept):
            yield Fact(Kind.NOTHING_FOLLOWS, other.play)
        if (run := _run(one.numbers, one.kept)) > max(
            shorter := _run(other.numbers, other.kept), 1
        ):
            yield Fact(Kind.RUN, one.play, amount=run, instead=shorter)
        most = max(
            (_count(number, other.kept) for number in other.numbers - one.numbers), default=0
        )
        for number in sorted(one.numbers - other.numbers):
            if (held := _count(number, one.kept)) and not _count(number, unseen):
                yield Fact(Kind.OWN_END, one.play, number, amount=held)
            elif held > most:
                yield Fact(Kind.LONG_SUIT, one.play, number, amount=held)

    def _of_blocks(self, one: After, other: After) -> Iterator[Fact]:
        unseen = self._unseen
        blocking = [it for it in (one, other) if it.kept and not it.fitting(it.kept + unseen)]
        for each in blocking if len(blocking) == 1 else ():
            yield Fact(Kind.BLOCKS, each.play, amount=pips_in(each.kept))
        for tile in () if blocking else unseen:
            held = any(tile in tiles for tiles in self._may_hold)
            if held and self._blocks(other, tile) and not self._blocks(one, tile):
                yield Fact(Kind.LETS_BLOCK, other.play, tile=tile)

    def _blocks(self, after: After, tile: Tile) -> bool:
        rest = [each for each in after.kept + self._unseen if each != tile]
        ends = (after.line.after(play).numbers for play in after.line.plays_for(tile))
        return any(not any(_count(number, rest) for number in numbers) for numbers in ends)

    def both_ends(self, move: Move) -> Fact | None:
        """That two numbers are open, and that nobody else can play on either."""
        view, numbers = self._view, self._view.line.numbers
        own = [n for n in numbers if _count(n, view.rack) and not _count(n, self._unseen)]
        return Fact(Kind.BOTH_ENDS, move) if len(own) == len(numbers) == 2 else None


def _count(number: int, tiles: Iterable[Tile]) -> int:
    return sum(number in tile for tile in tiles)


def _run(numbers: Iterable[int], tiles: list[Tile], most: int = _LONGEST_RUN) -> int:
    """How many of these tiles could be laid one on another from an open number, up to `most`."""
    steps = ((tile, n) for n in numbers for tile in tiles if n in tile) if most else ()
    rests = (
        _run([tile.other(n)], [it for it in tiles if it != tile], most - 1) for tile, n in steps
    )
    return max(rests, default=-1) + 1
