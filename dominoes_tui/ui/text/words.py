"""The words that the screens use."""

from ...words.count import count_sum, overshoots, shows_count
from ...words.grammar import counted, listed, sentence
from ...words.moves import move_words, opening, turns, turns_since, uncalled
from ...words.results import hand_result, match_result, side_names

__all__ = [
    "count_sum",
    "counted",
    "hand_result",
    "listed",
    "match_result",
    "move_words",
    "opening",
    "overshoots",
    "sentence",
    "shows_count",
    "side_names",
    "turns",
    "turns_since",
    "uncalled",
]
