"""Reading the table: which deals best explain what the other players chose to do.

A player is taken to be one of two kinds for a whole hand. One goes by the book. The other
prefers the plays that `by_judgement` rates higher, by a softmax over their worths. A deal's weight
is the chance that such players, holding those racks, would have made every choice seen so far.
"""

from collections.abc import Iterator
from itertools import islice
from math import exp
from random import Random
from typing import NamedTuple

from ..engine import Drew, Play, Played, Scored, View
from ..engine.line import Line
from ..jobs import checkpoint
from .beliefs import Beliefs, Guess, Hunches, Placing
from .compact.deductions import backs_by_event, not_ruled_out
from .compact.ends import Chart, Ends
from .compact.masks import masks_for
from .compact.playout import Situation, likes_to_draw
from .policies import by_judgement, by_the_book
from .weights import temperature_for, weights_for

_BOOK_PLAYERS = 0.02
"""The chance that a player goes by the book, before any move is seen. With more, the tracker's
chances are sharper against such players, but no longer calibrated."""
_BOOK_SLIPS, _JUDGEMENT_SLIPS = 0.02, 0.1
"""How often each kind lays a tile at random, so that no legal play rules a deal out."""
_DRAWS_IF_IT_PAYS, _DRAWS_ANYWAY = 0.7, 0.2
"""How often a player with judgement draws while a tile fits, where the rules allow that."""
_TRIED_PER_DEAL = 2
_STEPS_PER_PLAYOUT = 24
"""A playout takes about as long as weighing this many plays, or shuffling this many places."""


class _Turn(NamedTuple):
    """An earlier play or draw, with what was public just before it."""

    ends: Ends
    drawn: int
    """How many tiles this player had drawn."""
    unplayed: int
    rival_may_hold: int
    rival_held: int
    stock: int
    score: int
    may_draw: bool
    """Whether drawing while a tile fits was allowed."""
    play: tuple[int, Ends] | None
    """The tile and the ends that it left, or None for a draw."""


