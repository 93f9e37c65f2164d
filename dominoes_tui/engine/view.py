"""What one seat may know. Screens, computer players and the coach get this and nothing else."""

from dataclasses import dataclass

from .events import Event
from .line import Line
from .moves import Move, Play
from .rules import Rules
from .scoring import goes_out, play_points
from .tiles import FULL_SET, Tile


@dataclass(frozen=True, slots=True)
class View:
    """The table as `seat` sees it. With no seat it holds public facts only."""

    rules: Rules
    seat: int | None
    rack: tuple[Tile, ...]
    """This seat's tiles in the order it got them."""
    legal: tuple[Move, ...]
    """This seat's moves, if it has any now."""
    line: Line
    rack_sizes: tuple[int, ...]
    boneyard_size: int
    scores: tuple[int, ...]
    hand: int
    turn: int | None
    log: tuple[Event, ...]
    """This hand's events, from its deal on."""
    winner: int | None

    @property
    def plays(self) -> list[Play]:
        return [move for move in self.legal if isinstance(move, Play)]

    @property
    def unseen(self) -> list[Tile]:
        """The tiles that are neither on the table nor in this rack."""
        seen = {*self.rack, *(laid.tile for laid in self.line.laid)}
        return [tile for tile in FULL_SET if tile not in seen]

    def points(self, play: Play) -> int:
        """What one of this seat's plays would score, if rightly called where that is the rule."""
        assert self.seat is not None
        going_out = goes_out(self.rules, self.seat, self.rack_sizes)
        score = self.scores[self.rules.side_of(self.seat)]
        return play_points(self.rules, self.line.after(play).count, going_out, score)

    def outcome(self, play: Play) -> tuple[int, ...]:
        """Equal for two plays of a tile that leave the same ends and, where it scores, count."""
        line = self.line.after(play)
        count = line.count if self.rules.game.points_for else 0
        return count, *sorted(end.number for end in line.ends)
