"""What one seat may know. Screens, computer players and the coach get this and nothing else."""

from dataclasses import dataclass
from itertools import islice

from .deal import Racks
from .ending import going_out_bonuses, settle
from .events import Dealt, Event, Part
from .line import Line
from .moves import Action, Move, Play
from .rules import Rules
from .scoring import goes_out, match_winner, pass_bonus, play_points, with_points
from .tiles import Tile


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
    passes: int = 0
    """The passes in a row that count towards a block."""
    extra_draws_left: int | None = None
    """How often this seat may yet draw in this hand while a tile fits; None for no limit."""
    muggins: int = 0
    """What this seat would take by calling Muggins now. Like the count, it is not for showing."""
    after_tie: bool = False
    """Nobody won the hand before this one."""

    @property
    def leader(self) -> int:
        """The seat that leads this hand."""
        return next(event.leader for event in self.log if isinstance(event, Dealt))

    @property
    def highest_leads(self) -> bool:
        """Whether this hand's lead is the highest tile dealt, and so no choice."""
        return next(event.highest for event in self.log if isinstance(event, Dealt))

    @property
    def going_out(self) -> bool:
        """Whether the next tile this seat lays ends the hand."""
        return self.seat is not None and goes_out(self.rules, self.seat, self.rack_sizes)

    @property
    def plays(self) -> list[Play]:
        return [move for move in self.legal if isinstance(move, Play)]

    def allows(self, move: Move) -> bool:
        """Whether the move is legal, leaving aside its call and which way a lead is turned."""
        return (Play(move.tile, move.end) if isinstance(move, Play) else move) in self.legal

    @property
    def unseen(self) -> list[Tile]:
        """The tiles that are neither on the table nor in this rack."""
        seen = {*self.rack, *(laid.tile for laid in self.line.laid)}
        return [tile for tile in self.rules.tiles if tile not in seen]

    def points(self, move: Move) -> int:
        """What one of this seat's moves would score in play, if rightly called under `claim`."""
        if not isinstance(move, Play):
            return self.muggins if move is Action.MUGGINS else 0
        assert self.seat is not None
        score = self.scores[self.rules.side_of(self.seat)]
        points = play_points(self.rules, self.line.after(move).count, self.going_out, score)
        bonus = pass_bonus(self.line, self.passes, self.seat, score)
        return points + (bonus.points if bonus else 0)

    def bonuses(self, play: Play) -> tuple[Part, ...]:
        """The bonuses that this play would add to the hand's points by going out."""
        return going_out_bonuses(self.line, play.tile, self.hand) if self.going_out else ()

    def wins(self, move: Move) -> bool:
        """Whether this move is sure to win the match, wherever the hidden tiles lie."""
        assert self.seat is not None
        rules, side = self.rules, self.rules.side_of(self.seat)
        scores = with_points(self.scores, side, self.points(move))
        if match_winner(rules, scores, hand_over=self.turn is None) == side:
            return True
        if not (isinstance(move, Play) and self.going_out):
            return False
        racks = self._lightest_racks(self.seat)
        least = settle(
            rules,
            racks,
            scores,
            self.seat,
            blocked=False,
            leader=self.leader,
            after_tie=self.after_tie,
            bonuses=self.bonuses(move),
        )
        return match_winner(rules, with_points(scores, side, least.points), hand_over=True) == side

    def _lightest_racks(self, out: int) -> Racks:
        """The racks that would score least once `out` has gone out."""
        rules = self.rules
        tiles = iter(sorted(self.unseen, key=lambda tile: tile.pips))
        racks: list[tuple[Tile, ...]] = [() for _ in range(rules.seats)]
        partner_last = sorted(
            range(rules.seats), key=lambda seat: rules.side_of(seat) == rules.side_of(out)
        )
        for seat in partner_last:
            if seat != out:
                racks[seat] = tuple(islice(tiles, self.rack_sizes[seat]))
        return tuple(racks)

    def outcome(self, play: Play) -> tuple[tuple[int, ...], ...]:
        """Equal for two plays of a tile that leave the same ends, halves to count and bonuses.

        It is made of what shows on the table, never of the count or its points, so under `claim`
        it tells plays apart without telling that one of them scores.
        """
        line = self.line.after(play)
        terms = line.terms if self.rules.game.points_for else []
        return (
            tuple(sorted(end.number for end in line.ends)),
            tuple(sorted(half for term in terms for half in term.numbers if half)),
            tuple(bonus.points for bonus in self.bonuses(play)),
        )
