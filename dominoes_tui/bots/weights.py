"""The weights of `by_judgement`, the policy of the expert's and the master's playouts.

`python -m tools.tune` finds these by self-play.
"""

from dataclasses import dataclass

from ..engine import Rules


@dataclass(frozen=True, slots=True)
class Weights:
    """What each feature of a play adds to its worth."""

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
    forced_draws: float = 0.0
    """For each tile they can expect to draw before one fits."""
    block: float = 0.0
    """For leaving ends that nobody can play on."""
    block_lead: float = 0.0
    """The same, for each tile more that the next player would then hold."""
    cover: float = 0.0
    """For each open number that the rack still has."""
    scarce_cover: float = 0.0
    """The same, divided by one more than the unseen tiles of that number."""
    sole_cover: float = 0.0
    """The same, if none is unseen."""
    bare: float = 0.0
    """For each open number that the rack lacks."""
    scarce_bare: float = 0.0
    """The same, divided by one more than the unseen tiles of that number."""
    ours: float = 0.0
    """For each open number that this seat or its partner has left at an end before."""
    theirs: float = 0.0
    """The same, for the opponents."""
    only_theirs: float = 0.0
    """For each open number that only the opponents can play on."""
    block_pips: float = 0.0
    """For each pip by which the partners can expect to win a block that the play makes."""

    @property
    def partnered(self) -> bool:
        """Whether they heed a partner. A playout keeps track of one only for such weights."""
        return bool(self.ours)


BLOCK = Weights(
    pips=0.36,
    late_pips=1.45,
    double=0.84,
    last_of_suit=0.5,
    follow=1.06,
    any_follow=-0.51,
    two_follow=-0.73,
    reply=-1.3,
    stuck=18.54,
    late_stuck=4.99,
    block=0.69,
    block_lead=-1.19,
    cover=1.26,
    scarce_cover=3.59,
    sole_cover=-1.72,
    bare=-0.85,
    scarce_bare=-0.67,
)
PARTNERS = Weights(
    pips=0.92,
    late_pips=3.3,
    double=8.72,
    last_of_suit=-2.49,
    follow=3.19,
    any_follow=-1.88,
    two_follow=0.07,
    reply=-1.77,
    stuck=12.25,
    late_stuck=31.33,
    block=-5.64,
    block_lead=-5.69,
    cover=-3.87,
    scarce_cover=-1.07,
    sole_cover=16.09,
    bare=-4.86,
    scarce_bare=-0.51,
    block_pips=6.8,
    ours=5.53,
    only_theirs=-17.65,
    theirs=-6.94,
)
BIG_BLOCK = Weights(
    pips=2.49,
    late_pips=7.03,
    double=17.36,
    last_of_suit=-5.37,
    follow=4.85,
    any_follow=-2.73,
    two_follow=1.69,
    reply=-3.43,
    stuck=20.34,
    late_stuck=62.72,
    block=-14.26,
    block_lead=1.5,
    cover=-3.68,
    scarce_cover=16.04,
    sole_cover=-1.1,
    bare=-8.75,
    scarce_bare=18.76,
    block_pips=0.28,
    ours=9.81,
    only_theirs=-15.58,
    theirs=-15.68,
)
DRAW = Weights(
    pips=-0.18,
    late_pips=2.03,
    double=2.91,
    last_of_suit=4.97,
    follow=0.34,
    any_follow=6.93,
    two_follow=-1.47,
    reply=-3.32,
    stuck=7.88,
    late_stuck=23.91,
    stock_stuck=0.82,
    forced_draws=4.13,
    block=28.25,
    block_lead=14.76,
    cover=-2.09,
    scarce_cover=14.02,
    sole_cover=1.84,
    bare=-2.24,
    scarce_bare=-19.35,
)
FIVES = Weights(
    points=1.0,
    pips=-0.08,
    late_pips=0.77,
    double=2.07,
    repeater=-1.03,
    last_of_suit=2.62,
    follow=0.35,
    any_follow=2.88,
    two_follow=1.1,
    own_scorer=0.12,
    reply=-0.99,
    threat=-1.07,
    stuck=0.19,
    late_stuck=23.82,
    stock_stuck=-1.28,
    forced_draws=4.39,
    block=17.66,
    block_lead=7.31,
    cover=0.73,
    scarce_cover=6.4,
    sole_cover=1.89,
    bare=-1.15,
    scarce_bare=-0.12,
)
FIVES_AND_THREES = Weights(
    points=3.0,
    pips=-0.08,
    late_pips=-0.33,
    double=0.89,
    repeater=0.18,
    last_of_suit=1.69,
    follow=0.12,
    any_follow=-0.13,
    two_follow=-0.06,
    own_scorer=0.65,
    reply=-0.61,
    threat=-3.21,
    stuck=-1.1,
    late_stuck=0.66,
    block=-9.09,
    block_lead=-3.01,
    cover=2.21,
    scarce_cover=2.17,
    sole_cover=8.03,
    bare=-0.06,
    scarce_bare=-0.46,
)


def is_big_block(rules: Rules) -> bool:
    """Block for partners with a big set, in which many tiles stay hidden to the end."""
    return rules.teams and rules.set > 6 and rules.drawing == "never" and not rules.game.points_for


def weights_for(rules: Rules) -> Weights:
    if is_big_block(rules):
        return BIG_BLOCK
    if not rules.game.scores_leftovers:
        return FIVES_AND_THREES
    if rules.game.points_for:
        return FIVES
    if rules.drawing != "never":
        return DRAW
    return PARTNERS if rules.teams else BLOCK


_TEMPERATURES = {
    BLOCK: 6.0,
    PARTNERS: 13.0,
    BIG_BLOCK: 34.0,
    DRAW: 8.0,
    FIVES: 4.0,
    FIVES_AND_THREES: 2.4,
}


def temperature_for(rules: Rules) -> float:
    """A play that the weights rate this much lower is taken to be chosen e times less often."""
    return _TEMPERATURES[weights_for(rules)]
