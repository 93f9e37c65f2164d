"""Reading the table: which deals best explain what the other players chose to do.

The expert, the master, the coach and the tracker all take their deals from here.

A player is taken to be one of two kinds for a whole hand. One goes by the book. The other
prefers the plays that `by_judgement` rates higher, by a softmax over their worths. A deal's weight
is the chance that such players, holding those racks, would have made every choice seen so far.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import exp
from random import Random
from typing import NamedTuple

from ..engine import Drew, Play, Played, Scored, View
from ..engine.line import Line
from ..jobs import checkpoint
from .compact.deductions import Placing, may_hold_by_event
from .compact.ends import Ends, chart_for
from .compact.masks import masks_for
from .compact.playout import Situation, likes_to_draw
from .dealer import Dealer
from .maxims import numbers_shown
from .policies import by_judgement, by_the_book
from .weights import temperature_for, weights_for

_BOOK_PLAYERS = 0.02
"""The chance that a player goes by the book, before any move is seen. With more, the tracker's
chances are sharper against such players, but no longer calibrated."""
_BOOK_SLIPS, _JUDGEMENT_SLIPS = 0.02, 0.1
"""How often each kind lays a tile at random, so that no legal play rules a deal out."""
_DRAWS_IF_IT_PAYS, _DRAWS_ANYWAY = 0.7, 0.2
"""How often a player with judgement draws while a tile fits, where the rules allow that."""
_BATCH, _FEWEST_KEPT = 128, 24


class _Choice(NamedTuple):
    """An earlier play or draw, with what was public just before it."""

    ends: Ends
    situation: Situation
    drawn: int
    """How many tiles this player had drawn."""
    may_draw: bool
    """Whether drawing while a tile fits was allowed."""
    play: tuple[int, Ends] | None
    """The tile and the ends that it left, or None for a draw."""


class Reading(Dealer):
    """A dealer who gives each placing as often as the other seats' choices make it likely."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        rules = view.rules
        self._hand_size, self._choices = rules.hand_size, _choices_made(view)
        self._worths: list[tuple[int, Ends, float]] = []
        self._judge = by_judgement(weights_for(rules), rules, self._worths)
        self._book, self._temperature = by_the_book(rules), temperature_for(rules)
        # A playout takes about as long as weighing a play, or swapping a place, for each tile.
        self._step = 1 / len(rules.tiles)
        self._known: dict[tuple[int, ...], float] = {}

    def placings(self, rng: Random) -> Iterator[Placing]:
        """Placings without end, by systematic resampling from batches of those that fit."""
        fitting, kept, given, squares = super().placings(rng), 0, 0, 0
        while True:
            batch = list(islice(fitting, _BATCH))
            weights = list(map(self._weight, batch))
            total = sum(weights)
            # Keeping more than the batch's effective size would only repeat its likeliest few.
            kept = kept or max(round(total**2 / sum(each**2 for each in weights)), _FEWEST_KEPT)
            due, chosen = rng.random(), []
            for placing, weight in zip(batch, weights, strict=True):
                due += weight / total * kept
                chosen += [placing] * int(due)
                given, squares = given + int(due), squares + int(due) ** 2
                due %= 1
            if not self._draws:  # Otherwise a repeat has its boneyard in another order.
                self.repeats = squares / given
            # In this order the first few are as fair a sample as the whole.
            yield from sorted(chosen, key=lambda _: rng.random())

    def _weight(self, placing: Placing) -> float:
        checkpoint()
        size, known, weight = self._hand_size, self._known, 1.0
        for seat, places in self.places.of_seat.items():
            tiles = placing[places[0] : places[-1] + 1]
            key = (seat, sum(tiles[:size]), *tiles[size:])
            if key not in known:
                known[key] = self._likelihood(*key)
            weight *= known[key]
        self.work += len(self.places.owners) * self._step
        return weight

    def _likelihood(self, seat: int, dealt: int, *drawn: int) -> float:
        """The chance of all this seat's choices, had it been dealt and drawn these tiles."""
        book, judgement = _BOOK_PLAYERS, 1 - _BOOK_PLAYERS
        for ends, situation, draws_made, may_draw, play in self._choices[seat]:
            situation.rack = rack = (dealt + sum(drawn[:draws_made])) & situation.unplayed
            if not (fitting := rack & ends.fits):
                continue
            if may_draw:
                pays = likes_to_draw(rack, situation.rival_held)
                draws = _DRAWS_IF_IT_PAYS if pays else _DRAWS_ANYWAY
                judgement *= 1 - draws if play else draws
                book *= 1 - _BOOK_SLIPS if play else _BOOK_SLIPS
            if play and (fitting != play[0] or len(ends.after[fitting.bit_length() - 1]) > 1):
                by_book, by_judging = self._chances_of(play, ends, situation)
                book *= by_book
                judgement *= by_judging
        return book + judgement

    def _chances_of(
        self, play: tuple[int, Ends], ends: Ends, situation: Situation
    ) -> tuple[float, float]:
        """The chance that each kind of player makes this play."""
        worths = self._worths
        worths.clear()
        self._judge(ends, situation)
        self.work += (len(worths) + 2) * self._step
        most = max([worth for _, _, worth in worths])
        total = chosen = 0.0
        for tile, left, worth in worths:
            liking = exp((worth - most) / self._temperature)
            total += liking
            if (tile, left) == play:
                chosen = liking
        # The book does not say which end a tile goes on, unless one scores more.
        tile, left = self._book(ends, situation)
        bookish = 0.0
        if tile == play[0] and left.points == play[1].points:
            results = ends.after[tile.bit_length() - 1]
            bookish = 1 / sum([each.points == left.points for each in results])
        return (
            (1 - _BOOK_SLIPS) * bookish + _BOOK_SLIPS / len(worths),
            (1 - _JUDGEMENT_SLIPS) * chosen / total + _JUDGEMENT_SLIPS / len(worths),
        )


