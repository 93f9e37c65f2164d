"""Endgames in which the racks can be deduced, and only one line wins the hand or saves it.

Few hands end so. When one comes close, it is played again from a little earlier, many times.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from time import process_time

import msgspec

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.engine import Action, Deal, Level, Match, Move, Player, Rules
from dominoes_tui.engine.rules import way_of
from dominoes_tui.records import Record, dump_record
from dominoes_tui.training.built_in import BuiltInEndgame
from dominoes_tui.training.endgames import HandOutcome, best_move, deduce_racks, outcomes
from dominoes_tui.training.mistakes import position_key

GAMES = ("draw", "all-fives", "sniff", "bones", "latin", "dominican", "jamaican", "puerto-rican")
"""In the others too many tiles are never dealt, or there are more than two sides."""
WANTED = [*((game, HandOutcome.WON) for game in GAMES), ("draw", HandOutcome.SAVED)]
EACH = 4
_MOST_HANDS = 6000
_FEWEST_ONLY_MOVES = 2
_FEWEST_OWN_TILES, _MOST_TILES = 3, 12
_LONGEST_RACK_WITH_SPINNER = 5
"""With longer ones, and four ends to lay on, the search can take minutes."""
_STEPS_BACK, _TRIES = 7, 60

_Turns = list[tuple[Match, Move]]


def has_one_way(match: Match, goal: HandOutcome) -> bool:
    """Whether the goal is the most to be had, and takes several moves that each have no equal."""
    seat, start_scores, only_moves = match.turn, match.scores, 0
    if len(choices(match.view(seat))) < 2:
        return False
    *others, best = sorted(outcomes(match).values())
    if best != goal or goal in others:
        return False
    while match.turn is not None:
        if match.turn == seat:
            reaching = [outcome == goal for outcome in outcomes(match).values()]
            if not all(reaching):
                if sum(reaching) > 1:
                    return False
                only_moves += 1
        match, _ = match.play(best_move(match))
    assert seat is not None
    side = match.rules.side_of(seat)
    # Where the ends score, a hand that is won at a loss on points would teach the wrong thing.
    gain = [after - before for after, before in zip(match.scores, start_scores, strict=True)]
    return only_moves >= _FEWEST_ONLY_MOVES and gain[side] >= gain[1 - side]


def deducible(match: Match) -> bool:
    assert match.hand is not None
    racks, rules = match.hand.racks, match.rules
    return (
        (rules.drawing == "never" or not match.hand.boneyard)
        and len(racks[match.hand.turn]) >= _FEWEST_OWN_TILES
        and sum(map(len, racks)) <= _MOST_TILES
        and not (rules.spinner and max(map(len, racks)) > _LONGEST_RACK_WITH_SPINNER)
        and deduce_racks(match.view(match.turn)) is not None
    )


def played_out(match: Match, chance: Random | None = None) -> _Turns:
    """By casual players, or with `chance` by players who lay any tile."""
    turns = []
    while match.turn is not None:
        if chance:
            legal = match.legal_moves()
            move = chance.choice([each for each in legal if each is not Action.DRAW] or legal)
        else:
            move = choose_move(match.view(match.turn), Level.CASUAL)
        turns.append((match, move))
        match, _ = match.play(move)
    return turns


def endgame_in(rules: Rules, seed: int, goal: HandOutcome) -> BuiltInEndgame | None:
    deal = Match.start(rules).shuffle(seed)
    turns, chance, seen = played_out(Match.start(rules).deal(deal)[0]), Random(seed), set()
    close = next((at for at, (match, _) in enumerate(turns) if deducible(match)), None)
    if close is None:
        return None
    back = max(close - _STEPS_BACK, 0)
    for _ in range(_TRIES):
        for at, (match, _) in enumerate(turns):
            if deducible(match) and (key := position_key(match.view(match.turn))) not in seen:
                seen.add(key)
                if has_one_way(match, goal):
                    record = _recorded(rules, seed, deal, [move for _, move in turns[:at]])
                    game = way_of(rules).name
                    return BuiltInEndgame(key=f"end-{key}", game=game, record=record, goal=goal)
        turns = turns[:back] + played_out(turns[back][0], chance)
    return None


def _recorded(rules: Rules, seed: int, deal: Deal, moves: Sequence[Move]) -> msgspec.Raw:
    players = [Player(name) for name in "ABCD"[: rules.seats]]
    record = Record.start(rules, players, seed).with_deal(deal)
    for move in moves:
        record = record.with_move(move)
    return msgspec.Raw(dump_record(record).strip())


def _found(place: int) -> Iterator[BuiltInEndgame]:
    game, goal = WANTED[place]
    for seed in range(place * _MOST_HANDS, (place + 1) * _MOST_HANDS):
        if found := endgame_in(Rules.of(game), seed, goal):
            print(f"{game}, seed {seed}, {process_time():.0f} s: {found.goal.name}", flush=True)
            yield found


def search() -> list[BuiltInEndgame]:
    found = [each for place in range(len(WANTED)) for each in islice(_found(place), EACH)]
    return sorted(found, key=lambda endgame: sum(endgame.view().rack_sizes))
