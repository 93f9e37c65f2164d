"""What both front ends say of the next match and of saved ones."""

from ..language import tr
from ..records.history import Summary
from .grammar import named_figure, series, together


def side_name(match: Summary, side: int) -> str:
    return together(match.names[side :: len(match.scores)])


def side_scores(match: Summary) -> list[str]:
    """`Ann 85` for each side, or `Bo love`."""
    return [
        # Translators: a side that has won no hand yet, in the Jamaican games.
        tr("{side} love", side=side_name(match, side))
        if match.love and not score
        else named_figure(side_name(match, side), score)
        for side, score in enumerate(match.scores)
    ]


def match_score(match: Summary) -> str:
    """`Ann 85, Bo 60`."""
    return series(side_scores(match))
