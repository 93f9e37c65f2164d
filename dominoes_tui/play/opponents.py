"""Which computer players are worth offering for a game."""

from ..engine import Level, Rules


def offered_levels(rules: Rules) -> tuple[Level, ...]:
    """The levels that setup and progress offer, weakest first. Any level still works by name.

    The master is among them only where it beat the expert: see docs/computer-players.md.
    """
    return tuple(level for level in Level if level is not Level.MASTER or _master_is_better(rules))


def _master_is_better(rules: Rules) -> bool:
    return rules.teams and rules.game.name == "block"
