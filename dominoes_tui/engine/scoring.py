"""What a play and the end of a hand are worth."""

from collections.abc import Sequence

from .deal import Racks
from .events import HandEnded
from .rules import Rules
from .tiles import pips_in


def goes_out(rules: Rules, seat: int, rack_sizes: Sequence[int]) -> bool:
    """Whether the next tile this seat lays ends the hand."""
    together = rules.seats_of(rules.side_of(seat)) if rules.game.both_partners_go_out else [seat]
    return sum(rack_sizes[each] for each in together) == 1


def play_points(rules: Rules, count: int, going_out: bool, score: int) -> int:
    """The points for a play that leaves this count, by a side that has `score`."""
    game = rules.game
    points = game.points_for(count) if game.points_for else 0
    if going_out:
        points += game.going_out_points
    overshoots = game.exact_finish and score + points > rules.target
    return 0 if overshoots else points


def side_pips(rules: Rules, racks: Racks) -> list[int]:
    return [
        sum(pips_in(racks[seat]) for seat in rules.seats_of(side)) for side in range(rules.sides)
    ]


def settle(rules: Rules, racks: Racks, went_out: int | None) -> HandEnded:
    """Count the racks after a domino by `went_out`, or after a block if that is None."""
    held = side_pips(rules, racks)
    winner: int | None = None
    if went_out is not None:
        winner = rules.side_of(went_out)
    elif rules.game.scores_leftovers and held.count(min(held)) == 1:
        winner = held.index(min(held))
    pips = 0
    if winner is not None and rules.game.scores_leftovers:
        pips = sum(held) - held[winner]
        if went_out is None and rules.subtract_own:
            pips -= held[winner]
    points = (pips + 2) // 5 * 5 if rules.round_to_five else pips
    return HandEnded(
        "blocked" if went_out is None else "domino", winner, points, pips, went_out, racks
    )
