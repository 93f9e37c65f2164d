"""Which computer players are worth offering for a game."""

from ..engine import Level, Rules


def offered_levels(rules: Rules) -> tuple[Level, ...]:
    """The levels that setup and progress offer, weakest first. Any level still works by name."""
    return tuple(level for level in Level if level is not Level.MASTER or _master_is_better(rules))


def _master_is_better(rules: Rules) -> bool:
    """The kinds of table where it measurably beat the expert: see docs/computer-players.md."""
    if rules.game.name == "block":
        return rules.set == 6 and rules.teams
    hoarding = rules.drawing == "any-time" and not rules.extra_draws
    return rules.game.name == "sniff" and hoarding and rules.seats == 2
