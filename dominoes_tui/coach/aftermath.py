"""What one play leaves behind, as far as its maker can know. Reasons compare two of these."""

from dataclasses import replace

from ..bots.compact.deductions import may_hold
from ..bots.compact.masks import masks_for
from ..engine import Play, Played, Tile, View


class Aftermath:
    def __init__(self, view: View, play: Play) -> None:
        assert view.seat is not None
        self._view, self._seat, self.tile = view, view.seat, play.tile
        self._line = view.line.after(play)
        self.numbers = self._line.numbers
        self.kept = [tile for tile in view.rack if tile != play.tile]
        self._unseen = view.unseen
        masks = masks_for(view.rules)
        self._may_hold = [masks.tiles_in(each & masks.of(self._unseen)) for each in may_hold(view)]

    def _fitting(self, tiles: list[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile.high in self.numbers or tile.low in self.numbers]

    @property
    def follow_ups(self) -> int:
        return len(self._fitting(self.kept))

    @property
    def blocks(self) -> bool:
        """Whether no tile is left, anywhere, that fits."""
        return bool(self.kept) and not self._fitting(self.kept + self._unseen)

    @property
    def own_ends(self) -> list[int]:
        """The open numbers whose every remaining tile is in this rack."""
        return [
            number
            for number in self.numbers
            if any(number in tile for tile in self.kept)
            and not any(number in tile for tile in self._unseen)
        ]

    def answers(self, seat: int) -> int:
        """How many of the tiles that seat may be holding would fit."""
        return len(self._fitting(self._may_hold[seat]))

    def lacked(self, seat: int) -> list[int]:
        """The open numbers that seat has shown it lacks, though tiles of them are still out."""
        return [
            number
            for number in self.numbers
            if any(number in tile for tile in self._unseen)
            and not any(number in tile for tile in self._may_hold[seat])
        ]

    def opened_by(self, seat: int) -> list[int]:
        """The open numbers that this seat has itself left open earlier in the hand."""
        plays = (event for event in self._view.log if isinstance(event, Played))
        left: set[int] = set()
        for event, laid in zip(plays, self._view.line.laid, strict=True):
            if event.seat == seat:
                left |= {laid.outer} if laid.end else set(laid.tile)
        held = {number for tile in self._may_hold[seat] for number in tile}
        return [number for number in self.numbers if number in left & held]

    def replies(self, seat: int) -> list[int]:
        """The points for each tile that seat may be holding that would score next."""
        line = self._line
        sizes = tuple(
            size - (each == self._seat) for each, size in enumerate(self._view.rack_sizes)
        )
        theirs = replace(self._view, seat=seat, line=line, rack_sizes=sizes, passes=0)
        best = (
            max(map(theirs.points, line.plays_for(tile)))
            for tile in self._fitting(self._may_hold[seat])
        )
        return [points for points in best if points]
