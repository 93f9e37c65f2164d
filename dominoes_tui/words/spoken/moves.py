"""What is said of a typed move that cannot be made as it stands."""

from collections.abc import Sequence

from ...engine import Action, Move, Play, View
from ...play.scene import Scene
from ..grammar import listed
from ..moves import move_words


def which_end(view: View, plays: Sequence[Play]) -> str:
    places = dict.fromkeys(move_words(view, play).partition(" on ")[2] for play in plays)
    return f"{plays[0].tile} on {listed(places, 'or on')}?"


def misfit(scene: Scene, move: Move) -> str:
    """Why a tile of one's own has no place where it was put, in the words that were typed."""
    view = scene.view
    if not (scene.choosing and isinstance(move, Play) and move.tile in view.rack):
        return ""
    if view.line.laid and not view.line.plays_for(move.tile):
        return f"{move.tile} does not fit: you need a {listed(view.line.numbers, 'or')}"
    return "no such end is open" if view.line.laid and move.end is None else ""


def illegal(view: View, move: Move) -> str:
    """Why a move is not among a view's own, where there is no match to ask."""
    if not isinstance(move, Play):
        return "" if move in view.legal else _not_now(view, move)
    if move.tile not in view.rack:
        return f"{move.tile} is not in your rack"
    if move.call is not None and not view.rules.claim:
        return "points are called only under the claim rule"
    return "" if Play(move.tile, move.end) in view.legal else f"{move.tile} cannot go there"


def _not_now(view: View, action: Action) -> str:
    if action is Action.MUGGINS:
        return "there is no play to call Muggins on"
    instead = "you have a tile that fits" if view.plays else f"you must {view.legal[-1]}"
    return f"you cannot {action}: {instead}"