class Reading:
    """Deals that fit one seat's view, weighed by the other seats' choices."""

    def __init__(self, view: View, chart: Chart) -> None:
        rules = view.rules
        self.beliefs = Beliefs(view, chart, Hunches())
        self._hand_size = rules.hand_size
        self._turns = _turns_of(view, chart)
        self._worths: list[tuple[int, Ends, float]] = []
        self._judge = by_judgement(weights_for(rules), rules, self._worths)
        self._book, self._temperature = by_the_book(rules), temperature_for(rules)
        self._chooser = Situation()
        self._known: dict[tuple[int, ...], float] = {}
        self._steps = 0

    @property
    def work(self) -> int:
        """The work done so far, as the number of playouts that would take as long."""
        return self._steps // _STEPS_PER_PLAYOUT

    def weighed(self, rng: Random) -> Iterator[tuple[Placing, float]]:
        """Placings without end, each with its weight. All that fit the facts come as often."""
        size, known, places = self._hand_size, self._known, self.beliefs.places.items()
        for placing in self.beliefs.placings(rng):
            checkpoint()
            weight = 1.0
            for seat, own in places:
                bits = [1 << placing[place] for place in own]
                key = (seat, sum(bits[:size]), *bits[size:])
                self._steps += len(own)
                if key not in known:
                    known[key] = self._likelihood(*key)
                weight *= known[key]
            yield placing, weight

    def deals(self, rng: Random, at_a_time: int) -> Iterator[Guess]:
        """Deals without end, each as often as its weight says, by systematic resampling."""
        weighed = self.weighed(rng)
        while True:
            batch, total = list(islice(weighed, at_a_time * _TRIED_PER_DEAL)), 0.0
            for _, weight in batch:
                total += weight
            due = rng.random()
            for placing, weight in batch:
                due += weight / total * at_a_time
                while due >= 1:
                    yield self.beliefs.guess(placing, rng)
                    due -= 1

    def _likelihood(self, seat: int, dealt: int, *drawn: int) -> float:
        """The chance of all this seat's choices, had it been dealt and drawn these tiles."""
        book, judgement = _BOOK_PLAYERS, 1 - _BOOK_PLAYERS
        for turn in self._turns[seat]:
            rack = (dealt + sum(drawn[: turn.drawn])) & turn.unplayed
            if not (fitting := rack & turn.ends.fits):
                continue
            if turn.may_draw:
                pays = likes_to_draw(rack, turn.rival_held)
                draws = _DRAWS_IF_IT_PAYS if pays else _DRAWS_ANYWAY
                judgement *= 1 - draws if turn.play else draws
                book *= 1 - _BOOK_SLIPS if turn.play else _BOOK_SLIPS
            if turn.play and (
                fitting != turn.play[0] or len(turn.ends.after[fitting.bit_length() - 1]) > 1
            ):
                by_book, by_judging = self._chances_of(turn.play, turn, rack)
                book *= by_book
                judgement *= by_judging
        return book + judgement

    def _chances_of(self, play: tuple[int, Ends], turn: _Turn, rack: int) -> tuple[float, float]:
        """The chance that each kind of player makes this play from this rack."""
        chooser, worths = self._chooser, self._worths
        chooser.rack, chooser.unseen = rack, turn.unplayed ^ rack
        chooser.suspects = chooser.unseen & turn.rival_may_hold
        chooser.held, chooser.stock, chooser.score = turn.rival_held, turn.stock, turn.score
        worths.clear()
        self._judge(turn.ends, chooser)
        self._steps += len(worths) + 2
        most = max([worth for _, _, worth in worths])
        total = chosen = 0.0
        for tile, left, worth in worths:
            liking = exp((worth - most) / self._temperature)
            total += liking
            if (tile, left) == play:
                chosen = liking
        # The book does not say which end a tile goes on, unless one scores more.
        tile, left = self._book(turn.ends, chooser)
        bookish = 0.0
        if tile == play[0] and left.points == play[1].points:
            results = turn.ends.after[tile.bit_length() - 1]
            bookish = 1 / sum([each.points == left.points for each in results])
        return (
            (1 - _BOOK_SLIPS) * bookish + _BOOK_SLIPS / len(worths),
            (1 - _JUDGEMENT_SLIPS) * chosen / total + _JUDGEMENT_SLIPS / len(worths),
        )


def _turns_of(view: View, chart: Chart) -> list[list[_Turn]]:
    """By seat, its plays and draws in this hand. A lead that the rules forced is left out."""
    rules, masks = view.rules, masks_for(view.rules)
    turns: list[list[_Turn]] = [[] for _ in range(rules.seats)]
    scores, drawn = list(view.scores), [0] * rules.seats
    for event in view.log:
        if isinstance(event, Scored):
            scores[rules.side_of(event.seat)] -= event.points
    line, ends, unplayed = Line(rules), chart.start, masks.every
    flipped = any(lead.inner < lead.outer for lead in view.line.laid[:1])
    undealt = len(rules.tiles) - rules.seats * rules.hand_size
    # `racks` is as it stood before the event.
    for event, racks in zip(view.log[1:], backs_by_event(view), strict=False):
        if isinstance(event, Scored):
            scores[rules.side_of(event.seat)] += event.points
        if not isinstance(event, Played | Drew):
            continue
        seat, play = event.seat, None
        if isinstance(event, Played):
            line = line.after(Play(event.tile, event.end, flipped=flipped))
            play = masks.bit[event.tile], chart.find(line)
        rival = racks[(seat + 1) % rules.seats]
        stock = 0 if rules.drawing == "never" else max(undealt - sum(drawn) - rules.reserve, 0)
        lead = ends is chart.start
        may_draw = rules.drawing == "any-time" and stock > 0 and not lead
        if play and 0 < rules.extra_draws <= drawn[seat]:
            may_draw = False  # It may have used up its limit.
        if (play or may_draw) and not (lead and view.highest_leads):
            score = scores[rules.side_of(seat)]
            public = unplayed, not_ruled_out(rival), len(rival), stock, score
            turns[seat].append(_Turn(ends, drawn[seat], *public, may_draw, play))
        if play:
            unplayed, ends = unplayed ^ play[0], play[1]
        else:
            drawn[seat] += 1
    return turns
