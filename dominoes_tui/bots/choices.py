"""A seat's different moves, the book's order for them, and the calls that `claim` asks for."""

from dataclasses import replace
from random import Random

from ..engine import Action, Move, Play, View
from ..engine.scoring import match_winner, with_points
from ..engine.tiles import lead_rank


def rng_for(view: View, seed: int) -> Random:
    """Random numbers that depend on the seed and on what this seat sees, and on nothing else."""
    laid = " ".join(f"{laid.tile}{laid.end}" for laid in view.line.laid)
    rack = " ".join(map(str, sorted(view.rack)))
    return Random(f"{seed}/{view.seat}/{view.scores}/{view.rack_sizes}/{rack}/{laid}")


def book_order(view: View) -> list[Play]:
    """The plays with the most points first, then doubles, then the heaviest."""
    scoring = view.rules.game.points_for is not None
    return sorted(
        view.plays,
        key=lambda play: (scoring and view.points(play), lead_rank(play.tile)),
        reverse=True,
    )


def result_of(view: View, move: Move) -> object:
    """A key that is equal for moves that lay the same tile and leave the same position."""
    return (move.tile, view.outcome(move)) if isinstance(move, Play) else move


def choices(view: View) -> list[Move]:
    """One move for each different result, the book's first. Calling Muggins is not among them."""
    different: dict[object, Move] = {}
    for play in book_order(view):
        different.setdefault(result_of(view, play), play)
    return [*different.values(), *(a for a in (Action.DRAW, Action.PASS) if a in view.legal)]


def called(view: View, move: Move) -> Move:
    """The move with its points called, where the rules ask for that."""
    if view.rules.claim and isinstance(move, Play):
        return replace(move, call=view.points(move) or None)
    return move


def scores_the_win(view: View, move: Move) -> bool:
    """Whether the points for the play itself end the match."""
    assert view.seat is not None
    rules, side = view.rules, view.rules.side_of(view.seat)
    scores = with_points(view.scores, side, view.points(move))
    return match_winner(rules, scores, hand_over=False) == side
