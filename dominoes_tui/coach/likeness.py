"""Which of the five measured games any rules are most like, so that its figures can serve."""

from ..engine import Rules


def nearest_game(rules: Rules) -> str:
    """The name of the game that scores and draws most as these rules do."""
    if not rules.game.scores_leftovers:
        return "fives-and-threes"
    if rules.game.points_for:
        return "sniff" if rules.drawing == "any-time" else "all-fives"
    return "block" if rules.drawing == "never" else "draw"
