"""The levels of computer player, and the move that each makes."""

from dataclasses import replace

from ..engine import Action, IllegalMoveError, Level, Move, Rules, View
from .choices import book_order, called, choices, rng_for
from .maxims import by_the_maxims
from .search import Effort, Search
from .weights import is_big_block

EFFORTS = {
    Level.STRONG: Effort(playouts=120, round_size=20, deference=0.35),
    Level.EXPERT: Effort(playouts=2400, round_size=32, endgame_positions=16_000, judgement=True),
    Level.MASTER: Effort(
        playouts=8000, round_size=128, endgame_positions=32_000, judgement=True, wary=True
    ),
}


def effort_for(level: Level, rules: Rules) -> Effort:
    """A searching level's effort, adjusted to the game."""
    effort = EFFORTS[level]
    if effort.judgement and is_big_block(rules):
        # With so much hidden, the usual playouts cannot tell moves apart.
        return replace(effort, playouts=EFFORTS[Level.EXPERT].playouts * 3)
    # Draws and more seats make each playout longer, and a move should take under half a second.
    if level is Level.MASTER and rules.drawing != "never":
        return replace(effort, playouts=effort.playouts // 2)
    if level is Level.MASTER and rules.seats > 2:
        return replace(effort, playouts=effort.playouts * 2 // 3)
    return effort


def should_call_muggins(view: View, level: Level) -> bool:
    """Whether this player spots points that the last play missed. A beginner does half the time."""
    if not view.muggins:
        return False
    return level is not Level.BEGINNER or rng_for(view, 0).random() < 0.5


def choose_move(view: View, level: Level, seed: int = 0) -> Move:
    """The move this level makes. The same view, level and seed always give the same one."""
    if not view.legal:
        raise IllegalMoveError("it is not this seat's turn")
    if should_call_muggins(view, level):
        return Action.MUGGINS
    if len(view.legal) == 1:
        return called(view, view.legal[0])
    return called(view, _choose(view, level, seed))


def _choose(view: View, level: Level, seed: int) -> Move:
    if view.plays and level is Level.BEGINNER:
        rng = rng_for(view, seed)
        tile = rng.choice(sorted({play.tile for play in view.plays}))
        return rng.choice([play for play in view.plays if play.tile == tile])
    if view.plays and level is Level.CASUAL:
        maxims, scoring = by_the_maxims(view), view.rules.game.points_for is not None
        return max(book_order(view), key=lambda play: (scoring and view.points(play), maxims[play]))
    moves = choices(view)
    if len(moves) == 1:
        return moves[0]
    return Search(view, moves, effort_for(level, view.rules), seed).best()
