"""The end of a hand: who won it, and each part of what it scores."""

from collections.abc import Iterator, Sequence

from .deal import Racks
from .events import HandEnded, Part
from .line import Line
from .rules import Rules
from .scoring import earned
from .tiles import Tile, pips_in

EARLY_HANDS = {1: 100, 2: 75, 3: 50, 4: 25}
"""The bonus for going out, by the hand's number."""


def going_out_bonuses(line: Line, tile: Tile, hand: int) -> tuple[Part, ...]:
    """The bonuses for going out with this tile on this line, in the match's `hand`th hand."""
    rules = line.rules
    both_ends = line.numbers == (tile.low, tile.high)
    equal_ends = rules.capicu_equal_ends and len(line.numbers) == 1 and not tile.is_double
    played = {tile, *(laid.tile for laid in line.laid)}
    last_of_both = both_ends and all(
        other in played for other in rules.tiles if tile.low in other or tile.high in other
    )
    bonuses = (
        Part("capicu", rules.capicu if both_ends or equal_ends else 0),
        Part("key_bone", rules.key_bone if last_of_both else 0),
        Part("chuchazo", rules.chuchazo if tile.pips == 0 else 0),
        Part("early_hands", EARLY_HANDS.get(hand, 0) if rules.early_hands else 0),
    )
    return tuple(bonus for bonus in bonuses if bonus.points)


def side_pips(rules: Rules, racks: Racks) -> list[int]:
    return [
        sum(pips_in(racks[seat]) for seat in rules.seats_of(side)) for side in range(rules.sides)
    ]


def wins_block(rules: Rules, racks: Racks, blocker: int, leader: int) -> int | None:
    """The seat whose rack wins a blocked hand that `leader` led and `blocker` laid last in."""
    if not rules.game.scores_leftovers:
        return None
    pips = [pips_in(rack) for rack in racks]
    if rules.block_winner == "blocker":
        rivals = [blocker, (blocker + 1) % rules.seats]
    else:
        rivals = [min(rules.seats_of(side), key=pips.__getitem__) for side in range(rules.sides)]
    by_side = rules.block_winner == "side"
    weights = side_pips(rules, racks) if by_side else [pips[seat] for seat in rivals]
    level = [seat for seat, weight in zip(rivals, weights, strict=True) if weight == min(weights)]
    if rules.block_tie == "leader":
        level = [seat for seat in level if rules.side_of(seat) == rules.side_of(leader)] or level
    return level[0] if len(level) == 1 or rules.block_winner == "blocker" else None


def hand_worth(rules: Rules, after_tie: bool) -> int:
    """What winning a hand scores under `hand_scores` `one`, before bonuses."""
    return 2 if rules.replay_two and after_tie else 1


def settle(
    rules: Rules,
    racks: Racks,
    scores: Sequence[int],
    last: int,
    *,
    blocked: bool,
    leader: int,
    after_tie: bool,
    bonuses: tuple[Part, ...] = (),
) -> HandEnded:
    """Count the racks. The seat `last` laid the last tile, and went out unless it is `blocked`."""
    held = side_pips(rules, racks)
    won_by = wins_block(rules, racks, last, leader) if blocked else last
    winner = None if won_by is None else rules.side_of(won_by)
    parts: list[Part] = []
    pips = 0
    if winner is not None and rules.game.scores_leftovers:
        if rules.hand_scores == "one":
            parts.append(Part("hand", hand_worth(rules, after_tie)))
        else:
            parts += _pips(rules, held, winner, blocked)
            pips = _total(parts)
        if rules.round_to_five and pips % 5:
            parts.append(Part("rounding", (pips + 2) // 5 * 5 - pips))
        parts += bonuses
        worth = _total(parts)
        if earned(rules, worth, scores[winner]) < worth:
            parts.append(Part("entry", -worth))
    return HandEnded(
        "blocked" if blocked else "domino",
        winner,
        _total(parts),
        pips,
        None if blocked else last,
        racks,
        parts=tuple(parts),
        held=tuple(held),
        won_by=won_by,
        blocker=last if blocked else None,
    )


def _pips(rules: Rules, held: list[int], winner: int, blocked: bool) -> Iterator[Part]:
    own = held[winner]
    yield from (Part("pips", pips, side) for side, pips in enumerate(held) if side != winner)
    if rules.hand_scores == "all":
        yield Part("pips", own, winner)
    elif blocked and rules.subtract_own:
        yield Part("own_pips", -own, winner)
        others = sum(held) - own
        if own > others:
            yield Part("floor", own - others)


def _total(parts: list[Part]) -> int:
    return sum(part.points for part in parts)
