"""A position: one hand as one seat knows it, and its file. docs/records.md describes it."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from ..engine import Action, DominoesError, Move, Player, Rules, Tile, parse_move
from ..engine.errors import quoted
from ..engine.scoring import match_winner
from ..language import tr
from .files import data_folder, decode, read_limited, write_atomically
from .format import FORMAT, StoredPlayer, is_position, pack_rules, unpack_table
from .record import RecordError
from .store import new_file_name

KnownMove = Move | Tile
"""A tile stands for the seat's own draw of it."""

_OPTIONAL = "moves", "scores", "hand"
_MOST_MOVES, _MOST_HANDS = 500, 100_000


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    players: tuple[Player, ...]
    seat: int
    leader: int
    scores: tuple[int, ...]
    """By side, before the hand."""
    hand: int = 1
    rack: tuple[Tile, ...] = ()
    """As dealt."""
    moves: tuple[KnownMove, ...] = ()

    def __post_init__(self) -> None:
        rules, last = self.rules, self.rules.seats - 1
        if self.seat not in range(rules.seats):
            raise RecordError(tr("the seat must be from 0 to {last}", last=last))
        if self.leader not in range(rules.seats):
            raise RecordError(tr("the leader must be a seat from 0 to {last}", last=last))
        if not 1 <= self.hand <= _MOST_HANDS:
            raise RecordError(tr("the hand must be from 1 to {last}", last=_MOST_HANDS))
        if len(self.scores) != rules.sides or min(self.scores) < 0:
            raise RecordError(tr("give {n} scores of 0 or more, one for each side", n=rules.sides))
        most = 10 * rules.target if rules.finish_hand else rules.target - 1  # A tie plays on.
        if max(self.scores) > most or match_winner(rules, self.scores, True) is not None:
            raise RecordError(tr("the scores must be below the target, {n}", n=rules.target))


class _Hand(msgspec.Struct, omit_defaults=True):
    seat: int
    rack: list[str]
    leader: int
    moves: list[str] = []
    scores: list[int] | None = None
    hand: int = 1


class _Stored(msgspec.Struct):
    format: int
    rules: dict[str, Any]
    players: list[StoredPlayer]
    position: _Hand


def parse_position(data: bytes) -> Position:
    """Its rack and moves are only read. `coach.known` checks them."""
    if not is_position(data):
        raise RecordError(tr("it holds no position; to open a match, use dominoes replay"))
    stored = decode(data, _Stored)
    (rules, players), hand = unpack_table(stored.rules, stored.players), stored.position
    _check_keys(decode(data, dict[str, msgspec.Raw]))
    moves: list[KnownMove] = []
    for place, text in enumerate(hand.moves[:_MOST_MOVES], 1):  # No hand is so long.
        try:
            moves.append(_parse_move(text, rules))
        except DominoesError as error:
            raise RecordError(tr("move {place}: {error}", place=place, error=error)) from None
    rack = tuple(Tile.parse(tile, rules.set) for tile in hand.rack)
    scores = (0,) * rules.sides if hand.scores is None else tuple(hand.scores)
    return Position(rules, players, hand.seat, hand.leader, scores, hand.hand, rack, tuple(moves))


def _check_keys(file: dict[str, msgspec.Raw]) -> None:
    """Unknown keys are ignored, so a slip in one that is optional would change the hand unseen."""
    inner = decode(bytes(file["position"]), dict[str, msgspec.Raw]).keys() - _Hand.__struct_fields__
    for key in (*file, *inner):
        if meant := next(
            (it for it in _OPTIONAL if key.lower().rstrip("s") == it.rstrip("s")), None
        ):
            raise RecordError(
                tr(
                    '{key} would be ignored: write "{meant}", inside "position"',
                    key=quoted(key),
                    meant=meant,
                )
            )


def _parse_move(text: str, rules: Rules) -> KnownMove:
    action, _, tile = " ".join(text.lower().split()).partition(" ")
    if action == Action.DRAW and tile:
        return Tile.parse(tile, rules.set)
    return parse_move(text, rules.set)


def notation(move: KnownMove) -> str:
    return f"{Action.DRAW} {move}" if isinstance(move, Tile) else str(move)


def dump_position(position: Position) -> bytes:
    rack, moves = [*map(str, position.rack)], [*map(notation, position.moves)]
    hand = _Hand(position.seat, rack, position.leader, moves, [*position.scores], position.hand)
    players = [StoredPlayer(player.name, player.bot) for player in position.players]
    return msgspec.json.encode(_Stored(FORMAT, pack_rules(position.rules), players, hand)) + b"\n"


def positions_folder() -> Path:
    return data_folder() / "positions"


def latest_position() -> Path | None:
    with suppress(OSError):
        return max(positions_folder().glob("*.json"), key=os.path.getmtime, default=None)
    return None


class PositionFile:
    """Where a position is saved. A file that is not the game's own to change is left as it is."""

    def __init__(self, path: Path | None = None, data: bytes | None = None) -> None:
        self.path, self._data = path, data

    def save(self, position: Position) -> None:
        """Raises OSError."""
        data = dump_position(position)
        path = self.path if self.path and self._may_replace(self.path) else None
        path = path or positions_folder() / new_file_name()
        write_atomically(path, data)
        self.path, self._data = path, data

    def _may_replace(self, path: Path) -> bool:
        """Only in the game's folder, and if nothing else has changed it since."""
        with suppress(RecordError):
            ours = os.path.realpath(positions_folder()) == str(Path(os.path.realpath(path)).parent)
            return ours and read_limited(path) == self._data
        return False
