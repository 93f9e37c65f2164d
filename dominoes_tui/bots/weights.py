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
    draw: float = -99.0
    late_draw: float = 0.0
    stock_draw: float = 0.0
    short_draw: float = 0.0
    draw_over_points: float = 0.0
    draw_over_play: float = 0.0


BLOCK = Weights(pips=0.3, double=3, last_of_suit=-1, follow=1, any_follow=2, stuck=8)
DRAW = Weights(pips=0.2, double=3, last_of_suit=-1, follow=1, any_follow=2, stuck=10)
FIVES = Weights(points=1, pips=0.2, double=2, follow=0.5, any_follow=2, threat=-0.8, stuck=6)
FIVES_AND_THREES = Weights(points=3, double=1, follow=0.5, any_follow=2, threat=-2.4, stuck=6)


def weights_for(rules: Rules) -> Weights:
    if not rules.game.scores_leftovers:
        return FIVES_AND_THREES
    if rules.game.points_for:
        return FIVES
    return BLOCK if rules.drawing == "never" else DRAW
