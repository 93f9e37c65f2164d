"""Learn to play: short parts, each a few tiles on the real table with questions to answer.

What is said at each question is in words/lesson.py, in the same order.
"""

from typing import NamedTuple

from ..engine import Dealt, Event, Match, Move, Play, Player, Rules, Tile, parse_move
from ..engine.hand import Hand
from ..engine.line import Line
from ..language import tr
from .names import COMPUTER_NAMES
from .scene import Phase, Scene, racks_of


class Script(NamedTuple):
    """Only the tiles a part needs are dealt, so the boneyard can run out in time for a pass."""

    game: str
    yours: str
    theirs: str
    moves: str
    """As in a record. The learner must find each move that is marked with a question mark."""
    boneyard: str = ""
    spinner: bool = False
    leader: int = 1
    others: tuple[str, ...] = ()
    """With partners, the third and fourth racks. The coach sits third, across from the learner."""


SCRIPTS = {
    "matching": Script(
        "block",
        yours="2-1 5-3 4-0",
        theirs="6-2 6-3 5-4 6-6",
        moves="6-2, 2-1 right?, 6-3 left, 5-3 left?, 5-4 left, 4-0 left?",
    ),
    "doubles": Script(
        "block",
        yours="3-3 5-5 5-3",
        theirs="4-3 5-4 5-0 2-1",
        moves="4-3, 3-3 right?, 5-4 left, 5-3 right?, 5-0 left, 5-5 right?",
    ),
    "drawing": Script(
        "draw",
        yours="4-2 3-0",
        theirs="6-1 6-4 6-5 2-2",
        boneyard="5-5 4-1",
        moves="6-1, draw?, draw?, 4-1 right?, 6-4 right, pass, 6-5 left, 5-5 left?",
    ),
    "pips": Script(
        "block", yours="6-5 2-0 1-0", theirs="5-2 3-2", moves="5-2, 6-5 left?, 3-2 right"
    ),
    "blocking": Script(
        "block",
        yours="5-4 4-4 5-1",
        theirs="1-0 2-1 3-3",
        moves="5-4, pass, 4-4 right?, pass, 5-1 left?",
        leader=0,
    ),
    "fives": Script(
        "all-fives",
        yours="4-2 2-1 5-4 3-0 5-5",
        theirs="6-2 6-0 0-0 1-1 3-3",
        moves="6-2, 4-2 right?, 6-0 left, 5-4 right?, 0-0 left, 5-5 right?",
    ),
    "spinner": Script(
        "all-fives",
        yours="4-2 5-4 6-2",
        theirs="4-4 4-3 1-1",
        moves="4-4, 4-2 right?, 4-3 left, 5-4 up?",
        spinner=True,
    ),
    "partners": Script(
        "block",
        yours="5-1 4-3 2-0",
        theirs="6-6 6-1 2-2",
        others=("5-5 5-3 5-0", "5-4 6-4 1-1"),
        moves="5-5, 5-4 right, 4-3 right?, pass, 5-3 right",
        leader=2,
    ),
}
PARTS = tuple(SCRIPTS)


class Lesson:
    """One part of the lesson being played, from its first question to its last."""

    def __init__(self, part: str = PARTS[0]) -> None:
        self.part, script = part, SCRIPTS[part]
        self.answered = 0
        self._to_come = script.moves.split(", ")
        *racks, boneyard = (
            tuple(map(Tile.parse, tiles.split()))
            for tiles in (script.yours, script.theirs, *script.others, script.boneyard)
        )
        house = {"first_lead": "lot", "spinner": script.spinner, "teams": bool(script.others)}
        rules = Rules.of(script.game, len(racks), house)
        seat, log = script.leader, (Dealt(1, script.leader, highest=False),)
        hand = Hand(rules, (*racks,), boneyard, Line(rules), seat, seat, None, log=log)
        self._match = Match(rules, (0, 0), 1, hand)
        self._play_on()

    @property
    def finished(self) -> bool:
        return not self._to_come

    @property
    def enough_for_a_child(self) -> bool:
        """Matching has just been taught, and the child's game needs no more."""
        return self.finished and self.part == "matching"

    @property
    def scene(self) -> Scene:
        view, names = self._match.view(0), [tr("You"), tr("Coach")]
        if view.rules.teams:
            names = [names[0], COMPUTER_NAMES[0], names[1], COMPUTER_NAMES[1]]
        players = tuple(map(Player, names))
        if view.turn is None:
            return Scene(view, players, Phase.HAND_ENDED, racks_of(self._match), one_hand=True)
        phase = Phase.WATCHING if self.finished else Phase.PERSON
        return Scene(view, players, phase, one_hand=True, asks_what_fits=True)

    def is_right(self, move: Move) -> bool:
        """Raises IllegalMoveError for a move that the rules refuse."""
        self._match.play(move)
        right, view = self._next_move(), self._match.view(0)
        if isinstance(move, Play) and isinstance(right, Play):
            return move.tile == right.tile and view.outcome(move) == view.outcome(right)
        return move == right

    def answer(self, move: Move) -> tuple[Event, ...]:
        """Make a right move, and the others up to the next question."""
        self.answered += 1
        return self._play(move) + self._play_on()

    def _next_move(self) -> Move:
        return parse_move(self._to_come[0].removesuffix("?"))

    def _play(self, move: Move) -> tuple[Event, ...]:
        del self._to_come[0]
        self._match, events = self._match.play(move)
        return events

    def _play_on(self) -> tuple[Event, ...]:
        events: tuple[Event, ...] = ()
        while self._to_come and not self._to_come[0].endswith("?"):
            move = self._next_move()
            # The learner may have used the other of two ends that came to the same.
            if isinstance(move, Play) and move not in self._match.legal_moves():
                move = self._match.view(1).line.plays_for(move.tile)[0]
            events += self._play(move)
        return events
