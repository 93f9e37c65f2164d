"""What a finished hand's deal and draws were worth, with every rack face up.

This alone uses hindsight, and no hint or grade depends on it. Each figure is what did come less
what might have come, measured in the same way, so luck averages zero however crude the measure.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from ..bots.compact.ends import Ends, chart_for
from ..bots.compact.masks import masks_for
from ..bots.compact.playout import Policy, PublicState, Referee, Scores, Situation
from ..bots.policies import by_the_book
from ..engine import Match, Play, Rules, Tile
from ..jobs import checkpoint
from .win_chance import between_hands

_PLAYOUTS = 300
_RANDOM_PLAYS = 0.4


class Luck(NamedTuple):
    """What the tiles gave one side, or took from it."""

    points: float
    """The points of lead gained."""
    chance: float
    """The change in the chance of winning the match."""


def lead(scores: Scores, side: int) -> float:
    """How far a side is ahead of the other, or of the others' average."""
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)


def luck_of_deal(before: Match, dealt: Match) -> list[Luck]:
    """By side, against other deals from the same point in the match, with their own leaders."""
    rng = _rng_for(dealt)
    came, might = [], []
    for _ in range(_PLAYOUTS):
        checkpoint()
        other, _ = before.deal(before.shuffle(rng.getrandbits(53)))
        came.append(_play_out(dealt, _shuffled_boneyard(dealt, rng), rng))
        might.append(_play_out(other, _shuffled_boneyard(other, rng), rng))
    return _gain(before, came, might)


def luck_of_draw(before: Match) -> list[Luck]:
    """By side, of the tile about to be drawn, against the others in the boneyard."""
    assert before.hand is not None
    rng, drawn = _rng_for(before), before.hand.boneyard[0]
    came, might = [], []
    for _ in range(_PLAYOUTS):
        checkpoint()
        other, *rest = _shuffled_boneyard(before, rng)
        might.append(_play_out(before, rest, rng, other))
        came.append(
            _play_out(before, [other if tile == drawn else tile for tile in rest], rng, drawn)
        )
    return _gain(before, came, might)


def _rng_for(match: Match) -> Random:
    assert match.hand is not None
    return Random(f"{match.hand_number}/{match.hand.racks}")


def _shuffled_boneyard(match: Match, rng: Random) -> list[Tile]:
    assert match.hand is not None
    return rng.sample(sorted(match.hand.boneyard), len(match.hand.boneyard))


def _mostly_by_the_book(rules: Rules, rng: Random) -> Policy:
    """The book, or at times any tile. The book alone would judge a deal by one line of play."""
    book = by_the_book(rules)

    def choose(ends: Ends, situation: Situation) -> tuple[int, Ends]:
        if rng.random() < _RANDOM_PLAYS:
            fitting = situation.rack & ends.fits
            for _ in range(rng.randrange(fitting.bit_count())):
                fitting &= fitting - 1
            situation.rack = fitting & -fitting
        return book(ends, situation)

    return choose


def _play_out(
    match: Match, boneyard: Sequence[Tile], rng: Random, drawn: Tile | None = None
) -> Scores:
    """The rest of the hand, once the seat to move has `drawn` a tile."""
    hand, rules = match.hand, match.rules
    assert hand is not None
    chart, masks = chart_for(rules), masks_for(rules)
    racks, ends = [masks.of(rack) for rack in hand.racks], chart.find(hand.line)
    seat, first, drew = hand.turn, None, hand.drew + bool(drawn)
    if drawn:
        racks[seat] |= masks.bit[drawn]
    elif hand.must_lead:
        first = masks.bit[hand.must_lead], chart.find(hand.line.after(Play(hand.must_lead)))
    return Referee(rules, match.hand_number, hand.leader, hand.after_tie).play_out(
        [_mostly_by_the_book(rules, rng)] * rules.seats,
        PublicState(ends, seat, match.scores, [masks.every] * rules.seats, drew=drew),
        racks,
        [masks.bit[tile] for tile in boneyard],
        first,
    )


def _gain(match: Match, came: list[Scores], might: list[Scores]) -> list[Luck]:
    def points(finals: list[Scores], side: int) -> float:
        return fmean(lead(final, side) for final in finals)

    def chance(finals: list[Scores], side: int) -> float:
        return fmean(between_hands(match.rules, final, side) for final in finals)

    return [
        Luck(points(came, side) - points(might, side), chance(came, side) - chance(might, side))
        for side in range(match.rules.sides)
    ]
