"""The count of the open ends, and what a play would make of it."""

from ..engine import Play, Rules, View
from ..engine.line import Line
from ..language import tr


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


def worth(view: View, play: Play) -> str:
    """`+15` for a play that scores its count, `=12` for one that does not, or `=9 +3`."""
    count, points = view.line.after(play).count, view.points(play)
    if points == count > 0:
        return f"+{points}"
    if overshoots(view.rules, count, points):
        # Translators: on the felt, beside a tile whose points would pass the target.
        return tr("={count} too many", count=count)
    if short_of_entry(view.rules, count, points):
        # Translators: on the felt, beside a tile whose points are too few for a first score.
        return tr("={count} too few", count=count)
    return f"={count} +{points}" if points else f"={count}"


def too_many(view: View, seat: int) -> str:
    needed = view.rules.target - view.scores[view.rules.side_of(seat)]
    return tr("too many: needs {points}", points=needed)


def too_few(rules: Rules) -> str:
    return tr("needs {points} to get in", points=rules.entry)
