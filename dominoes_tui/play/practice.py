"""The rest of a hand, played on from any position against the computer."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine import DominoesError, Event, Level, Match, Move, Player
from ..language import tr
from ..records import Record
from .replay import Replay
from .scene import Scene
from .session import Session


class Practice(Session):
    """The person takes the seat to move. Nothing is saved, counted or rated."""

    one_hand = True

    def __init__(
        self,
        start: Match,
        players: Sequence[Player],
        really: Scene | None = None,
        *,
        imagined: bool = False,
    ) -> None:
        self._start, self._players = start, players
        self.first = start.view(start.turn)
        self.really = really
        """How the hand really ended, if that is known."""
        self.imagined = imagined
        """Whether the hidden tiles are only a guess."""
        seated = tuple(
            replace(player, bot=None if seat == start.turn else player.bot or Level.EXPERT)
            for seat, player in enumerate(players)
        )
        super().__init__(Record(start.rules, seated, seed=0, assisted=True), start=start)

    @staticmethod
    def at(replay: Replay, place: int) -> "Practice":
        """From this place in a finished hand. At its very end, that is from its last turn."""
        if not replay.is_finished_at(place):
            raise DominoesError(tr("this hand is still being played"))
        hand = replay.scene_at(place).view.hand
        dealt, (_, steps) = replay.deals[hand - 1], replay.finished_hand(hand)
        *_, start = (it.match for it in steps[: place - dealt + 1] if it.match.turn is not None)
        return Practice(start, replay.players, replay.scene_at(dealt + len(steps) - 1))

    def again(self) -> "Practice":
        """Another try, with the same tiles."""
        return Practice(self._start, self._players, self.really, imagined=self.imagined)

    @property
    def can_look_back(self) -> bool:
        return False

    def _write_down(self, move: Move, events: tuple[Event, ...]) -> None:
        """It has no record and no score sheet."""
