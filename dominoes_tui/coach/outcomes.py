"""A playout, summed up in the terms that a player thinks in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..bots.compact.ends import chart_for
from ..bots.compact.playout import Referee
from ..bots.search import Playout
from ..bots.stakes import POINT, Stakes
from ..engine import View


class Outcome(NamedTuple):
    """Worths are in points of lead for the player's side, and near the target count for more."""

    worth: float
    by_tile: dict[int, float]
    """By its bit, the worth of what a tile scored in play."""
    reply: int
    """The bit of the tile that the next player laid, or 0."""
    blocker: int
    """The bit of the last tile of a hand that nobody went out of, or 0."""
    stuck: set[int]
    """The seats that had nothing to fit on their next turn."""
    stuck_on: list[int]
    """By seat, a bit for each number that was open when it had nothing to fit, then or later."""
    hand: int
    """1 if the hand's end paid the player's side, -1 if it paid another, and otherwise 0."""
    match: int
    """1 if the player's side won the match in this hand, -1 if another did, and otherwise 0."""
    rack: int
    """The tiles that the player was left with."""


def outcomes_of(view: View, playouts: Iterable[Playout]) -> Iterator[Outcome]:
    """Sum up each playout, which must start with a move of this view's seat."""
    assert view.seat is not None
    rules, player, referee = view.rules, view.seat, Referee.of(view)
    ours, sides, in_play = rules.side_of(player), referee.sides, referee.payout.in_play
    stakes, start = Stakes(rules, ours, view.scores), chart_for(rules).find(view.line)
    for _, log, racks, final in playouts:
        scores, by_tile, stuck, stuck_on = list(view.scores), {}, set(), [0] * rules.seats
        worth, ends, reply, turn, moving, last = stakes[view.scores], start, 0, 0, player, log[-1]
        went_out = last[2] and not racks[last[0]] and not racks[referee.waits_for[last[0]]]
        for step in log:
            seat, tile, left, before = step
            if seat != moving:
                turn, moving = turn + 1, seat
            if left is None:
                if not tile:
                    stuck_on[seat] |= ends.numbers
                    stuck |= {seat} if 0 < turn <= rules.seats else set()
                continue
            side, count, ends = sides[seat], left.points, left
            reply = tile if turn == 1 else reply
            if went_out and step is last:
                count += rules.game.going_out_points
            if count or before != scores[side]:
                scores[side] = in_play(count, before) if count else before
                earlier, worth = worth, stakes[tuple(scores)]
                by_tile[tile] = (worth - earlier) / POINT
        ending, top = stakes[final] - worth, max(final)
        decided = top >= rules.target and final.count(top) == 1
        yield Outcome(
            (stakes[final] - stakes[view.scores]) / POINT,
            by_tile,
            reply,
            0 if went_out else next((tile for _, tile, left, _ in reversed(log) if left), 0),
            stuck,
            stuck_on,
            hand=(ending > 0) - (ending < 0),
            match=(1 if final[ours] == top else -1) if decided else 0,
            rack=racks[player],
        )
