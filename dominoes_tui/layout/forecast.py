"""The plays of a hand, reduced to what affects the layout, and a guess at those to come."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine import End
from ..engine.line import TIPS, Line

# The chance that an end's next tile is its double, if that is not on the table already.
_DOUBLE_CHANCE = 0.4


class Piece(NamedTuple):
    """A play without its numbers: the end it was on, and what kind of tile it is."""

    end: End | None
    double: bool
    spinner: bool
    double_may_follow: bool  # The double of its open number is not on the table yet.


Pieces = tuple[Piece, ...]


def pieces_of(line: Line) -> Pieces:
    pieces, doubles = [], set()
    for laid in line.laid:
        if laid.tile.is_double:
            doubles.add(laid.outer)
        pieces.append(Piece(laid.end, laid.tile.is_double, laid.spinner, laid.outer not in doubles))
    return tuple(pieces)


class Forecast(NamedTuple):
    """A guess at the tiles that will still be laid, so that room can be kept for them."""

    tiles: float  # How many more each end is expected to take.
    double_next: Mapping[End, float]  # The chance that the first of them is a double.
    double_later: float  # The same for each later one.
    spinner: bool  # Whether the next double will be the spinner.
    spinner_rule: bool  # Only in a game with a spinner may a double with no room lie lengthwise.

    @staticmethod
    def after(
        pieces: Pieces, dealt: int, most: int, doubles: int, spinner_rule: bool
    ) -> "Forecast":
        has_spinner = any(piece.spinner for piece in pieces)
        ends = [end for end in End if has_spinner or end not in TIPS]
        # The more of the tiles are in the boneyard, the fewer of them will ever be laid.
        each = dealt / most * max(most - len(pieces), 0) / len(ends)
        double_next = dict.fromkeys(End, _DOUBLE_CHANCE)
        for piece in pieces:
            if piece.end:
                double_next[piece.end] = _DOUBLE_CHANCE if piece.double_may_follow else 0.0
        doubles_out = 1 - sum(piece.double for piece in pieces) / doubles
        spinner_next = spinner_rule and not has_spinner
        return Forecast(each, double_next, _DOUBLE_CHANCE * doubles_out, spinner_next, spinner_rule)
