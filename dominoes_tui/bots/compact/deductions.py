"""What is certain of the racks, from passes, draws, the lead and the number of tiles in each.

`backs` is what everybody at the table knows of each rack. `Places` adds one seat's own tiles and
counts the rest, which gives all that can be deduced.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from random import Random

from ...engine import Drew, Passed, Played, View
from .masks import Masks, masks_for

Placing = list[int]
"""The bit of the tile in each place: the other seats' places in order, then the boneyard's."""


class Evidence(StrEnum):
    """How a player showed that they lack a number."""

    PASSED = "passed"
    DREW = "drew"


@dataclass(slots=True)
class Back:
    """A tile dealt or drawn face down: the tiles it may be, and the numbers it is known to lack."""

    may_be: int
    lacks: dict[int, Evidence] = field(default_factory=dict)
    may_have_been: int = 0
    """The tiles that it may be, among those that its player has laid."""
    held: bool = True
    """More is known of older tiles, so a tile laid is taken to be the oldest that it could be.
    That leaves the least known of the rest, and nothing is claimed that might be false."""


def _backs_by_event(view: View) -> Iterator[list[list[Back]]]:
    """Every tile that each seat has had, oldest first, after each event. It is one list."""
    rules, masks = view.rules, masks_for(view.rules)
    had = [[Back(masks.every) for _ in range(rules.hand_size)] for _ in range(rules.seats)]
    for event in view.log:
        if isinstance(event, Played):
            tile = masks.bit[event.tile]
            if event.end is None and view.highest_leads:
                for back in (back for each in had for back in each):
                    back.may_be = tile * 2 - 1
            possible = [back for back in had[event.seat] if back.may_be & tile]
            for back in possible:
                back.may_have_been |= tile
            next(back for back in possible if back.held).held = False
        elif isinstance(event, Passed):
            _rule_out(masks, had[event.seat], event.numbers, Evidence.PASSED)
        elif isinstance(event, Drew):
            if rules.drawing != "any-time":
                _rule_out(masks, had[event.seat], event.numbers, Evidence.DREW)
            had[event.seat].append(Back(masks.every))
        yield had


def _rule_out(masks: Masks, rack: list[Back], numbers: tuple[int, ...], why: Evidence) -> None:
    others, reasons = ~masks.bearing(numbers), dict.fromkeys(numbers, why)
    for back in rack:
        back.may_be &= others
        back.lacks |= reasons


def _not_ruled_out(had: list[Back]) -> int:
    """A rack may hold whatever its newest tile may be."""
    return next((back.may_be for back in reversed(had) if back.held), 0)


def backs(view: View) -> list[list[Back]]:
    """Every rack as it stands, oldest tile first."""
    *_, had = _backs_by_event(view)
    return [[back for back in each if back.held] for each in had]


def may_hold(view: View) -> list[int]:
    """By seat, the tiles that public facts do not rule out."""
    return [_not_ruled_out(rack) for rack in backs(view)]


def may_hold_by_event(view: View) -> list[list[int]]:
    """The same, after each event of the log."""
    return [[_not_ruled_out(each) for each in had] for had in _backs_by_event(view)]


class Places:
    """Where the tiles that one seat was not given can lie.

    Every tile that another player has had this hand, dealt or drawn, is a *place*, and so is each
    tile of the boneyard. A placing puts one tile in each place. Tiles since laid take part too,
    because whether one was dealt or drawn decides what is known about the rest of that rack.
    """

    def __init__(self, view: View) -> None:
        masks, seats = masks_for(view.rules), range(view.rules.seats)
        self._unseen, rack = masks.of(view.unseen), masks.of(view.rack)
        self._own_rack = [rack if seat == view.seat else 0 for seat in seats]
        *_, had = _backs_by_event(view)
        if view.highest_leads and not view.line.laid:
            # The leader holds the highest tile, which only the leader can name as yet.
            highest = rack if view.seat == view.leader else masks.every >> 1
            for back in (back for seat in seats if seat != view.leader for back in had[seat]):
                back.may_be = (1 << highest.bit_length()) - 1
        others = [seat for seat in seats if seat != view.seat]
        self.owners = [seat for seat in others for _ in had[seat]]
        """The seat of each place that is not in the boneyard."""
        self.of_seat = {
            seat: [place for place, owner in enumerate(self.owners) if owner == seat]
            for seat in others
        }
        """For each other seat, its places: those dealt, then each one drawn."""
        self.allowed = [
            back.may_be & self._unseen | back.may_have_been for seat in others for back in had[seat]
        ]
        """For each place, the tiles that it may have."""
        self.allowed += [self._unseen] * view.boneyard_size

    def any_placing(self, rng: Random) -> Placing:
        """One that fits all that this seat has seen. If none does, it is short of a tile."""
        return _matching(self.allowed, rng)

    def racks(self, placing: Placing) -> list[int]:
        """What each seat holds now, given a placing."""
        racks, unseen = self._own_rack.copy(), self._unseen
        for seat, tile in zip(self.owners, placing, strict=False):
            racks[seat] |= unseen & tile
        return racks

    def possible(self) -> tuple[list[int], int]:
        """The unseen tiles that some placing gives each seat, and those that one leaves undrawn.

        From any one placing, a tile can move to a place just when a ring of such moves leads back
        to the place that it left.
        """
        placing = self.any_placing(Random(0))
        # By tile, the tiles that a chain of moves can bring in to fill its place.
        refills = dict(zip(placing, self.allowed, strict=True))
        for via in placing:
            for tile in placing:
                if refills[tile] & via:
                    refills[tile] |= refills[via]
        tiles = [0] * (len(self._own_rack) + 1)
        for owner, here, allowed in zip_longest(self.owners, placing, self.allowed, fillvalue=-1):
            ring = sum(tile for tile in placing if refills[tile] & here)
            tiles[owner] |= allowed & ring & self._unseen
        return tiles[:-1], tiles[-1]

    def may_lack(self, seat: int, tiles: int) -> bool:
        """Whether some placing leaves this seat none of these unseen tiles."""
        allowed = self.allowed.copy()
        for place in self.of_seat[seat]:
            allowed[place] &= ~(tiles & self._unseen)
        return len(_matching(allowed, Random(0))) == len(allowed)


def known_racks(view: View) -> list[int] | None:
    """Every rack, if the tiles can lie only one way."""
    racks, _ = Places(view).possible()
    if view.seat is not None:
        racks[view.seat] = masks_for(view.rules).of(view.rack)
    return racks if tuple(rack.bit_count() for rack in racks) == view.rack_sizes else None


def _matching(allowed: list[int], rng: Random) -> Placing:
    """A tile for as many places as can be filled, by bipartite matching."""
    tiles = [1 << index for index in range(max(allowed, default=0).bit_length())]
    tiles.sort(key=lambda _: rng.random())
    place_of: dict[int, int] = {}

    def fill(place: int, tried: set[int]) -> bool:
        possible = [tile for tile in tiles if allowed[place] & tile]
        for tile in sorted(possible, key=place_of.__contains__):
            if tile not in tried:
                tried.add(tile)
                if tile not in place_of or fill(place_of[tile], tried):
                    place_of[tile] = place
                    return True
        return False

    for place in range(len(allowed)):
        fill(place, set())
    return sorted(place_of, key=place_of.__getitem__)