def _choices_made(view: View) -> list[list[_Choice]]:
    """By seat, its plays and draws in this hand. A lead that the rules forced is left out."""
    rules, masks, chart = view.rules, masks_for(view.rules), chart_for(view.rules)
    choices: list[list[_Choice]] = [[] for _ in range(rules.seats)]
    scores, drawn, held = list(view.scores), [0] * rules.seats, [rules.hand_size] * rules.seats
    for event in view.log:
        if isinstance(event, Scored):
            scores[rules.side_of(event.seat)] -= event.points
    line, ends, unplayed = Line(rules), chart.start, masks.every
    flipped = any(lead.inner < lead.outer for lead in view.line.laid[:1])
    undealt = len(rules.tiles) - rules.seats * rules.hand_size
    for at, may_hold in enumerate(may_hold_by_event(view)[:-1], 1):
        if isinstance(event := view.log[at], Scored):
            scores[rules.side_of(event.seat)] += event.points
        if not isinstance(event, Played | Drew):
            continue
        seat, rival, play = event.seat, (event.seat + 1) % rules.seats, None
        if isinstance(event, Played):
            line = line.after(Play(event.tile, event.end, flipped=flipped))
            play = masks.bit[event.tile], chart.find(line)
        stock = 0 if rules.drawing == "never" else max(undealt - sum(drawn) - rules.reserve, 0)
        lead = ends is chart.start
        may_draw = rules.drawing == "any-time" and stock > 0 and not lead
        if play and 0 < rules.extra_draws <= drawn[seat]:
            may_draw = False  # It may have used up its limit.
        if (play or may_draw) and not (lead and view.highest_leads):
            score = scores[rules.side_of(seat)]
            situation = Situation(0, unplayed, score, stock, may_hold[rival], held[rival])
            if rules.teams:
                shown = numbers_shown(replace(view, log=view.log[:at]))
                situation.see_partners(seat, may_hold, held, shown)
            choices[seat].append(_Choice(ends, situation, drawn[seat], may_draw, play))
        if play:
            unplayed, ends = unplayed ^ play[0], play[1]
        else:
            drawn[seat] += 1
        held[seat] += -1 if play else 1
    return choices
