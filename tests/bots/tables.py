"""Positions for the computer players' tests: written out, or reached by random play."""

from dataclasses import replace
from random import Random

from dominoes_tui.engine import Action, Deal, Match, Play, Rules, Tile, parse_move
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.tiles import FULL_SET

NAMES = ("Ann", "Bo", "Cy", "Di")
# Each spinner chart takes a moment to build, so tests take one kind of game at a time.
KINDS = {
    "block": ("block", {}),
    "draw": ("draw", {}),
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
    dealt = tuple(map(tiles, racks))
    rules = Rules.of(game, len(racks), {"hand_size": len(dealt[0]), "first_lead": "lot", **house})
    named = {tile for rack in (*dealt, tiles(boneyard)) for tile in rack}
    rest = tuple(tile for tile in FULL_SET if tile not in named)
    match, _ = Match.start(rules).deal(Deal(dealt, tiles(boneyard) + rest, 0))
    for move in filter(None, moves.split(",")):
        match, _ = match.play(parse_move(move))
    return replace(match, scores=scores or match.scores)


def to_move(match):
    return match.view(match.turn)


def random_rules(kind, chance, seats=None, **fixed):
    game, shape = KINDS[kind]
    seats = seats or chance.choice((2, 2, 3, 4, 4))
    house = {
        "target": chance.choice((7, 20, 45, 100)),
        "hand_size": chance.choice((1, 3, 5, 6, 7, 28 // seats)),
        "first_lead": chance.choice(("highest", "lot")),
        "next_lead": chance.choice(("highest", "lot", "winner", "rotate")),
        "drawing": chance.choice(("never", "when-stuck", "any-time")),
        "reserve": chance.randrange(3),
        "round_to_five": chance.random() < 0.5,
        "subtract_own": chance.random() < 0.5,
        "teams": seats == 4 and chance.random() < 0.6,
        "claim": chance.random() < 0.3,
    } | fixed
    allowed = {key: value for key, value in house.items() if key not in GAMES[game].fixed}
    return Rules.of(game, seats, allowed | shape)


def random_move(match, chance):
    """Any legal move but Muggins. Under the claim rule, some points go uncalled."""
    move = chance.choice([move for move in match.legal_moves() if move is not Action.MUGGINS])
    if match.rules.claim and isinstance(move, Play) and chance.random() < 0.7:
        return replace(move, call=to_move(match).points(move))
    return move


def random_hand(rules, chance):
    """Each position of one hand played at random, as long as somebody is to move."""
    match = Match.start(rules)
    match, _ = match.deal(match.shuffle(chance.getrandbits(32)))
    while match.turn is not None:
        yield match
        match, _ = match.play(random_move(match, chance))


def random_positions(kind, hands, **fixed):
    chance = Random(kind)
    for _ in range(hands):
        yield from random_hand(random_rules(kind, chance, **fixed), chance)
