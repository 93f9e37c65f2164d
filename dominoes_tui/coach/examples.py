"""Between the compact playouts and the engine, so that a playout can be shown on a table."""

from ..bots.choices import called, choices
from ..bots.compact.ends import Ends, chart_for
from ..bots.compact.masks import masks_for
from ..bots.compact.playout import Log, PublicState, Referee, Situation
from ..bots.endgame import Endgame
from ..bots.search import Playout
from ..bots.stakes import Stakes
from ..engine import Action, Match, Move, Play, Tile, View
from ..engine.deal import Racks
from ..engine.hand import Hand
from .reasons import Continuation, Example


def imagined(view: View, racks: Racks, boneyard: tuple[Tile, ...]) -> Match:
    """The match as it would stand if the hidden tiles lay like this."""
    assert view.seat is not None
    hand = Hand(
        view.rules,
        racks,
        boneyard,
        view.line,
        view.leader,
        turn=view.seat,
        must_lead=None,
        log=view.log,
        passes=view.passes,
        after_tie=view.after_tie,
    )
    return Match(view.rules, view.scores, view.hand, hand)


def example_of(view: View, one: Playout, other: Playout) -> Example:
    """Two playouts of one deal, in the engine's terms."""
    return Example(
        _racks(view, one.deal[0]), (_continuation(view, one), _continuation(view, other))
    )


def best_play(view: View, racks: list[int], first: Play, work: int) -> Playout:
    """The rest of a hand whose racks are all known, with every move found by the endgame search."""
    assert view.seat is not None
    rules = view.rules
    chart, masks = chart_for(rules), masks_for(rules)
    undrawn = tuple(masks.tiles_in(masks.of(view.unseen) & ~sum(racks)))
    match, move = imagined(view, _racks(view, racks), undrawn), called(view, first)
    chosen: list[tuple[int, Ends]] = []
    while True:
        match, _ = match.play(move)
        assert match.hand is not None
        if isinstance(move, Play):
            chosen.append((masks.bit[move.tile], chart.find(match.hand.line)))
        if match.turn is None:
            break
        move = _solved(match.view(match.turn), list(map(masks.of, match.hand.racks)), work)

    def as_chosen(_: Ends, situation: Situation) -> tuple[int, Ends]:
        return next(play for play in chosen if play[0] & situation.rack)

    log: Log = []
    left, boneyard = racks.copy(), [masks.bit[tile] for tile in undrawn]
    final = Referee.of(view).play_out(
        [as_chosen] * rules.seats,
        PublicState.of(view, chart),
        left,
        boneyard.copy(),
        chosen[0],
        log,
    )
    return Playout((racks, boneyard), log, left, final)


def _solved(view: View, racks: list[int], work: int) -> Move:
    assert view.seat is not None
    rules, plays = view.rules, [move for move in choices(view) if isinstance(move, Play)]
    if len(plays) < 2:
        return called(view, plays[0]) if plays else Action.PASS
    chart, masks = chart_for(rules), masks_for(rules)
    endgame = Endgame(view, racks, Stakes(rules, rules.side_of(view.seat), view.scores))
    compact = [(masks.bit[play.tile], chart.find(view.line.after(play))) for play in plays]
    worths = endgame.worths(chart.find(view.line), compact, work)
    return called(view, plays[worths.index(max(worths))])


def _racks(view: View, racks: list[int]) -> Racks:
    tiles_in = masks_for(view.rules).tiles_in
    return tuple(
        view.rack if seat == view.seat else tuple(tiles_in(rack)) for seat, rack in enumerate(racks)
    )


def _continuation(view: View, playout: Playout) -> Continuation:
    chart, masks, line = chart_for(view.rules), masks_for(view.rules), view.line
    moves: list[Move] = []
    drawn: list[int] = []
    for _, bit, left, _ in playout.log:
        if left:
            [tile] = masks.tiles_in(bit)
            play = next(p for p in line.plays_for(tile) if chart.find(line.after(p)) is left)
            line = line.after(play)
            moves.append(play)
        elif bit:
            drawn.append(bit)
            moves.append(Action.DRAW)
    order = [*drawn, *(bit for bit in playout.deal[1] if bit not in drawn)]
    return Continuation(tuple(moves), tuple(masks.tiles[bit.bit_length() - 1] for bit in order))
