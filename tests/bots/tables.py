"""Positions for the computer players' tests: written out, or reached by random play."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from dominoes_tui.engine import (
    Action,
    Deal,
    Dealt,
    Drew,
    Match,
    Passed,
    Play,
    Played,
    Rules,
    RulesError,
    Tile,
    parse_move,
)
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.engine.tiles import lead_rank

NAMES = ("Ann", "Bo", "Cy", "Di")
# Each spinner chart takes a moment to build, so tests take one kind of game at a time.
KINDS = {
    "block": ("block", {}),
    "draw": ("draw", {}),
    "partners": ("block", {"teams": True}),
    "no-double-blank": ("draw", {"double_blank": False}),
    "double-nine-block": ("block", {"set": 9}),
    "double-nine-draw": ("draw", {"set": 9}),
    "fives-and-threes": ("fives-and-threes", {}),
    "no-spinner": ("all-fives", {"spinner": False}),
    "tips-at-once": ("sniff", {"tips_at_once": True}),
    "tips-count": ("all-fives", {"tips_count": True}),
    "both-tip-rules": ("sniff", {"tips_at_once": True, "tips_count": True}),
    "spinner": ("all-fives", {}),
}


def tiles(text):
    return tuple(map(Tile.parse, text.split()))


def position(game, racks, moves="", boneyard="", scores=None, **house):
    """Seat 0 leads from these racks, the boneyard starts as given, and `moves` are made."""
    held = tuple(map(tiles, racks))
    rules = Rules.of(game, len(racks), {"hand_size": len(held[0]), "first_lead": "lot", **house})
    named = {tile for rack in (*held, tiles(boneyard)) for tile in rack}
    rest = tuple(tile for tile in rules.tiles if tile not in named)
    match, _ = Match.start(rules).deal(Deal(held, tiles(boneyard) + rest, 0))
    for move in filter(None, moves.split(",")):
        match, _ = match.play(parse_move(move))
    return replace(match, scores=scores or match.scores)


def to_move(match):
    return match.view(match.turn)


_TRIED = {
    "target": (3, 7, 20, 45, 100, 300),
    "hand_size": (1, 3, 5, 6, 7, 7, 9, 13, 14),
    "reserve": (0, 1, 2),
    "extra_draws": (0, 1, 3),
    "teams": (False, True, True),
    "love": (False, True, True),
    "claim": (False, False, True),
    "early_hands": (False, False, True),
    "entry": (0, 10, 15),
}
_SET_BY_KIND = ("set", "double_blank", "spinner", "tips_at_once", "tips_count")
CHOICES = {
    key: _TRIED.get(key) or (values if len(values) < 6 else (values[0], values[len(values) // 9]))
    for key, values in RULE_VALUES.items()
    if key not in _SET_BY_KIND
}
"""Every house rule, so that a new one is tried without being listed here."""


def random_rules(kind, chance, seats=None, **fixed):
    """This kind of game with each house rule chosen at random, where the rules accept that."""
    game, house = KINDS[kind]
    seats = 4 if "teams" in house else seats or chance.choice((2, 2, 3, 4, 4))
    for key, values in CHOICES.items():
        wider = {key: fixed[key] if key in fixed else chance.choice(values)} | house
        with suppress(RulesError):
            Rules.of(game, seats, wider)
            house = wider
    return Rules.of(game, seats, house)


def random_move(match, chance):
    """Any legal move but Muggins. Under the claim rule, some points go uncalled."""
    move = chance.choice([move for move in match.legal_moves() if move is not Action.MUGGINS])
    if match.rules.claim and isinstance(move, Play) and chance.random() < 0.7:
        return replace(move, call=to_move(match).points(move))
    return move


def dealt(match, chance):
    """A random deal, half the time as if nobody had won the hand before."""
    match, _ = match.deal(match.shuffle(chance.getrandbits(32)))
    return replace(match, hand=replace(match.hand, after_tie=chance.random() < 0.5))


def random_hand(rules, chance):
    """Each position of one hand played at random, as long as somebody is to move."""
    match = dealt(Match.start(rules), chance)
    while match.turn is not None:
        yield match
        match, _ = match.play(random_move(match, chance))


def random_positions(kind, hands, **fixed):
    chance = Random(kind)
    for _ in range(hands):
        yield from random_hand(random_rules(kind, chance, **fixed), chance)


def with_hidden_tiles_moved(match, chance):
    hand = match.hand
    others = [seat for seat in range(match.rules.seats) if seat != hand.turn]
    hidden = [*hand.boneyard, *(tile for seat in others for tile in hand.racks[seat])]
    chance.shuffle(hidden)
    racks = tuple(
        tuple(hidden.pop() for _ in rack) if seat in others else rack
        for seat, rack in enumerate(hand.racks)
    )
    return replace(match, hand=replace(hand, racks=racks, boneyard=tuple(hidden)))


def could_be_held(view, seat, rack):
    """Whether some way of undoing this seat's plays and draws breaks no rule."""
    log = view.log
    highest = isinstance(log[0], Dealt) and log[0].highest and view.line.laid

    @cache
    def undo(at, held):
        event = log[at]
        if at == 0:
            return not highest or max(map(lead_rank, held)) <= lead_rank(view.line.laid[0].tile)
        if not isinstance(event, Played | Drew | Passed) or event.seat != seat:
            return undo(at - 1, held)
        if isinstance(event, Played):
            return undo(at - 1, held | {event.tile})
        fitting = {tile for tile in held if set(tile) & set(event.numbers)}
        if isinstance(event, Passed):
            return not fitting and undo(at - 1, held)
        forced = view.rules.drawing != "any-time"
        drawn = (tile for tile in held if not forced or fitting <= {tile})
        return any(undo(at - 1, held - {tile}) for tile in drawn)

    return undo(len(log) - 1, frozenset(rack))


def every_deal(view, seat=0, tiles=None):
    """By brute force: each way to fill the racks from `seat` on, with the boneyard last."""
    tiles = set(view.unseen) if tiles is None else tiles
    if seat == view.rules.seats:
        yield (tiles,)
        return
    for rack in combinations(tiles, 0 if seat == view.seat else view.rack_sizes[seat]):
        if seat == view.seat or could_be_held(view, seat, rack):
            for rest in every_deal(view, seat + 1, tiles - set(rack)):
                yield (rack, *rest)
