"""Records as JSON, format 1. docs/records.md describes it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from ..engine import Deal, DominoesError, Level, Move, Player, Rules, RulesError, Tile, parse_move
from ..engine.errors import quoted
from ..engine.players import seat_players
from ..engine.ways import find_way
from ..jobs import counted
from ..language import tr
from .files import about, check_format, decode, read_limited
from .record import MANY_HANDS, Record, RecordedHand, RecordError, bad_deal
from .values import as_choice

FORMAT = 1


class _Version(msgspec.Struct):
    format: int
    hands: msgspec.Raw = msgspec.Raw()
    position: msgspec.Raw = msgspec.Raw()


class _Keys(msgspec.Struct):
    players: list[dict[str, msgspec.Raw]]


class StoredPlayer(msgspec.Struct, omit_defaults=True):
    name: str
    bot: str | None = None


class _Hand(msgspec.Struct):
    deal: list[list[str]]
    boneyard: list[str]
    leader: int
    moves: list[str]


class _Record(msgspec.Struct, omit_defaults=True):
    format: int
    rules: dict[str, Any]
    seed: int
    players: list[StoredPlayer]
    hands: list[_Hand]
    assisted: bool = False
    child: bool | None = None
    let_go: bool = False


def load_record(path: Path | str) -> Record:
    """Read and check a record file. Errors name the file."""
    try:
        return parse_record(read_limited(Path(path)))
    except DominoesError as error:
        raise RecordError(about(path, error)) from None


def parse_record(data: bytes) -> Record:
    """Read a record and check it by replaying every move."""
    record = parse_unchecked(data)
    record.match()
    return record


def parse_unchecked(data: bytes) -> Record:
    """For a caller that replays the record anyway, which is what checks its deals and moves."""
    if is_position(data):
        raise RecordError(tr("it is a position, not a match: open it with dominoes analyse"))
    stored = decode(data, _Record)
    try:
        return replace(_unpack(stored), warnings=_misspelt_bots(stored, decode(data, _Keys)))
    except DominoesError as error:
        raise RecordError(str(error)) from None


def is_position(data: bytes) -> bool:
    """Whether a file holds a position, and not a record. Refuses a format that is not this one."""
    # The version is read alone, because a newer format may have any shape.
    file = decode(data, _Version)
    check_format(file.format, FORMAT)
    return bool(file.position and not file.hands)


def dump_record(record: Record) -> bytes:
    """The record as one line of UTF-8 JSON."""
    stored = _Record(
        FORMAT,
        pack_rules(record.rules),
        record.seed,
        [StoredPlayer(player.name, player.bot) for player in record.players],
        [*map(_pack_hand, record.hands)],
        record.assisted,
        None if record.for_a_child == _looks_like_a_childs(record.rules) else record.for_a_child,
        record.let_go,
    )
    return msgspec.json.encode(stored) + b"\n"


def _looks_like_a_childs(rules: Rules) -> bool:
    """What a record with no `child` is taken for. The first release wrote none."""
    return rules.game.name == "draw" and rules.open_racks and rules.hand_scores == "one"


def _pack_hand(hand: RecordedHand) -> _Hand:
    racks = [[*map(str, rack)] for rack in hand.deal.racks]
    return _Hand(racks, [*map(str, hand.deal.boneyard)], hand.deal.leader, [*map(str, hand.moves)])


def pack_rules(rules: Rules) -> dict[str, Any]:
    return {"game": rules.game.name, **rules.house_rules()}


def unpack_table(
    stored_rules: dict[str, Any], stored_players: list[StoredPlayer]
) -> tuple[Rules, tuple[Player, ...]]:
    house = dict(stored_rules)
    game = house.pop("game", None)
    if not isinstance(game, str):
        raise RulesError(tr("the rules must name a game"))
    way = find_way(game)
    if way.house:  # A way to play may be corrected, and a record's scores must never change.
        raise RulesError(
            tr(
                "{way} is a way to play: a record names its game, {game}, and its rules",
                way=way.name,
                game=way.game.name,
            )
        )
    house = {key: as_choice(it) if isinstance(it, str) else it for key, it in house.items()}
    rules = Rules.of(game, len(stored_players), house)
    players = [
        Player(player.name, None if player.bot is None else Level.parse(player.bot))
        for player in stored_players
    ]
    return rules, seat_players(players)


def _unpack(stored: _Record) -> Record:
    rules, players = unpack_table(stored.rules, stored.players)
    hands = tuple(
        _unpack_hand(number, hand, rules)
        for number, hand in enumerate(counted(stored.hands, tr("Reading hands"), MANY_HANDS), 1)
    )
    return replace(
        Record.start(rules, players, stored.seed),
        hands=hands,
        assisted=stored.assisted,
        for_a_child=_looks_like_a_childs(rules) if stored.child is None else stored.child,
        let_go=stored.let_go,
    )


def _misspelt_bots(stored: _Record, keys: _Keys) -> tuple[str, ...]:
    """Unknown keys are ignored, so a slip in `bot` would seat a person without a word."""
    levels = {f'"{level}"'.encode() for level in Level}
    return tuple(
        tr(
            '{name} is seated as a person: for a computer player write "bot", not {key}',
            name=quoted(player.name),
            key=quoted(key),
        )
        for player, written in zip(stored.players, keys.players, strict=True)
        if player.bot is None
        for key, value in written.items()
        if key not in StoredPlayer.__struct_fields__
        and ("bot" in key.lower() or bytes(value).lower() in levels)
    )


def _unpack_hand(number: int, hand: _Hand, rules: Rules) -> RecordedHand:
    moves: list[Move] = []
    deal = None
    try:
        *racks, boneyard = (
            tuple(Tile.parse(tile, rules.set) for tile in tiles)
            for tiles in (*hand.deal, hand.boneyard)
        )
        deal = Deal(tuple(racks), boneyard, hand.leader)
        for move in hand.moves:
            moves.append(parse_move(move, rules.set))
    except DominoesError as error:
        if deal is None:
            raise bad_deal(number, error) from None
        raise RecordError(
            tr("hand {hand}, move {place}: {error}", hand=number, place=len(moves) + 1, error=error)
        ) from None
    return RecordedHand(deal, tuple(moves))
