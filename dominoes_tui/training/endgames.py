"""Endgames: the racks can be deduced, and one line of play wins the hand or saves it.

The search runs on the engine itself, to the end of the hand, since the computer players' search
knows only the scores, and a hand can be won without scoring.
"""

from enum import IntEnum
from typing import NamedTuple

from ..bots.choices import choices
from ..bots.compact.deductions import backs, known_racks
from ..bots.compact.masks import masks_for
from ..coach.reasons import Continuation, Example, Reason
from ..engine import Action, Event, Match, Move, Player, Tile, View
from ..jobs import checkpoint
from ..play.scene import Phase, Scene

_HAND = 10_000
"""More than any hand's points, so that winning the hand comes before the size of the win."""


class HandOutcome(IntEnum):
    LOST = -1
    SAVED = 0
    """Blocked, and won by nobody."""
    WON = 1


class DeducedRack(NamedTuple):
    seat: int
    tiles: tuple[Tile, ...]
    passed_on: tuple[int, ...]
    """The numbers that rule out every other tile still unplaced. Empty if there is no other."""


def deduce_racks(view: View) -> list[DeducedRack] | None:
    """Every other rack, in the order they can be worked out. None if one stays in doubt."""
    if not (known := known_racks(view)):
        return None
    masks, racks = masks_for(view.rules), []
    newest = {seat: rack[-1] for seat, rack in enumerate(backs(view)) if rack and seat != view.seat}
    unplaced = masks.of(view.unseen)
    while newest:
        # Next comes a seat that can hold nothing else of what is left.
        seat = min(newest, key=lambda seat: newest[seat].may_be & unplaced != known[seat])
        telling = [n for n in sorted(newest.pop(seat).lacks) if masks.suits[n] & unplaced]
        tiles = sorted(masks.tiles_in(known[seat]), reverse=True)
        racks.append(DeducedRack(seat, tuple(tiles), tuple(telling)))
        unplaced ^= known[seat]
    return racks


def outcomes(match: Match) -> dict[Move, HandOutcome]:
    """What each choice brings the side to move, when everybody then plays their best."""
    return {move: _outcome(worth) for move, worth in worths(match).items()}


def worths(match: Match) -> dict[Move, int]:
    """The same choices by outcome, and within an outcome by the lead in points."""
    assert match.turn is not None
    side = match.rules.side_of(match.turn)
    moves = choices(match.view(match.turn))
    return {move: _worth(match.play(move)[0], side) for move in moves}


def best_move(match: Match) -> Move:
    by_move = worths(match)
    return max(by_move, key=by_move.__getitem__)


def _outcome(worth: int) -> HandOutcome:
    return HandOutcome(round(worth / _HAND))


def _worth(match: Match, side: int, floor: int = -2 * _HAND, ceiling: int = 2 * _HAND) -> int:
    """Alpha-beta, for two sides with nothing left to draw."""
    assert match.hand is not None
    if match.turn is None:
        winner = match.hand.result.winner if match.hand.result else match.winner
        won = 0 if winner is None else 1 if winner == side else -1
        return won * _HAND + match.scores[side] - match.scores[1 - side]
    checkpoint()
    ours = match.rules.side_of(match.turn) == side
    for move in match.legal_moves():
        worth = _worth(match.play(move)[0], side, floor, ceiling)
        floor, ceiling = (max(floor, worth), ceiling) if ours else (floor, min(ceiling, worth))
        if floor >= ceiling:
            break
    return floor if ours else ceiling


def _continuation(match: Match, first: Move) -> Continuation:
    """The rest of the hand at its best, after this move."""
    assert match.hand is not None
    boneyard, moves = match.hand.boneyard, [first]
    while (match := match.play(moves[-1])[0]).turn is not None:
        moves.append(best_move(match))
    return Continuation(tuple(move for move in moves if move is not Action.PASS), boneyard)


class EndgameStep(NamedTuple):
    """One move, and the table after it."""

    events: tuple[Event, ...]
    scene: Scene


class WrongTurn(NamedTuple):
    view: View
    played: Move
    needed: Move
    example: Example
    """The rest of the hand after each of the two, `needed` first."""


class EndgameAttempt:
    """One try at an endgame. The match stays in here: a front end is given scenes."""

    def __init__(self, match: Match, players: tuple[Player, ...], goal: HandOutcome) -> None:
        assert match.turn is not None
        self._match = match
        self._players, self._seat, self.goal = players, match.turn, goal
        self.wrong_turn: WrongTurn | None = None
        self.solution: list[tuple[View, Move]] = []
        """Each move so far, with the table before it. After a wrong turn, the way that was open."""

    @property
    def over(self) -> bool:
        return self._match.turn is None

    @property
    def scene(self) -> Scene:
        match = self._match
        phase = Phase.PERSON if self._person_to_move else Phase.COMPUTER
        phase = Phase.WATCHING if self.over else phase
        return Scene(match.view(self._seat), self._players, phase, waiting_for=match.turn)

    @property
    def comparison(self) -> tuple[Scene, Reason] | None:
        """After a wrong turn, the table before it and the two moves to play out from there."""
        if not self.wrong_turn:
            return None
        view, played, needed, example = self.wrong_turn
        scene = Scene(view, self._players, Phase.PERSON, waiting_for=self._seat)
        return scene, Reason(needed, played, example=example)

    @property
    def _person_to_move(self) -> bool:
        match = self._match
        stuck = match.legal_moves() == [Action.PASS]
        return match.turn == self._seat and not stuck and not self.wrong_turn

    def play(self, move: Move) -> list[EndgameStep]:
        """The move and the replies to it. After a wrong one, the rest of the hand at its best."""
        before, side = self._match, self._match.rules.side_of(self._seat)
        if _outcome(_worth(before.play(move)[0], side)) < self.goal:
            assert before.hand is not None
            needed = best_move(before)
            both = _continuation(before, needed), _continuation(before, move)
            example = Example(before.hand.racks, both, deduced=True)
            self.wrong_turn = WrongTurn(before.view(self._seat), move, needed, example)
            while before.turn is not None:
                self.solution.append((before.view(None), best := best_move(before)))
                before, _ = before.play(best)
        steps = [self._step(move)]
        while not self.over and not self._person_to_move:
            steps.append(self._step(best_move(self._match)))
        return steps

    def _step(self, move: Move) -> EndgameStep:
        if not self.wrong_turn:
            self.solution.append((self._match.view(None), move))
        self._match, events = self._match.play(move)
        return EndgameStep(events, self.scene)
