"""The levels of computer player, and the move that each makes."""

from dataclasses import replace

from ..engine import Action, IllegalMoveError, Level, Move, Rules, View
from .beliefs import Hunches
from .choices import book_order, called, choices, missed_points, rng_for
from .search import Effort, Search
from .weights import is_big_block

EFFORTS = {
    Level.STRONG: Effort(playouts=120, round_size=20),
    Level.EXPERT: Effort(
        playouts=2000,
        round_size=32,
        endgame_positions=16_000,
        judgement=True,
        hunches=Hunches(scored_more=0.1, shed_more=0.3, any_other=0.9, drew_instead=0.15),
    ),
    Level.MASTER: Effort(
        playouts=8000,
        round_size=128,
        endgame_positions=32_000,
        judgement=True,
        reads_the_table=True,
        draws_by_choice=True,
    ),
}


def effort_for(level: Level, rules: Rules) -> Effort:
    """A searching level's effort, adjusted to the game."""
    effort = EFFORTS[level]
    # Draws and more seats make each playout longer, and a move should take under half a second.
    if level is Level.MASTER and rules.drawing != "never":
        return replace(effort, playouts=effort.playouts // 2)
    if level is Level.MASTER and rules.seats > 2 and not is_big_block(rules):
        return replace(effort, playouts=effort.playouts * 2 // 3)
    if level is Level.EXPERT and is_big_block(rules):
        # With so much hidden, the usual playouts cannot tell moves apart. And pips are costly
        # here, so a heavy tile that was passed over tells more.
        hunches = replace(effort.hunches, shed_more=0.1, partner_shed_more=0.5)
        return replace(effort, playouts=effort.playouts * 4, hunches=hunches)
    return effort


def should_call_muggins(view: View, level: Level) -> bool:
    """Whether this player spots points that the last play missed. A beginner does half the time."""
    if not missed_points(view):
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
        return book_order(view)[0]
    moves = choices(view)
    if len(moves) == 1:
        return moves[0]
    return Search(view, moves, effort_for(level, view.rules), seed).best()
