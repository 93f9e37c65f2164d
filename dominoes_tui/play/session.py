"""A match being played: who is looking at it, its saving and its subscribers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..engine import Action, Event, Match, Move, Play, Player, Rules, Tile
from ..engine.errors import Refusal
from ..records import Record
from ..records.files import TooLargeError, why
from ..records.history import saved_matches
from ..records.ledger import Ledger
from ..records.standings import series_between
from ..records.store import MatchFile, save_copy
from .driver import ComputerTurn, must_pass, next_to_act
from .rack import UNTOUCHED, RackOrder, Sort
from .replay import Replay
from .scene import Phase, Scene, open_racks, racks_of

Subscriber = Callable[[tuple[Event, ...]], None]


class _Earlier(NamedTuple):
    record: Record
    match: Match


class Session:
    """The record and the match stay in here. A front end is given `scene` and `sheet`."""

    one_hand = False
    """Whether play stops after one hand, which ends with a result of its own."""

    def __init__(
        self, record: Record, file: MatchFile | None = None, start: Match | None = None
    ) -> None:
        self._record, self._file = record, file
        self._match, self.sheet = start or Match.start(record.rules), Ledger(record.rules)
        for step in record.replay():
            self._match = step.match
            self.sheet.enter(step.events)
        self.save_problem: str | None = None
        """Why the last move is not on disk."""
        self.too_large = False
        """Whether the problem is the match's size, so that no other folder would take it."""
        self.copy: Path | None = None
        """Where `save_in` has kept the match."""
        self.warnings = record.warnings
        self._began_saving = False
        self._subscribers: list[Subscriber] = []
        self._before_last_turn: _Earlier | None = None
        self._closed = False
        self._warned_at: Match | None = None
        people = [seat for seat, player in enumerate(record.players) if not player.bot]
        self.alone = people[0] if len(people) == 1 else None
        """The only person's seat, when all the others are computer players."""
        self._looking = self.alone
        self._orders = dict.fromkeys(people, UNTOUCHED)
        if not self._match.hand:
            self.next_hand()
        elif self._match.winner is None:
            self._settle(())

    @staticmethod
    def start(
        rules: Rules,
        players: Sequence[Player],
        seed: int | None = None,
        *,
        for_a_child: bool = False,
    ) -> "Session":
        """A new match, saved in the data folder."""
        record = replace(Record.start(rules, players, seed), for_a_child=for_a_child)
        return Session(record, MatchFile())

    @staticmethod
    def resume(path: Path) -> "Session":
        file, record = MatchFile.open(path)
        try:
            return Session(record, file)
        except BaseException:  # A long record's replay may be cancelled.
            file.close()
            raise

    def rematch(self) -> "Session":
        record = self._record
        return Session.start(record.rules, record.players, for_a_child=record.for_a_child)

    def series(self) -> list[int]:
        """By side, the matches that these people have won against each other. It may be slow."""
        return series_between(self.scene.sides, saved_matches())

    def subscribe(self, subscriber: Subscriber) -> None:
        """Call back after every change, with its events; covering a rack has none."""
        self._subscribers.append(subscriber)

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def moved_from(self) -> Path | None:
        """Where the match was saved until another game took that file over."""
        return self._file.moved_from if self._file else None

    @property
    def lost(self) -> bool:
        """Whether the latest moves are neither in the match's file nor in a copy."""
        return self.save_problem is not None and self.copy is None

    @property
    def scene(self) -> Scene:
        """What may be shown now."""
        phase = self.phase
        ended = phase in (Phase.HAND_ENDED, Phase.MATCH_ENDED)
        return Scene(
            self._match.view(self._looking),
            self._record.players,
            phase,
            face_up=racks_of(self._match) if ended else None,
            can_take_back=self._before_last_turn is not None and self._match.turn is not None,
            waiting_for=self._waiting_for,
            order=UNTOUCHED if self._looking is None else self._orders[self._looking],
            open_racks=open_racks(self._match),
            for_a_child=self._record.for_a_child,
            one_hand=self.one_hand,
        )

    @property
    def phase(self) -> Phase:
        seat = self._waiting_for
        if seat is None:
            return Phase.HAND_ENDED if self._match.winner is None else Phase.MATCH_ENDED
        if self._record.players[seat].bot:
            return Phase.COMPUTER
        if self._match.turn is None:
            return Phase.LAST_CALL
        return Phase.PERSON if self._looking == seat else Phase.COVERED

    @property
    def can_look_back(self) -> bool:
        """Whether the sheet or a review may be opened. Either would answer a last call."""
        return self.phase is not Phase.LAST_CALL

    def replay(self) -> Replay:
        """The match so far, for the sheet or a review."""
        if not self.can_look_back:
            raise Refusal.LAST_CALL_OPEN.error()
        return Replay(self._record)

    def show_rack(self) -> None:
        if self.phase is Phase.COVERED:
            self._looking = self._waiting_for
            if self.alone is None:
                self._before_last_turn = None
            self._publish(())

    def cover_rack(self) -> None:
        if not self._record.rules.open_racks:
            self._looking = None
            self._publish(())

    def sort_rack(self, sort: Sort | None = None) -> Sort:
        """Sort the shown rack this way, or else the next way. Later deals are sorted so too."""
        seat = self._shown_seat()
        self._orders[seat] = RackOrder(sort or self._orders[seat].next_sort)
        self._publish(())
        return self._orders[seat].sort

    def move_tile(self, tile: Tile, place: int) -> None:
        """Stand a tile of the shown rack at a place in it, counted from 0."""
        seat = self._shown_seat()
        rack = self._match.view(seat).rack
        if tile not in rack:
            raise Refusal.NOT_IN_RACK.error(tile=tile)
        self._orders[seat] = self._orders[seat].with_moved(rack, tile, place)
        self._publish(())

    def play(self, move: Move) -> tuple[Tile, ...]:
        """Make a person's move, then any passes that follow from it.

        Returns the tile drawn, if any, since a pass may cover the rack before its owner sees it.
        """
        if self.phase is Phase.COVERED:
            raise Refusal.RACK_COVERED.error()
        if self.phase is Phase.COMPUTER:
            raise Refusal.COMPUTERS_TURN.error()
        if self.phase is Phase.HAND_ENDED:
            raise Refusal.HAND_OVER.error()
        earlier = _Earlier(self._record, self._match)
        events = self._move(move)
        drawn = self._match.view(self._looking).rack[-1:] if move is Action.DRAW else ()
        # Taking back a call would let a player try one number after another.
        mislaid = isinstance(move, Play) and move.call is None
        self._before_last_turn = earlier if mislaid else None
        self._settle(events)
        return drawn

    def draw_until_a_tile_fits(self) -> tuple[Tile, ...]:
        """Draw once, and again for as long as drawing is all that this person can do."""
        seat = self._waiting_for
        drawn = self.play(Action.DRAW)
        while self._waiting_for == seat and self._match.legal_moves() == [Action.DRAW]:
            drawn += self.play(Action.DRAW)
        return drawn

    def let_go(self) -> None:
        """Pass up the call of Muggins on the tile that ended the hand."""
        if self._match.last_call:  # The match itself waits for this, so it goes in the record.
            self._settle(self._move(Action.PASS))
        else:
            self._record = replace(self._record, let_go=self._match.turn is None)
            self._settle(())

    def computer_turn(self) -> ComputerTurn:
        seat = self._waiting_for
        level = None if seat is None else self._record.players[seat].bot
        if level is None:
            raise Refusal.PERSONS_TURN.error()
        make = partial(self._make_for_computer, self._match)
        return ComputerTurn(self._match.view(seat), level, make)

    def warn_of_hint(self) -> bool:
        """Whether to say, in place of a hint, that one would make the match unrated.

        Asking again in the same turn is consent.
        """
        record = self._record
        rated = not (record.assisted or record.rules.open_racks or self.one_hand)
        warned, self._warned_at = self._warned_at is self._match, self._match
        return rated and not warned

    def ask_for_hint(self) -> None:
        """Asking makes the match an assisted one."""
        if not self._record.assisted:
            self._record = replace(self._record, assisted=True)
            self._save()

    def take_back(self) -> None:
        """Undo a person's last tile; against the computer, its answers too."""
        if self._before_last_turn is None or self._match.turn is None:
            raise Refusal.NOTHING_TO_UNDO.error()
        record, self._match = self._before_last_turn
        self._record = replace(record, assisted=self._record.assisted or self.alone is not None)
        self.sheet = Ledger.of(self._record)
        self._before_last_turn = None
        self._looking = self.alone
        self._settle(())

    def next_hand(self) -> None:
        deal = self._match.shuffle(self._record.seed)
        self._match, events = self._match.deal(deal)
        self._record = self._record.with_deal(deal)
        self.sheet.enter(events)
        self._before_last_turn, self._looking = None, self.alone
        self._orders = {seat: RackOrder(order.sort) for seat, order in self._orders.items()}
        self._settle(events)

    def make_sure_saved(self) -> bool:
        """Look on the disk, and save again if the match is not there. Ask before leaving it."""
        if self._file and self._began_saving and not self._closed:
            if self._file.holds(self._record):
                self.save_problem = None
            else:
                self._save()
        return self.save_problem is None

    def save_in(self, folder: Path) -> Path:
        """Keep a copy outside the data folder. Raises OSError."""
        self.copy = save_copy(self._record, folder)
        return self.copy

    def close(self) -> None:
        """Free the file for other games. Afterwards `lost` is final."""
        self.make_sure_saved()
        if self._file:
            self._file.close()
        self._closed = True
        self._subscribers.clear()

    @property
    def _waiting_for(self) -> int | None:
        return next_to_act(self._match, self._record.let_go)

    def _shown_seat(self) -> int:
        if self._looking is None:
            raise Refusal.RACK_COVERED.error()
        return self._looking

    def _make_for_computer(self, thought_about: Match, move: Move | None) -> None:
        if thought_about is not self._match:  # A tile was taken back while it thought.
            return
        if move is None:
            self.let_go()
            return
        events = self._move(move)
        if self.alone is None:
            self._before_last_turn = None
        self._settle(events)

    def _move(self, move: Move) -> tuple[Event, ...]:
        self._match, events = self._match.play(move)
        self._write_down(move, events)
        if self.alone is None and move not in (Action.DRAW, Action.MUGGINS):
            self._looking = None
        return events

    def _write_down(self, move: Move, events: tuple[Event, ...]) -> None:
        self._record = self._record.with_move(move)
        self.sheet.enter(events)

    def _settle(self, events: tuple[Event, ...]) -> None:
        while must_pass(self._match, self._record.players):
            events += self._move(Action.PASS)
            if self.alone is None:
                self._before_last_turn = None
        if self._record.rules.open_racks and self._waiting_for in self._orders:
            self._looking = self._waiting_for  # With nothing to hide, there is no hand-over.
        self._save()
        self._publish(events)

    def _save(self) -> None:
        if self._closed:
            return
        self._began_saving = True
        try:
            if self._file:
                self._file.save(self._record)
            self.save_problem = None
        except OSError as error:
            self.save_problem, self.too_large = why(error), isinstance(error, TooLargeError)

    def _publish(self, events: tuple[Event, ...]) -> None:
        for subscriber in self._subscribers:
            subscriber(events)
