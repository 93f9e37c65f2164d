"""The hand that the lesson is played on."""

from ..engine import Dealt, Event, Match, Move, Player, Rules, Tile
from ..engine.hand import Hand
from ..engine.line import Line
from .scene import FaceUp, Phase, Scene

_PLAYERS = (Player("You"), Player("Coach"))
_TILES = ("2-1 4-4 5-2 6-4 5-5", "6-2 6-3 3-0 4-2 5-4 6-6 5-0 3-2", "4-1")


class PracticeHand:
    """Only the tiles the lesson needs are dealt, so the boneyard runs out in time for a pass."""

    def __init__(self) -> None:
        rules = Rules.of("all-fives", 2, {"first_lead": "lot", "target": 50})
        yours, coachs, boneyard = (tuple(map(Tile.parse, tiles.split())) for tiles in _TILES)
        log = (Dealt(1, leader=1, highest=False),)
        hand = Hand(rules, (yours, coachs), boneyard, Line(rules), 1, 1, must_lead=None, log=log)
        self._match = Match(rules, (0, 0), 1, hand)

    @property
    def scene(self) -> Scene:
        match = self._match
        if match.turn is None:
            return Scene(match.view(0), _PLAYERS, Phase.HAND_ENDED, FaceUp.of(match))
        return Scene(match.view(0), _PLAYERS, Phase.COMPUTER if match.turn else Phase.PERSON)

    def check(self, move: Move) -> None:
        self._match.play(move)

    def play(self, move: Move) -> tuple[Event, ...]:
        self._match, events = self._match.play(move)
        return events

    def coach_lays(self, written: str) -> tuple[Event, ...]:
        """The number written first is the one that joins the line."""
        line, joins = self._match.view(1).line, int(written[0])
        plays = line.plays_for(Tile.parse(written))
        return self.play(next(play for play in plays if line.after(play).laid[-1].inner == joins))
