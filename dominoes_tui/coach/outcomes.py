"""A playout, summed up in the terms that a player thinks in."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from ..bots.compact.playout import Referee
from ..bots.search import Playout
from ..bots.stakes import POINT, Stakes
from ..engine import View


class Stage(IntEnum):
    """When points are scored."""

    NOW = 0
    REPLY = 1
    NEXT_TURN = 2
    LATER = 3
    END = 4
    """For the pips left when the hand ends."""


class Outcome(NamedTuple):
    worths: list[float]
    """By stage, what its points were worth to the player. They add up to the playout's worth."""
    points: list[int]
    """By stage, the points scored. `LATER` has only the player's side's."""
    later_against: int
    tiles: list[int]
    """By stage, the bit of the last tile that scored in it."""
    stuck: set[int]
    """The seats that had nothing to fit on their next turn."""
    out: int
    """1 if the player's side went out, -1 if another did, and otherwise 0."""
    out_next_turn: bool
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
    stakes = Stakes(rules, ours, view.scores)
    stages = {0: Stage.NOW, 1: Stage.REPLY, rules.seats: Stage.NEXT_TURN}
    for _, log, racks, final in playouts:
        worths, points, tiles = [0.0] * len(Stage), [0] * len(Stage), [0] * len(Stage)
        scores, stuck, against = list(view.scores), set(), 0
        worth, turn, moving, last = stakes[view.scores], 0, player, log[-1]
        went_out = last[2] and not racks[last[0]] and not racks[referee.waits_for[last[0]]]
        for step in log:
            seat, tile, left, before = step
            if seat != moving:
                turn, moving = turn + 1, seat
            if left is None:
                if not tile and 0 < turn <= rules.seats:
                    stuck.add(seat)
                continue
            side, count = sides[seat], left.points
            if not count and before == scores[side] and step is not last:
                continue
            if went_out and step is last:
                count += rules.game.going_out_points
            if scored := (in_play(count, before) if count else before) - scores[side]:
                scores[side] += scored
                stage, earlier, worth = stages.get(turn, Stage.LATER), worth, stakes[tuple(scores)]
                worths[stage] += (worth - earlier) / POINT
                if stage is Stage.LATER and side != ours:
                    against += scored
                else:
                    points[stage] += scored
                    tiles[stage] = tile
        worths[Stage.END] = ending = (stakes[final] - worth) / POINT
        points[Stage.END] = max(0, *(new - old for new, old in zip(final, scores, strict=True)))
        out = (1 if sides[last[0]] == ours else -1) if went_out else 0
        top = max(final)
        decided = top >= rules.target and final.count(top) == 1
        yield Outcome(
            worths,
            points,
            against,
            tiles,
            stuck,
            out,
            out_next_turn=out > 0 and turn == rules.seats,
            hand=(ending > 0) - (ending < 0),
            match=(1 if final[ours] == top else -1) if decided else 0,
            rack=racks[player],
        )
