"""Sampling the hidden tiles: deals that fit what a seat has seen.

Every tile another player has had this hand, dealt or drawn, is a *place*, and so is each tile of
the boneyard. A placing puts one tile in each place. Tiles since laid take part too, because whether
one was dealt or drawn decides what is known about the rest of that rack.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from random import Random

from ..engine import Drew, Passed, Play, Played, View
from ..engine.line import Line
from .compact.ends import Chart, Ends
from .compact.masks import masks_for

Guess = tuple[list[int], list[int]]
"""Where the tiles may be: each seat's rack, and the boneyard's tiles in order."""
Placing = list[int]
"""The index of the tile in each place: the other seats' places in order, then the boneyard's."""

_DEALS_PER_START = 64
_SWAPS_PER_PLACE = 2


@dataclass(frozen=True, slots=True)
class Hunches:
    """The expert's rules of thumb about a tile that a player could have laid, and did not.

    Each multiplies the odds that they hold it, so 1 reads nothing into the choice.
    """

    scored_more: float = 1.0
    """It would have scored more than the tile laid."""
    shed_more: float = 1.0
    """It scored the same, and was a double or heavier."""
    any_other: float = 1.0
    drew_instead: float = 1.0
    """The player drew, under rules that allow it while a tile fits."""
    partner_shed_more: float | None = None
    """In place of `shed_more`, for a partner, who is trusted to have had a reason."""


class Beliefs:
    """The odds of each tile in each place. Facts set odds to zero; hunches only lower them."""

    def __init__(self, view: View, chart: Chart, hunches: Hunches) -> None:
        self._view, self._hunches = view, hunches
        rules = view.rules
        self._masks = masks_for(rules)
        self._indexes = range(len(rules.tiles))
        self._unseen = self._masks.of(view.unseen)
        rack = self._masks.of(view.rack)
        self._own_rack = [rack if seat == view.seat else 0 for seat in range(rules.seats)]
        self._seat_odds = {
            seat: [self._new_place(seat, 0) for _ in range(rules.hand_size)]
            for seat in range(rules.seats)
            if seat != view.seat
        }
        self._read_log(chart)
        self._owners = [seat for seat, places in self._seat_odds.items() for _ in places]
        self.places = {
            seat: [place for place, owner in enumerate(self._owners) if owner == seat]
            for seat in self._seat_odds
        }
        """For each other seat, its places in a placing: those dealt, then each one drawn."""
        self._odds = [odds for places in self._seat_odds.values() for odds in places]
        self._odds += [self._even_odds(self._unseen)] * view.boneyard_size

    def _new_place(self, seat: int, since: int) -> list[float]:
        """Odds for a tile got at this point: it is still unseen, or that seat laid it later."""
        later = self._view.log[since:]
        laid = self._masks.of(e.tile for e in later if isinstance(e, Played) and e.seat == seat)
        return self._even_odds(self._unseen | laid)

    def _even_odds(self, tiles: int) -> list[float]:
        return [float(tiles >> index & 1) for index in self._indexes]

    def _read_log(self, chart: Chart) -> None:
        view, line, highest = self._view, Line(self._view.rules), self._view.highest_leads
        if highest and not view.line.laid:
            # The leader holds the highest tile, which only the leader can name as yet.
            own = self._masks.of(view.rack) if view.seat == view.leader else 0
            higher = -1 << (own or self._masks.every >> 1).bit_length()
            for seat in self._seat_odds.keys() - {view.leader}:
                self._doubt(seat, higher, 0)
        flipped = any(lead.inner < lead.outer for lead in view.line.laid[:1])
        gone = 0  # What happens after a tile is laid says nothing about where it was.
        for at, event in enumerate(view.log):
            if isinstance(event, Played):
                if highest and not line.laid:
                    for seat in self._seat_odds:
                        self._doubt(seat, -2 * self._masks.bit[event.tile], 0)
                elif event.seat in self._seat_odds and self._hunches != Hunches():
                    self._read_choice(event, chart.find(line), gone)
                line = line.after(Play(event.tile, event.end, flipped=flipped))
                gone |= self._masks.bit[event.tile]
            elif isinstance(event, Passed | Drew) and event.seat in self._seat_odds:
                chose_to = isinstance(event, Drew) and view.rules.drawing == "any-time"
                keep = self._hunches.drew_instead if chose_to else 0
                self._doubt(event.seat, self._masks.bearing(event.numbers) & ~gone, keep)
                if isinstance(event, Drew):
                    self._seat_odds[event.seat].append(self._new_place(event.seat, at))

    def _read_choice(self, play: Played, ends: Ends, gone: int) -> None:
        rules = self._view.rules
        points_for = rules.game.points_for
        points = points_for(play.count) if points_for else 0
        # Under `entry` a side with no points has no reason to prefer a small score.
        least = rules.entry if not self._view.scores[rules.side_of(play.seat)] else 0
        points = points if points >= least else 0
        chosen = self._masks.index[play.tile]
        richer = heavier = other = 0
        for index, results in enumerate(ends.after):
            if results and index != chosen:
                offered = results[0].points if results[0].points >= least else 0
                if offered > points:
                    richer |= 1 << index
                elif offered == points and index > chosen:
                    heavier |= 1 << index
                else:
                    other |= 1 << index
        self._doubt(play.seat, richer & ~gone, self._hunches.scored_more)
        partner = play.seat in rules.seats_of(rules.side_of(self._view.seat or 0))
        trusted = self._hunches.partner_shed_more if partner else None
        self._doubt(play.seat, heavier & ~gone, trusted or self._hunches.shed_more)
        self._doubt(play.seat, other & ~gone, self._hunches.any_other)

    def _doubt(self, seat: int, tiles: int, keep: float) -> None:
        """Multiply by `keep` the odds of these tiles in every place that the seat has so far."""
        if tiles and keep != 1:
            doubted = [index for index in self._indexes if tiles >> index & 1]
            for odds in self._seat_odds[seat]:
                for index in doubted:
                    odds[index] *= keep

    def deals(self, rng: Random) -> Iterator[Guess]:
        """Deals without end, the likelier ones more often."""
        return (self.guess(placing, rng) for placing in self.placings(rng))

    def placings(self, rng: Random) -> Iterator[Placing]:
        """Placings without end, each a few Metropolis swaps from the one before."""
        odds, random = self._odds, rng.random
        held = len(self._owners)
        swaps = [
            (one, other, odds[one], odds[other])
            for one in range(held)
            for other in range(one + 1, len(odds))
        ]
        # Swapping a place with itself keeps a walk with no refusals from alternating for ever.
        swaps += [(one, one, odds[one], odds[one]) for one in range(held)]
        stride = _SWAPS_PER_PLACE * held
        while True:
            # Swaps alone cannot reach every deal when the facts are tight, so start afresh often.
            tiles = _any_placing(odds, rng)
            for step in range(-4, _DEALS_PER_START):
                for one, other, here, there in rng.choices(swaps, k=stride):
                    a, b = tiles[one], tiles[other]
                    swapped = here[b] * there[a]
                    if swapped and swapped > here[a] * there[b] * random():
                        tiles[one], tiles[other] = b, a
                if step >= 0:
                    yield tiles.copy()

    def racks(self, placing: Placing) -> list[int]:
        """What each seat holds now, given a placing."""
        racks, unseen = self._own_rack.copy(), self._unseen
        for seat, index in zip(self._owners, placing, strict=False):
            racks[seat] |= unseen & 1 << index
        return racks

    def guess(self, placing: Placing, rng: Random) -> Guess:
        """The racks, and the boneyard shuffled."""
        boneyard = [1 << index for index in placing[len(self._owners) :]]
        if self._view.rules.drawing != "never":
            boneyard.sort(key=lambda _: rng.random())
        return self.racks(placing), boneyard

    def possible(self) -> tuple[list[int], int]:
        """The unseen tiles that some deal gives each seat, and those that one leaves undrawn.

        From any one placing, a tile can move to a place just when a ring of such moves leads back
        to the place that it left. So this is all that can be deduced, counting included.
        """
        placing = _any_placing(self._odds, Random(0))
        takes = [sum(1 << index for index in placing if odds[index]) for odds in self._odds]
        # By tile, the tiles that a chain of moves can bring in to fill its place.
        refills = dict(zip(placing, takes, strict=True))
        for via in placing:
            for index in placing:
                if refills[index] >> via & 1:
                    refills[index] |= refills[via]
        tiles = [0] * (self._view.rules.seats + 1)
        for owner, here, allowed in zip_longest(self._owners, placing, takes, fillvalue=-1):
            ring = sum(1 << index for index in placing if refills[index] >> here & 1)
            tiles[owner] |= allowed & ring & self._unseen
        return tiles[:-1], tiles[-1]

    def may_lack(self, seat: int, tiles: int) -> bool:
        """Whether some deal leaves this seat none of these unseen tiles."""
        odds, barred = self._odds.copy(), tiles & self._unseen
        for place in self.places[seat]:
            odds[place] = [0 if barred >> at & 1 else each for at, each in enumerate(odds[place])]
        return len(_any_placing(odds, Random(0))) == len(odds)


def _any_placing(odds: list[list[float]], rng: Random) -> Placing:
    """A tile for as many places as can be filled, by bipartite matching."""
    order = sorted(range(len(odds[0]) if odds else 0), key=lambda _: rng.random())
    place_of: dict[int, int] = {}

    def fill(place: int, tried: set[int]) -> bool:
        possible = [index for index in order if odds[place][index]]
        for index in sorted(possible, key=place_of.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in place_of or fill(place_of[index], tried):
                    place_of[index] = place
                    return True
        return False

    for place in range(len(odds)):
        fill(place, set())
    return sorted(place_of, key=place_of.__getitem__)
