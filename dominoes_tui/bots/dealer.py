"""Dealing the hidden tiles at random, in the ways that fit what one seat has seen."""

from collections.abc import Iterator
from random import Random

from ..engine import View
from .compact.deductions import Places, Placing

Guess = tuple[list[int], list[int]]
"""Where the tiles may be: each seat's rack, and the boneyard's tiles in order."""

_DEALS_PER_START = 64
_SWAPS_PER_PLACE = 2


class Dealer:
    """It goes by the facts alone, and gives every placing that fits them as often."""

    def __init__(self, view: View) -> None:
        self.places, self._draws = Places(view), view.rules.drawing != "never"
        self.work = 0.0
        """What was spent on choosing among the deals, as the playouts that would take as long."""
        self.repeats = 1.0
        """How many times over the average deal has been given. Repeats tell nothing new."""

    def deals(self, rng: Random) -> Iterator[Guess]:
        """Deals without end."""
        for placing in self.placings(rng):
            boneyard = placing[len(self.places.owners) :]
            if self._draws:
                boneyard.sort(key=lambda _: rng.random())
            yield self.places.racks(placing), boneyard

    def placings(self, rng: Random) -> Iterator[Placing]:
        """Placings without end, each a few swaps from the one before."""
        allowed, held = self.places.allowed, len(self.places.owners)
        # Swapping a place with itself keeps a walk with no refusals from alternating for ever.
        swaps = [
            (one, other, allowed[one], allowed[other])
            for one in range(held)
            for other in range(one, len(allowed))
        ]
        stride = _SWAPS_PER_PLACE * held
        while True:
            # Swaps alone cannot reach every deal when the facts are tight, so start afresh often.
            tiles = self.places.any_placing(rng)
            for step in range(-4, _DEALS_PER_START):
                for one, other, here, there in rng.choices(swaps, k=stride):
                    if tiles[other] & here and tiles[one] & there:
                        tiles[one], tiles[other] = tiles[other], tiles[one]
                if step >= 0:
                    yield tiles.copy()
