"""Many two-player matches at once, compiled, each waiting for the network to choose a play."""

from typing import NamedTuple

import numpy as np
from numba import njit

from dominoes_tui.bots.master.features import FEATURES, Known, describe
from dominoes_tui.bots.master.race import chance, per_point
from dominoes_tui.bots.master.reading import (
    PIPS,
    TELLS,
    TILE_COUNT,
    after,
    chose,
    drew,
    rule_out,
    tell,
)

EVERY_TILE = (1 << TILE_COUNT) - 1
HAND_SIZE = 7
TRACE = 0.6
"""How much of a play's lesson comes from the rest of the hand, not the next estimate: TD(λ)."""
FREE_LEADS = 0.15
"""The share of hands led with any tile, so that the lead rules can be changed."""

TABLE = np.dtype(
    [
        *((name, "i8") for name in ("ends", "seat", "stock", "unplayed", "must_lead", "drew")),
        *((name, "i8") for name in ("plays", "hands")),
        ("racks", "i8", 2),
        ("needs", "i8", 2),
        ("boneyard", "i8", TILE_COUNT),
        ("readings", "f8", (2, TILE_COUNT)),
        ("starts", "i8", (64, 2)),
    ]
)
# A play's chance of the match is `base` plus `unit` times the network's answer.
PLAY = np.dtype(
    [
        *((name, "i8") for name in ("seat", "index", "left")),
        *((name, "f8") for name in ("base", "unit", "chance", "best")),
    ]
)


class Game(NamedTuple):
    ends: np.ndarray
    target: int
    draws: bool
    rounds: bool


@njit(error_model="numpy")
def deal(game, table):
    tiles = np.random.permutation(TILE_COUNT)
    table.boneyard[:] = tiles
    table.racks[:] = 0
    for at in range(2 * HAND_SIZE):
        table.racks[at % 2] |= 1 << tiles[-1 - at]
    table.stock = TILE_COUNT - 2 * HAND_SIZE if game.draws else 0
    table.ends, table.unplayed, table.plays, table.drew = 0, EVERY_TILE, 0, 0
    table.seat, table.must_lead, higher = 0, 0, 0
    if np.random.random() > FREE_LEADS:
        table.seat = int(table.racks[1] > table.racks[0])
        table.must_lead = 1 << table.racks[table.seat].bit_length() - 1
        higher = -2 * table.must_lead
    for seat in range(2):
        table.readings[seat][:] = 0.5
        rule_out(table.readings[seat], table.racks[seat] | higher, HAND_SIZE)
    table.starts[min(table.hands, 63)][:] = table.needs
    table.hands += 1


@njit(error_model="numpy")
def offer(game, race, tables, shown, plays, firsts):
    """Describe every play open at every table. Table n's are from `firsts[n]` to the next."""
    row = 0
    for number in range(len(tables)):
        table = tables[number]
        seat, ends = table.seat, game.ends[table.ends]
        rack, held = table.racks[seat], table.racks[1 - seat].bit_count()
        fitting = table.must_lead or rack & ends.fits
        while fitting:
            index = fitting.bit_length() - 1
            fitting ^= 1 << index
            for left in after(ends, index):
                need, theirs = table.needs[seat] - left.points, table.needs[1 - seat]
                unseen = table.unplayed ^ rack
                known = Known(rack ^ 1 << index, unseen, held, table.stock, max(need, 0), theirs)
                shown[row] = 0
                describe(left, known, table.readings[seat], shown[row])
                play = plays[row]
                play.seat, play.index, play.left = seat, index, left.at
                play.base, play.unit = chance(race, need, theirs), per_point(race, need, theirs)
                row += 1
        firsts[number + 1] = row
    return row


@njit(error_model="numpy", _nrt=False)
def lay(game, table, play, tells, surprise):
    """Make a play, and the draws and passes that follow. Whether the hand goes on."""
    seat, other, tile = table.seat, 1 - table.seat, 1 << play.index
    before, ends = game.ends[table.ends], game.ends[play.left]
    table.racks[seat] ^= tile
    table.unplayed ^= tile
    table.needs[seat] -= ends.points
    held, reading = table.racks[seat].bit_count(), table.readings[other]
    if table.needs[seat] <= 0:
        return False
    if not held:
        _award(game, table, seat)
        return False
    if table.drew or table.must_lead:
        rule_out(reading, before.fits if table.drew else tile, held)
    else:
        chose(reading, tile, before, ends, held, tells)
        for index in range(TILE_COUNT):
            kind, expected = tell(index, before, ends, held), reading[index]
            surprise[0, kind] += (table.racks[seat] >> index & 1) - expected
            surprise[1, kind] += expected * (1 - expected)
    table.ends, table.must_lead = play.left, 0
    for seat in (other, 1 - other):
        table.seat, table.drew = seat, 0
        if _draw_to_fit(table, ends):
            return True
    first, second = _pips(table.racks[0]), _pips(table.racks[1])
    if first != second:
        _award(game, table, int(second < first))
    return False


