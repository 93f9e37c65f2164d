"""Reading one opponent's rack: the chance that it holds each tile, revised move by move."""

from collections.abc import Sequence

from ..ends import Ends
from ..masks import masks_of_set

Reading = list[float]

MASKS = masks_of_set(6)
"""The master has learned with the double-six set alone."""
TILES, PIPS, SUITS = MASKS.tiles, MASKS.pips, MASKS.suits
TILE_COUNT = len(TILES)
DOUBLES = sum(1 << index for index, tile in enumerate(TILES) if tile.is_double)
TELLS = 48
"""How many ways a tile can stand to a play. See `tell`."""
_NEARLY_SURE = 0.999


def after(ends: Ends, index: int) -> Sequence[Ends]:
    """The ends that a tile can leave. The learning tool swaps this for a look-up in an array."""
    return ends.after[index]


def rule_out(reading: Reading, tiles: int, held: int) -> None:
    """The rack has `held` tiles, and none of these."""
    possible = 0
    for index in range(TILE_COUNT):
        if tiles >> index & 1:
            reading[index] = 0.0
        elif reading[index]:
            reading[index] = min(reading[index], _NEARLY_SURE)
            possible += 1
    if possible <= held or not held:
        for index in range(TILE_COUNT):
            reading[index] = 1.0 if reading[index] and held else 0.0
        return
    for _ in range(3):  # Scale every tile's odds alike, until the chances add up to `held`.
        total = 0.0
        for index in range(TILE_COUNT):
            total += reading[index]
        factor = held * (possible - total) / (total * (possible - held))
        for index in range(TILE_COUNT):
            reading[index] = _scaled(reading[index], factor)


def _scaled(chance: float, factor: float) -> float:
    return chance * factor / (1 - chance + chance * factor)


def drew(reading: Reading, ends: Ends, unseen: int, held: int, boneyard: int) -> None:
    """A rack of `held` tiles had none to fit, and took one from a boneyard of this size."""
    rule_out(reading, ends.fits, held)
    for index in range(TILE_COUNT):
        if unseen >> index & 1:
            reading[index] += (1 - reading[index]) / boneyard


def tell(index: int, before: Ends, left: Ends, held: int) -> int:
    """How a tile stands to a play of another, which left `held` tiles in the rack."""
    passed_over = 0
    if before.fits >> index & 1:
        points = after(before, index)[0].points
        if points == left.points:
            passed_over = 1 + (DOUBLES >> index & 1)
        else:
            passed_over = 3 if points < left.points else 4 + (DOUBLES >> index & 1)
    follows, scores = left.fits >> index & 1, left.scorers >> index & 1
    return passed_over * 8 + follows * 4 + scores * 2 + int(held > 3)


def chose(
    reading: Reading, tile: int, before: Ends, left: Ends, held: int, tells: Sequence[float]
) -> None:
    """The opponent laid `tile` by choice. `tells` is what each kind of tell does to the odds."""
    for index in range(TILE_COUNT):
        if reading[index]:
            reading[index] = _scaled(reading[index], tells[tell(index, before, left, held)])
    rule_out(reading, tile, held)
