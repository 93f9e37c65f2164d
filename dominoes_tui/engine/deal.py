"""A deal: the racks, the boneyard's order and who leads."""

import random
from collections import Counter
from dataclasses import dataclass

from ..language import tr, trn
from .errors import RulesError
from .rules import Rules
from .tiles import SET_NAMES, Tile, lead_rank

Racks = tuple[tuple[Tile, ...], ...]


@dataclass(frozen=True, slots=True)
class Deal:
    racks: Racks
    boneyard: tuple[Tile, ...]
    leader: int

    @staticmethod
    def shuffled(rules: Rules, seed: int, hand: int) -> "Deal":
        """The deal a seed gives for this hand, with its leader drawn by lot."""
        chance = random.Random(f"{seed}/{hand}")
        tiles = chance.sample(rules.tiles, len(rules.tiles))
        size = rules.hand_size
        racks = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(rules.seats))
        return Deal(racks, tuple(tiles[rules.seats * size :]), chance.randrange(rules.seats))

    def highest(self) -> tuple[int, Tile]:
        """The seat that holds the highest tile dealt, and that tile."""
        held = ((seat, tile) for seat, rack in enumerate(self.racks) for tile in rack)
        return max(held, key=lambda pair: lead_rank(pair[1]))

    def check(self, rules: Rules) -> None:
        """Refuse a deal that is not one whole set, shared out as the rules say."""
        if len(self.racks) != rules.seats:
            raise RulesError(
                trn(
                    "the deal has {n} racks for {seats} players",
                    "the deal has {n} racks for {seats} players",
                    len(self.racks),
                    seats=rules.seats,
                )
            )
        for seat, rack in enumerate(self.racks):
            if len(rack) != rules.hand_size:
                raise RulesError(
                    trn(
                        "seat {seat} is dealt {n} tiles, but hand_size is {size}",
                        "seat {seat} is dealt {n} tiles, but hand_size is {size}",
                        len(rack),
                        seat=seat,
                        size=rules.hand_size,
                    )
                )
        copies = Counter(tile for tiles in (*self.racks, self.boneyard) for tile in tiles)
        for tile, times in copies.items():
            if tile.pips == 0 and not rules.double_blank:
                raise RulesError(tr("{tile} is in the deal, but double_blank is false", tile=tile))
            if tile not in rules.tiles:
                raise RulesError(
                    tr("{tile} is not in a {name} set", tile=tile, name=tr(SET_NAMES[rules.set]))
                )
            if times > 1:
                raise RulesError(
                    tr(
                        "{tile} is in the deal {times} times; the set has one",
                        tile=tile,
                        times=times,
                    )
                )
        for tile in rules.tiles:
            if tile not in copies:
                raise RulesError(tr("{tile} is missing from the deal", tile=tile))
        if self.leader not in range(rules.seats):
            raise RulesError(tr("the leader must be a seat from 0 to {last}", last=rules.seats - 1))
