"""The daily deal: one hand against the expert, the same for everybody on a date."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from ..engine import Deal, IllegalMoveError, Level, Play, Player, Rules, Tile
from ..engine.players import name_key
from ..jobs import checkpoint
from ..language import tr
from ..play.driver import decide
from ..play.replay import Replay
from ..play.session import Session
from ..records import Record, RecordError, load_record
from ..records.files import about, data_folder
from ..records.people import numbered_name, person_key
from ..records.store import MatchFile

RULES = Rules.of("all-fives")


def deal_for(day: date) -> Deal:
    """Everybody's deal, in every release: the set in the order of a hash of the date and tile."""
    tiles = sorted(RULES.tiles, key=lambda tile: sha256(f"daily {day} {tile}".encode()).digest())
    deal = Deal((tuple(tiles[:7]), tuple(tiles[7:14])), tuple(tiles[14:]), leader=0)
    return replace(deal, leader=deal.highest()[0])


def daily_path(day: date) -> Path:
    return data_folder() / "daily" / f"{day}.json"


class DailyHand(NamedTuple):
    """What one player made of the person's seat."""

    replay: Replay
    ours: int
    theirs: int
    laid: tuple[tuple[Tile, int], ...]
    """Each tile that the seat laid, and its points."""

    @staticmethod
    def of(record: Record) -> "DailyHand":
        replay = Replay(record)
        ours, theirs = replay.scene_at(replay.last_place).view.scores
        laid = (
            (move.tile, view.points(move))
            for view, move in replay.finished_moves()
            if view.seat == 0 and isinstance(move, Play)
        )
        return DailyHand(replay, ours, theirs, tuple(laid))

    @property
    def lead(self) -> int:
        return self.ours - self.theirs


class DailyResult(NamedTuple):
    day: date
    own: DailyHand
    expert: DailyHand
    verdicts: tuple[str, ...]
    """The coach's verdict on each of the person's decisions."""
    cost: int
    """The points of lead that those decisions gave up on average, judged without hindsight."""
    assisted: bool
    streak: int
    """The days in a row, up to this one, whose deal has been played out."""

    @property
    def best_found(self) -> int:
        """The decisions in which the move was as good as the best."""
        return self.verdicts.count("best")

    @property
    def gap(self) -> int:
        """The person's lead less the expert's."""
        return self.own.lead - self.expert.lead

    @property
    def luck(self) -> int:
        """The part of the gap that the choices do not explain."""
        return self.gap + self.cost

    @property
    def luck_decided(self) -> bool:
        """Always so for a lead above the expert's, as no choice costs less than nothing."""
        return abs(self.luck) > self.cost


class Daily(Session):
    """A session of one hand. Its record is kept apart, so it is never among the matches."""

    one_hand = True

    def __init__(self, day: date, name: str) -> None:
        """Take up this day's hand where it was left, or else deal it."""
        self.day, path = day, daily_path(day)
        self.compared: DailyResult | None = None
        """The result, once it has been worked out."""
        if os.path.lexists(path):
            file, record = MatchFile.open(path, path.parent)
            if not _is_daily(record, day):
                file.close()
                raise RecordError(about(path, tr("it is not the daily deal of {day}", day=day)))
        else:
            file, record = MatchFile(path), _dealt(day, _person(name))
        super().__init__(record, file)

    def next_hand(self) -> None:
        raise IllegalMoveError(tr("the daily deal is one hand"))

    def result(self) -> DailyResult:
        """Slow: the expert plays the hand, and the coach grades it."""
        from ..coach.grading import grade  # The table can open before the coach is needed.

        if self._match.turn is not None:
            raise IllegalMoveError(tr("the hand is not over"))
        if self.compared is None:
            own = DailyHand.of(self._record)
            moves = own.replay.finished_moves()
            grades = [grade(view, move) for view, move in moves if view.seat == 0]
            self.compared = DailyResult(
                self.day,
                own,
                DailyHand.of(_as_the_expert_plays(self.day)),
                tuple(each.verdict for each in grades if each),
                round(sum(each.cost for each in grades if each)),
                self._record.assisted,
                streak_on(self.day, lambda day: day == self.day or bool(_player_of(day))),
            )
        return self.compared


def days_played(name: str) -> set[date]:
    """The dates whose deal this person has played out."""
    days = set()
    with suppress(OSError):
        for path in daily_path(date.min).parent.glob("*.json"):
            with suppress(ValueError):
                days.add(date.fromisoformat(path.stem))
    key = person_key(_person(name).name)
    return {day for day in days if person_key(_player_of(day) or "") == key}


def streak_on(day: date, played_out: Callable[[date], bool]) -> int:
    """The days in a row up to this one. A deal still to be played that day does not break it."""
    return played_out(day) + len(list(takewhile(played_out, _days_before(day))))


def _player_of(day: date) -> str | None:
    """The name of whoever has played this day's deal out."""
    checkpoint()
    with suppress(RecordError):
        record = load_record(daily_path(day))
        if _is_daily(record, day) and record.match().turn is None:
            return record.players[0].name
    return None


def _opponent() -> Player:
    # Translators: the name of the computer player whom you face in the daily deal.
    return Player(tr("Expert"), Level.EXPERT)


def _person(name: str) -> Player:
    return Player(numbered_name(1) if name_key(name) == name_key(_opponent().name) else name)


def _is_daily(record: Record, day: date) -> bool:
    return (
        record.rules == RULES
        and [player.bot for player in record.players] == [None, Level.EXPERT]
        and [hand.deal for hand in record.hands] == [deal_for(day)]
    )


def _days_before(day: date) -> Iterator[date]:
    with suppress(OverflowError):  # The calendar has a first day.
        yield from (day - timedelta(back) for back in count(1))


def _as_the_expert_plays(day: date) -> Record:
    # Translators: the name of the computer player who plays your daily deal in your place.
    record = _dealt(day, Player(tr("Stand-in"), Level.EXPERT))
    match = record.match()
    while match.turn is not None:
        move = decide(match.view(match.turn), Level.EXPERT)
        assert move is not None
        record, (match, _) = record.with_move(move), match.play(move)
    return record


def _dealt(day: date, player: Player) -> Record:
    return Record.start(RULES, [player, _opponent()], seed=0).with_deal(deal_for(day))
