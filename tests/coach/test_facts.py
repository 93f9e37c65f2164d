"""Every fact that the coach could give is checked against the real tiles, through the engine."""

from dataclasses import replace
from itertools import permutations

from dominoes_tui.coach.facts import Facts
from dominoes_tui.coach.reasons import Kind
from dominoes_tui.engine import Action, Play, Played
from tests.bots.tables import random_positions, to_move

ONLY_FROM_PLAYOUTS_OR_THE_RULES = {
    *(Kind.FORCED, Kind.MUGGINS, Kind.UNCALLED, Kind.WINS, Kind.GOES_OUT),
    *(Kind.NEAR_TARGET, Kind.FEW_TILES),
}


def with_number(number, tiles):
    return [tile for tile in tiles if number in tile]


def fitting(line, tiles):
    return [tile for tile in tiles if line.plays_for(tile)]


def scores_of(view, line, tile, seat, gained=0):
    """What the seat would score with the tile on each end of this line."""
    scores = [*view.scores]
    scores[view.rules.side_of(seat)] += gained
    sizes = (9,) * view.rules.seats if seat == view.seat else view.rack_sizes
    there = replace(view, line=line, seat=seat, scores=(*scores,), passes=0, rack_sizes=sizes)
    return {there.points(play) for play in line.plays_for(tile)}


def runs(numbers, tiles, length):
    def runs_from(number, order):
        return not order or (number in order[0] and runs_from(order[0].other(number), order[1:]))

    return any(runs_from(n, order) for order in permutations(tiles, length) for n in numbers)


def is_true(fact, other, match):
    view, racks = to_move(match), match.hand.racks
    what, move, number, tile, seat, amount, instead = fact
    unseen, me, side = view.unseen, view.seat, view.rules.side_of
    if move is Action.DRAW:
        return {
            Kind.STILL_SCORES: lambda: (
                amount in {view.points(p) for p in view.plays if p.tile == tile}
            ),
            Kind.STILL_FITS: lambda: tile in fitting(view.line, view.rack),
            Kind.MAY_DRAW_A_SCORE: lambda: (
                not view.points(other)
                and amount == sum(any(scores_of(view, view.line, it, me)) for it in unseen)
            ),
            Kind.ADDS_A_TILE: lambda: (amount, instead) == (len(racks[me]), len(racks[seat])),
        }[what]()
    line, kept = view.line.after(move), [it for it in view.rack if it != move.tile]
    now, other_line = view.points(move), isinstance(other, Play) and view.line.after(other)
    replies = [line.after(play) for it in unseen for play in line.plays_for(it)]
    opened = {
        (event.seat, n)
        for event, laid in zip(
            (e for e in view.log if isinstance(e, Played)), view.line.laid, strict=True
        )
        for n in ([laid.outer] if laid.end else laid.tile)
    }
    layers = [event.seat for event in view.log if isinstance(event, Played)]
    return {
        Kind.SCORES: lambda: (amount, instead) == (now, view.points(other)) and amount > instead,
        Kind.SETS_UP: lambda: tile in kept and amount in scores_of(view, line, tile, me, now),
        Kind.OPENS_FOR: lambda: (
            tile in fitting(line, kept)
            and any(amount in scores_of(view, it, tile, me, now) for it in replies)
        ),
        Kind.KEEPS: lambda: tile in kept and tile == other.tile,
        Kind.LETS_IN: lambda: tile in unseen and amount in scores_of(view, line, tile, seat),
        Kind.SHEDS_WEIGHT: lambda: amount == move.tile.pips > other.tile.pips == instead,
        Kind.SHEDS_DOUBLE: lambda: move.tile == (number, number),
        Kind.SHEDS_AWKWARD: lambda: (
            amount == len({it for n in tile for it in with_number(n, unseen)})
        ),
        Kind.KEEPS_A_NUMBER: lambda: with_number(number, view.rack) == [other.tile] != [move.tile],
        Kind.KEEPS_A_WAY_IN: lambda: {*with_number(number, kept)} == {tile, (number, number)},
        Kind.LONG_SUIT: lambda: number in line.numbers and amount == len(with_number(number, kept)),
        Kind.RUN: lambda: runs(line.numbers, kept, amount),
        Kind.NOTHING_FOLLOWS: lambda: not fitting(line, kept),
        Kind.OWN_END: lambda: (
            number in line.numbers
            and amount == len(with_number(number, kept + unseen)) == len(with_number(number, kept))
        ),
        Kind.FEW_FIT: lambda: (
            (amount, instead) == tuple(len(fitting(it, unseen)) for it in (line, other_line))
        ),
        Kind.BLOCKS: lambda: not fitting(line, kept + unseen) and amount == sum(map(sum, kept)),
        Kind.LETS_BLOCK: lambda: any(
            not fitting(line.after(play), {*kept, *unseen} - {tile})
            for play in line.plays_for(tile)
        ),
        Kind.STICKS: lambda: side(seat) != side(me) and not fitting(line, racks[seat]),
        Kind.OPPONENT_LACKS: lambda: (
            side(seat) != side(me)
            and number in line.numbers
            and not with_number(number, racks[seat])
        ),
        Kind.PARTNER_LACKS: lambda: (
            seat == me ^ 2 and number in line.numbers and not with_number(number, racks[seat])
        ),
        Kind.PARTNERS_NUMBER: lambda: (
            seat == me ^ 2 and number in line.numbers and (seat, number) in opened
        ),
        Kind.OPPONENTS_NUMBER: lambda: (
            side(seat) != side(me)
            and seat == layers[view.line.open_end(move.end).at]
            and number in set(view.line.numbers) - set(line.numbers)
        ),
    }[what]()


def test_every_fact_is_true_of_its_position():
    met = set()
    for kind in ("block", "draw", "partners", "fives-and-threes", "spinner", "tips-at-once"):
        for match in random_positions(kind, 10, claim=False, hand_size=7):
            view = to_move(match)
            facts, moves = Facts(view), [it for it in view.legal if it is not Action.PASS][:4]
            for one, other in permutations(moves, 2):
                follow_ups = facts.follow_ups(one) if isinstance(one, Play) else []
                for fact in facts.in_favour(one, other) + follow_ups:
                    assert is_true(fact, other if fact.move == one else one, match), fact
                    met.add(fact.what)
            if moves and isinstance(moves[0], Play) and facts.both_ends(moves[0]):
                assert not fitting(view.line, view.unseen)
                assert all(with_number(number, view.rack) for number in view.line.numbers)
                met.add(Kind.BOTH_ENDS)
    assert met == set(Kind) - ONLY_FROM_PLAYOUTS_OR_THE_RULES
