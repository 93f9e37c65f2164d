"""What the expert's playouts care about in each kind of game.

`python -m tests.benchmarks.tune` finds these by self-play.
"""

from dataclasses import dataclass

from ..engine import Rules


@dataclass(frozen=True, slots=True)
class Weights:
    points: float = 0.0
    """For each point the play scores."""
    pips: float = 0.0
    """For each pip it sheds."""
    late_pips: float = 0.0
    """The same, divided by the size of the next player's rack."""
    double: float = 0.0
    repeater: float = 0.0
    """For giving up 0-0, 5-0, 5-5 or 6-1."""
    last_of_suit: float = 0.0
    """For each half whose number the rack then lacks."""
    follow: float = 0.0
    """For each tile kept that fits the new ends."""
    any_follow: float = 0.0
    two_follow: float = 0.0
    own_scorer: float = 0.0
    """For each point on offer at the new ends, if a tile kept would score there."""
    reply: float = 0.0
    """For each tile that fits the new ends and that the next player may hold."""
    threat: float = 0.0
    """For each point the next player can expect to score."""
    stuck: float = 0.0
    """For the chance that the next player has no play."""
    late_stuck: float = 0.0
    """The same, divided by the size of their rack."""
    stock_stuck: float = 0.0
    """The same, for each tile they could draw."""


BLOCK = Weights(
    pips=0.28,
    late_pips=1.05,
    double=0.29,
    last_of_suit=-0.25,
    follow=1.37,
    any_follow=-0.44,
    two_follow=-0.82,
    reply=-1.24,
    stuck=15.8,
    late_stuck=3.26,
)
DRAW = Weights(
    pips=-0.28,
    late_pips=2.42,
    double=2.16,
    last_of_suit=1.52,
    follow=0.56,
    any_follow=3.63,
    two_follow=0.4,
    reply=-1.85,
    stuck=30.17,
    late_stuck=24.12,
    stock_stuck=0.14,
)
FIVES = Weights(
    points=1.0,
    pips=-0.08,
    late_pips=0.53,
    double=2.48,
    repeater=-1.17,
    last_of_suit=0.42,
    follow=0.93,
    any_follow=3.76,
    two_follow=-0.07,
    own_scorer=0.16,
    reply=-0.76,
    threat=-1.01,
    stuck=12.14,
    late_stuck=18.44,
    stock_stuck=-1.26,
)
FIVES_AND_THREES = Weights(
    points=3.0,
    pips=-0.08,
    late_pips=-0.52,
    double=1.49,
    repeater=0.24,
    last_of_suit=0.51,
    follow=0.83,
    any_follow=1.37,
    two_follow=0.45,
    own_scorer=0.23,
    reply=-0.12,
    threat=-2.56,
    stuck=4.81,
    late_stuck=-2.09,
)


def weights_for(rules: Rules) -> Weights:
    if not rules.game.scores_leftovers:
        return FIVES_AND_THREES
    if rules.game.points_for:
        return FIVES
    return BLOCK if rules.drawing == "never" else DRAW
