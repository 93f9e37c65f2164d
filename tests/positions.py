"""Readable positions: racks and moves are written as a player would write them."""

import random
from dataclasses import replace

import pytest

from dominoes_tui.engine import (
    Action,
    Deal,
    IllegalMoveError,
    Level,
    Match,
    Play,
    Played,
    Player,
    Rules,
    RulesError,
    Tile,
    parse_move,
)
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.engine.tiles import SETS
from dominoes_tui.records import Record

NAMES = ("Ann", "Bo", "Cy", "Di")


def tiles(text):
    return tuple(map(Tile.parse, text.split()))


def moves(text):
    return [parse_move(move) for move in text.split(",") if move]


def deal_of(*racks, draws="", leader=0, highest=6):
    """The boneyard starts with `draws`; the rest of the set follows, lightest number first."""
    named = tiles(" ".join([*racks, draws]))
    rest = tuple(tile for tile in SETS[highest] if tile not in named)
    return Deal(tuple(map(tiles, racks)), tiles(draws) + rest, leader)


def recorded(game, *racks, play="", draws="", leader=0, bots=(), **house):
    """A one-hand record. Unless `house` says otherwise, the leader may lead any tile."""
    house = {"hand_size": len(tiles(racks[0])), "first_lead": "lot", **house}
    players = [
        Player(NAMES[seat], Level.CASUAL if seat in bots else None) for seat in range(len(racks))
    ]
    record = Record.start(Rules.of(game, len(racks), house), players, seed=1)
    record = record.with_deal(deal_of(*racks, draws=draws, leader=leader, highest=record.rules.set))
    for move in moves(play):
        record = record.with_move(move)
    return record


def position(game, *racks, play="", scores=None, **more):
    """The match after dealing these racks, with `scores` on the sheet, and making these moves."""
    match = recorded(game, *racks, **more).match()
    return after(replace(match, scores=scores or match.scores), play)


def after(match, play):
    for move in moves(play):
        match, _ = match.play(move)
    return match


def events_of(match, move):
    return list(match.play(parse_move(move))[1])


def legal(match):
    return {str(move) for move in match.legal_moves()}


def counts(match):
    return [event.count for event in match.hand.log if isinstance(event, Played)]


def assert_refused(match, move, rule):
    """The move is refused in words that name the rule, and the match is as it was."""
    before = repr(match)
    with pytest.raises(IllegalMoveError, match=rule):
        match.play(parse_move(move))
    assert repr(match) == before


def random_rules(chance, among=RULE_VALUES):
    """Any game for any table, with every house rule that it accepts chosen at random."""
    game, seats = chance.choice(list(GAMES)), chance.choice((2, 3, 4, 4))
    house = {"target": chance.choice((1, 3, 31, 61, 150))}
    for key, values in among.items():
        wider = {key: chance.choice(values), **house}
        try:
            Rules.of(game, seats, wider)
        except RulesError:
            continue
        house = wider
    return Rules.of(game, seats, house)


def random_move(match, chance):
    """A legal move, under the claim rule with a right call, a wrong one or none."""
    move = chance.choice(match.legal_moves())
    if move is Action.DRAW:  # Drawing at every chance would make all any-time hands alike.
        move = chance.choice(match.legal_moves())
    if isinstance(move, Play) and match.rules.claim:
        right = match.view(match.turn).points(move)
        return replace(move, call=chance.choice((None, right, right + 5)))
    return move


def random_record(seed, rules=None, most_hands=4):
    """A match of random moves, played to its end or to the end of `most_hands`."""
    chance = random.Random(seed)
    rules = rules or random_rules(chance)
    record = Record.start(rules, [Player(name) for name in NAMES[: rules.seats]], seed)
    match = Match.start(rules)
    while match.winner is None and len(record.hands) < most_hands:
        deal = match.shuffle(seed)
        record, (match, _) = record.with_deal(deal), match.deal(deal)
        while (
            match.turn is not None
            or match.last_call
            or (match.challenger is not None and chance.random() < 0.5)
        ):
            assert len(record.hands[-1].moves) < 400, "the hand does not end"
            move = random_move(match, chance)
            record, (match, _) = record.with_move(move), match.play(move)
    return record