@njit(error_model="numpy", _nrt=False)
def _draw_to_fit(table, ends):
    seat, other = table.seat, 1 - table.seat
    while not table.racks[seat] & ends.fits:
        held = table.racks[seat].bit_count()
        if not table.stock:
            rule_out(table.readings[other], ends.fits, held)
            return False
        drew(table.readings[other], ends, table.unplayed ^ table.racks[other], held, table.stock)
        table.stock -= 1
        tile = 1 << table.boneyard[table.stock]
        table.racks[seat] |= tile
        table.drew = 1
        rule_out(table.readings[seat], tile, table.racks[other].bit_count())
    return True


@njit
def _pips(rack):
    total = 0
    for index in range(TILE_COUNT):
        total += PIPS[index] * (rack >> index & 1)
    return total


@njit
def _award(game, table, seat):
    pips = _pips(table.racks[1 - seat])
    table.needs[seat] -= (pips + 2) // 5 * 5 if game.rounds else pips


class Memory(NamedTuple):
    """Plays of the hands in progress, and rings of what finished hands and matches have taught."""

    made: np.ndarray
    made_shown: np.ndarray
    shown: np.ndarray
    answers: np.ndarray
    needs: np.ndarray
    """The winner's and the loser's needs at the start of a hand."""
    filled: np.ndarray
    """How many answers, and how many needs, have been put in their rings."""
    surprise: np.ndarray
    """By tell, tiles held less tiles expected, and the variance of that."""


def memory_for(tables: int, lessons: int) -> Memory:
    return Memory(
        np.zeros((tables, TILE_COUNT), PLAY),
        np.zeros((tables, TILE_COUNT, FEATURES), "f4"),
        np.zeros((lessons, FEATURES), "f4"),
        np.zeros(lessons, "f4"),
        np.ones((lessons, 2), "i8"),
        np.zeros(2, "i8"),
        np.zeros((2, TELLS)),
    )


@njit(error_model="numpy")
def advance(game, race, tells, tables, shown, plays, firsts, answers, whim, memory):
    """At each table make the best play, give or take `whim` points, and learn from ended hands."""
    for number in range(len(tables)):
        table, best, liked, pick = tables[number], -9.0, -9.0, 0
        blur = whim * (6 if np.random.random() < 0.04 else 1)
        for row in range(firsts[number], firsts[number + 1]):
            play = plays[row]
            play.chance = play.base + play.unit * answers[row]
            liking = play.chance + play.unit * blur * np.random.normal()
            best = max(best, play.chance)
            if liking > liked:
                liked, pick = liking, row
        plays[pick].best = best
        memory.made[number, table.plays] = plays[pick]
        _copy(shown[pick], memory.made_shown[number, table.plays])
        table.plays += 1
        if not lay(game, table, plays[pick], tells, memory.surprise):
            _learn_from_hand(race, table, memory.made[number], memory.made_shown[number], memory)
            if min(table.needs[0], table.needs[1]) <= 0:
                _learn_from_match(table, memory)
                table.needs[:], table.hands = game.target, 0
            deal(game, table)


@njit
def _copy(source, to):
    for at in range(FEATURES):  # Much quicker than Numba's slice assignment.
        to[at] = source[at]


@njit(error_model="numpy")
def _learn_from_hand(race, table, made, shown, memory):
    first = chance(race, table.needs[0], table.needs[1])
    outcomes = [first, 1 - first]
    for at in range(table.plays - 1, -1, -1):
        play = made[at]
        if play.unit:
            slot = memory.filled[0] % len(memory.answers)
            _copy(shown[at], memory.shown[slot])
            memory.answers[slot] = (outcomes[play.seat] - play.base) / play.unit
            memory.filled[0] += 1
        outcomes[play.seat] = play.best + TRACE * (outcomes[play.seat] - play.chance)


@njit
def _learn_from_match(table, memory):
    winner = int(table.needs[1] <= 0)
    for needs in table.starts[1 : table.hands]:
        slot = memory.filled[1] % len(memory.needs)
        memory.needs[slot, 0], memory.needs[slot, 1] = needs[winner], needs[1 - winner]
        memory.filled[1] += 1


@njit
def start(game, tables, seed):
    np.random.seed(seed)
    for table in tables:
        table.needs[:] = game.target
        deal(game, table)
