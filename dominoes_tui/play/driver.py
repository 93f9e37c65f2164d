"""Who acts next, and the moves that need no person: the computer's, and forced passes."""

from collections.abc import Callable, Sequence

from ..engine import Action, Level, Match, Move, Player, View


def next_to_act(match: Match, let_go: bool = False) -> int | None:
    """The seat to move or, after a hand's last tile, the seat that may still call Muggins."""
    if match.turn is not None or (let_go and not match.last_call):
        return match.turn
    return match.challenger


def must_pass(match: Match, players: Sequence[Player]) -> bool:
    """Whether a person can only pass. A computer player makes its own, at a pace one can follow."""
    return (
        match.turn is not None
        and not players[match.turn].bot
        and match.legal_moves() == [Action.PASS]
    )


def decide(view: View, level: Level) -> Move | None:
    """What a computer player does when it is next to act. None lets a last call go."""
    from ..bots import choose_move, should_call_muggins  # A table of people never needs them.

    if view.turn is None:
        return Action.MUGGINS if should_call_muggins(view, level) else None
    return choose_move(view, level)


def play_on(match: Match, levels: Sequence[Level], seed: int) -> Match:
    """One step of a match between computer players: a move, or else the next deal."""
    seat = next_to_act(match)
    move = None if seat is None else decide(match.view(seat), levels[seat])
    return (match.play(move) if move else match.deal(match.shuffle(seed)))[0]


class ComputerTurn:
    """One decision, sealed: a front end chooses when and where it runs, and sees no tile."""

    def __init__(self, view: View, level: Level, make: Callable[[Move | None], None]) -> None:
        self._view, self._level, self._make = view, level, make
        self._move: Move | None = None

    def think(self) -> None:
        """The slow part, which may run in any thread."""
        self._move = decide(self._view, self._level)

    def make(self) -> None:
        self._make(self._move)
