"""Why a move is good, in words. Every sentence is a fact that the seat can check."""

from collections.abc import Iterator, Sequence

from ..engine import Action, Move, Play, View
from ..engine.scoring import goes_out, play_points
from .choices import missed_points, wins_match
from .ends import Ends, chart_for
from .masks import BIT, INDEX, SUITS, mask_of, tiles_in
from .tracker import may_hold, track

LONGEST = 130


def explain(view: View, move: Move, names: Sequence[str]) -> str:
    """The one or two weightiest things that are true of this move."""
    if not isinstance(move, Play):
        return _explain_action(view, move)
    if wins_match(view, move):
        return f"Scores {view.points(move)} and wins the match."
    first, *others = _Facts(view, move, names).sentences()
    return next((both for more in others if len(both := f"{first} {more}") <= LONGEST), first)


def _explain_action(view: View, action: Action) -> str:
    if action is Action.MUGGINS:
        points = missed_points(view)
        if points:
            return f"The last play made {points} and they were not called. Muggins takes them."
        return "The last play missed no points, so a call gains nothing."
    if action is Action.PASS:
        return "No tile fits and there is nothing you may draw."
    if not view.plays:
        return "No tile fits, so you must draw."
    gain = "A draw adds to your choices and leaves the others one tile fewer."
    if best := max(map(view.points, view.plays)):
        return f"{gain} You keep the turn and can still score {best}."
    return f"Nothing you hold scores now. {gain}" if view.rules.game.points_for else gain


def _listed(numbers: Sequence[int], joint: str = "and") -> str:
    *rest, last = (f"{number}s" for number in numbers)
    return f"{', '.join(rest)} {joint} {last}" if rest else last


class _Facts:
    """What can be said for one play."""

    def __init__(self, view: View, play: Play, names: Sequence[str]) -> None:
        assert view.seat is not None
        self.view, self.play, self.seat = view, play, view.seat
        rules, chart = view.rules, chart_for(view.rules)
        self.line = view.line.after(play)
        self.ends = chart.find(self.line)
        self.alternatives = [chart.find(view.line.after(other)) for other in view.plays]
        self.kept = mask_of(view.rack) ^ BIT[play.tile]
        order = ((view.seat + step) % rules.seats for step in range(1, rules.seats))
        self.next = next((seat for seat in order if view.rack_sizes[seat]), view.seat)
        self.name = names[self.next]
        self.opposed = rules.side_of(self.next) != rules.side_of(view.seat)
        self.unseen = mask_of(view.unseen)
        self.suspects = may_hold(view)[self.next] & self.unseen

    def sentences(self) -> list[str]:
        view, points = self.view, self.view.points(self.play)
        scores = [f"Scores {points}."] if points else []
        if goes_out(view.rules, self.seat, view.rack_sizes):
            return [*scores, "It is your last tile, so you go out."]
        if not (self.unseen | self.kept) & self.ends.fits:
            return [*scores, "No tile is left that fits, so this blocks the hand."]
        if len({(play.tile, view.outcome(play)) for play in view.plays}) == 1:
            leading = not view.line.laid and len(view.rack) > 1
            lead = f"The highest {'double' if self.play.tile.is_double else 'tile'} must lead."
            only = lead if leading else "It is your only tile that fits."
            return [*scores, only]
        facts = [*scores, *self._blocking(), *self._defence(), *self._rack()]
        return facts or [self._open_ends()]

    def _open_ends(self) -> str:
        ours, theirs = ((tiles & self.ends.fits).bit_count() for tiles in (self.kept, self.unseen))
        return (
            f"Leaves {_listed(self.line.numbers)} open, which fit {ours or 'none'} of your tiles "
            f"and {theirs or 'none'} of the {self.unseen.bit_count()} unseen."
        )

    def _blocking(self) -> Iterator[str]:
        if not self.opposed:
            return
        numbers = self.line.numbers
        lacks = [lack for lack in track(self.view).lacks if lack.seat == self.next]
        lacked = {n: lack.why for lack in lacks if not lack.newer for n in lack.numbers}
        shut = [number for number in numbers if number in lacked]
        causes = {lacked[number] for number in shut}
        did, joint = ("passed on", "and") if causes == {"passed"} else ("has no", "or")
        if len(shut) == len(numbers):
            yield f"{self.name} {did} {_listed(shut, joint)}, and this leaves nothing else open."
        elif not self.suspects & self.ends.fits:
            yield f"{self.name} cannot hold a tile that fits after this."
        elif shut:
            yield f"{self.name} {did} {_listed(shut, joint)}, and this leaves them open."
        for number in numbers:
            if self.kept & SUITS[number] and not self.unseen & SUITS[number]:
                yield f"Only you can play on the {number}: you hold all the rest."
                break

    def _scoring_replies(self, ends: Ends) -> list[int]:
        """The points for each tile the next player may hold that would score on these ends."""
        view, rules = self.view, self.view.rules
        going_out = goes_out(rules, self.next, view.rack_sizes)
        score = view.scores[rules.side_of(self.next)]
        points = (
            max(
                play_points(rules, left.count, going_out, score) for left in ends.after[INDEX[tile]]
            )
            for tile in tiles_in(self.suspects & ends.fits)
        )
        return [each for each in points if each]

    def _defence(self) -> Iterator[str]:
        if not self.opposed or not self.view.rules.game.points_for:
            return
        # A draw can bring any unseen tile, so these speak only of the tiles held now.
        replies = self._scoring_replies(self.ends)
        others = [self._scoring_replies(ends) for ends in self.alternatives]
        worst = max(max(each, default=0) for each in others)
        if not replies:
            if worst:
                yield f"No tile {self.name} can be holding would score next."
        elif len(replies) == min(map(len, others)) < max(map(len, others)):
            tiles = "1 tile" if len(replies) == 1 else f"{len(replies)} tiles"
            yield f"Only {tiles} that {self.name} might hold would score next."
        elif max(replies) < worst:
            yield (
                f"{self.name}'s tiles can score at most {max(replies)} next; "
                f"another play risks {worst}."
            )

    def _rack(self) -> Iterator[str]:
        view, tile = self.view, self.play.tile
        if tile.is_double:
            yield "Sheds a double, which fits only one number."
        follow = (self.kept & self.ends.fits).bit_count()
        follows = [
            ((mask_of(view.rack) ^ BIT[play.tile]) & ends.fits).bit_count()
            for play, ends in zip(view.plays, self.alternatives, strict=True)
        ]
        if follow == max(follows) > min(follows):
            tiles = "a tile that fits" if follow == 1 else f"{follow} tiles that fit"
            yield f"You keep {tiles} the new ends."
        weights = [play.tile.pips for play in view.plays]
        if view.rules.game.scores_leftovers and tile.pips == max(weights) > min(weights) + 1:
            yield f"Sheds {tile.pips} pips, the most you can."
        replies = [(self.suspects & ends.fits).bit_count() for ends in self.alternatives]
        reply = (self.suspects & self.ends.fits).bit_count()
        if self.opposed and 0 < reply == min(replies) < max(replies):
            yield f"Leaves {self.name} the fewest answers: {reply} of the tiles they might hold."
        if all(self.kept & SUITS[number] for number in tile):
            yield "You still hold every number you had."
            return
        mixes = {
            play.tile: len({number for kept in view.rack if kept != play.tile for number in kept})
            for play in view.plays
        }
        if mixes[tile] > (fewest := min(mixes.values())):
            yield f"You keep {mixes[tile]} different numbers; another tile leaves you {fewest}."
