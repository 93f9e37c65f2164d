"""The game-state model: a match, who is looking at it, its saving and its subscribers."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from .engine import Action, Event, IllegalMoveError, Level, Match, Move, Play, View
from .records import Record
from .records.files import why
from .records.sheet import Sheet
from .records.store import MatchFile


class Phase(Enum):
    """What the table is waiting for."""

    HAND_OVER = auto()
    """The next person to ask for their rack."""
    PERSON = auto()
    COMPUTER = auto()
    LAST_CALL = auto()
    """A person to call Muggins on the tile that ended the hand, or let it go."""
    HAND_ENDED = auto()
    MATCH_ENDED = auto()


class _Earlier(NamedTuple):
    record: Record
    match: Match


class Session:
    """One match being played. A rack leaves here only in the view of the seat it is shown to."""

    def __init__(self, record: Record, file: MatchFile | None = None) -> None:
        self.record = record
        self.file = file
        self.sheet = Sheet.of(record)
        self.save_problem: str | None = None
        self._match = record.match()
        self._subscribers: list[Callable[[tuple[Event, ...]], None]] = []
        self._before_last_turn: _Earlier | None = None
        self._let_go = self._closed = False
        people = [seat for seat, player in enumerate(record.players) if not player.bot]
        self.alone = people[0] if len(people) == 1 else None
        """The only person's seat, when all the others are computer players."""
        self._looking = self.alone
        if not record.hands:
            self.next_hand()
        elif self._match.winner is None:
            self._settle(())

    def subscribe(self, subscriber: Callable[[tuple[Event, ...]], None]) -> None:
        """Call back after every change, with its events; covering a rack has none."""
        self._subscribers.append(subscriber)

    @property
    def view(self) -> View:
        """What may be on the screen now."""
        return self._match.view(self._looking)

    @property
    def to_move(self) -> int | None:
        """The seat the table is waiting for, a last call of Muggins included."""
        if self._match.turn is None and not self._let_go:
            return self._match.challenger
        return self._match.turn

    @property
    def phase(self) -> Phase:
        seat = self.to_move
        if seat is None:
            return Phase.HAND_ENDED if self._match.winner is None else Phase.MATCH_ENDED
        if self.record.players[seat].bot:
            return Phase.COMPUTER
        if self._match.turn is None:
            return Phase.LAST_CALL
        return Phase.PERSON if self._looking == seat else Phase.HAND_OVER

    @property
    def finished_hand(self) -> Match | None:
        """The whole truth, but only once nothing in it is secret."""
        return self._match if self._match.turn is None else None

    def computer_to_move(self) -> tuple[View, Level]:
        """All that the computer player to move is told."""
        seat = self.to_move
        level = None if seat is None else self.record.players[seat].bot
        if level is None:
            raise IllegalMoveError("it is not a computer player's turn")
        return self._match.view(seat), level

    def show_rack(self) -> None:
        if self.phase is Phase.HAND_OVER:
            self._looking = self.to_move
            if self.alone is None:
                self._before_last_turn = None
            self._publish(())

    def cover_rack(self) -> None:
        self._looking = None
        self._publish(())

    def play(self, move: Move) -> None:
        """Make a move for the seat to move, then any passes that follow from it."""
        if self.phase is Phase.HAND_OVER:
            raise IllegalMoveError("show your tiles first")
        if self._let_go:
            raise IllegalMoveError("the hand is over")
        earlier, by_person = _Earlier(self.record, self._match), self.phase is not Phase.COMPUTER
        events = self._move(move)
        if by_person or self.alone is None:
            # Taking back a call would let a player try one number after another.
            mislaid = by_person and isinstance(move, Play) and move.call is None
            self._before_last_turn = earlier if mislaid else None
        self._settle(events)

    def let_go(self) -> None:
        """Pass up the call of Muggins on the tile that ended the hand."""
        self._let_go = self._match.turn is None
        self._publish(())

    @property
    def can_take_back(self) -> bool:
        return self._before_last_turn is not None and self._match.turn is not None

    def take_back(self) -> None:
        """Undo a person's last tile; against the computer, its answers too."""
        if self._before_last_turn is None or not self.can_take_back:
            raise IllegalMoveError("a tile can be taken back only until something else happens")
        record, self._match = self._before_last_turn
        self.record = replace(record, assisted=record.assisted or self.alone is not None)
        self.sheet = Sheet.of(self.record)
        self._before_last_turn = None
        self._looking = self.alone
        self._settle(())

    def next_hand(self) -> None:
        deal = self._match.shuffle(self.record.seed)
        self._match, events = self._match.deal(deal)
        self.record = self.record.with_deal(deal)
        self.sheet.enter(events)
        self._before_last_turn, self._let_go, self._looking = None, False, self.alone
        self._settle(events)

    def close(self) -> None:
        """Try once more to save if the last try failed, and free the file for other games."""
        if self.save_problem:
            self._save()
        if self.file:
            self.file.close()
        self._closed = True
        self._subscribers.clear()

    def _move(self, move: Move) -> tuple[Event, ...]:
        self._match, events = self._match.play(move)
        self.record = self.record.with_move(move)
        self.sheet.enter(events)
        if self.alone is None and not (move is Action.DRAW or move is Action.MUGGINS):
            self._looking = None
        return events

    def _settle(self, events: tuple[Event, ...]) -> None:
        # A computer player makes its own pass, at a pace one can follow.
        while self.phase is not Phase.COMPUTER and self._match.legal_moves() == [Action.PASS]:
            events += self._move(Action.PASS)
            if self.alone is None:
                self._before_last_turn = None
        self._save()
        self._publish(events)

    def _save(self) -> None:
        if self._closed:
            return
        try:
            if self.file:
                self.file.save(self.record)
            self.save_problem = None
        except OSError as error:
            self.save_problem = why(error)

    def _publish(self, events: tuple[Event, ...]) -> None:
        for subscriber in self._subscribers:
            subscriber(events)
