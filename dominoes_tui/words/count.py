"""The count of the open ends, and what a play would make of it."""

from ..engine import Rules
from ..engine.line import Line


def shows_count(rules: Rules) -> bool:
    """Under the claim rule, adding up the ends is the player's job."""
    return rules.game.points_for is not None and not rules.claim


def overshoots(rules: Rules, count: int, points: int) -> bool:
    """Whether a count that should score brought no points because the finish must be exact."""
    points_for = rules.game.points_for
    return bool(rules.game.exact_finish and points_for and points_for(count) and not points)


def short_of_entry(rules: Rules, count: int, points: int) -> bool:
    """Whether a count that should score brought no points because it is too small a first score."""
    points_for = rules.game.points_for
    return bool(points_for and 0 < points_for(count) < rules.entry and not points)


def count_sum(line: Line) -> str:
    """`5+5 + 2 + 3 = 15`."""
    return " + ".join("+".join(map(str, term.numbers)) for term in line.terms) + f" = {line.count}"
