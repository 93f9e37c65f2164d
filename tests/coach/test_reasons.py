"""Each kind of fact is checked against the engine, and must set the two moves apart."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from dominoes_tui.bots.choices import choices
from dominoes_tui.coach.reasons import Fact, FactKind, Reason, Theme, contrast
from dominoes_tui.coach.tracker import track
from dominoes_tui.engine import Action, HandEnded, Play, Played, Scored, parse_move

from ..bots.tables import position, random_positions, tiles, to_move


class After:
    """A move really made, with every rack face up."""

    def __init__(self, match, move):
        self.move, self.view = move, to_move(match)
        self.match, events = match.play(move)
        self.hand = self.match.hand
        self.points = sum(event.points for event in events if isinstance(event, Scored))
        self.ended = any(isinstance(event, HandEnded) for event in events)
        self.rack = self.hand.racks[self.view.seat]
        self.open = set(self.hand.line.numbers)

    def fitting(self, tiles):
        return [tile for tile in tiles if self.open & set(tile)]

    def closed(self):
        return not any(map(self.fitting, (*self.hand.racks, self.hand.boneyard)))

    def lacks(self, seat, number):
        return number in self.open and all(number not in tile for tile in self.hand.racks[seat])

    def owns(self, number):
        holders = [any(number in tile for tile in pile) for pile in (self.rack, self.view.unseen)]
        return number in self.open and holders == [True, False]

    def suspects(self, seat):
        lacks = [lack for lack in track(self.view).lacks if lack.seat == seat and not lack.newer]
        lacked = {number for lack in lacks for number in lack.numbers}
        return self.fitting(tile for tile in self.view.unseen if not lacked & set(tile))

    def replies(self, seat):
        """What each suspect scores when it is put into that seat's rack and laid."""
        for tile in self.suspects(seat):
            racks = list(self.hand.racks)
            racks[seat] = (tile, *racks[seat][1:])
            match = replace(self.match, winner=None, hand=replace(self.hand, racks=tuple(racks)))
            plays = self.hand.line.plays_for(tile)
            if points := max(After(match, play).points for play in plays):
                yield points

    def left_open(self, seat, number):
        plays = [event for event in self.view.log if isinstance(event, Played)]
        return any(play.seat == seat and number in play.tile for play in plays)


def figures(measure):
    return lambda a, b, f: (f.better, f.worse) == (measure(a, f), measure(b, f))


def only_the_better(holds):
    return lambda a, b, f: holds(a, f) and not holds(b, f)


def only_the_worse(holds):
    return lambda a, b, f: holds(b, f) and not holds(a, f)


TRUTHS = {
    FactKind.WINS: lambda a, b, f: a.match.winner is not None and not a.view.wins(b.move),
    FactKind.GOES_OUT: only_the_better(lambda m, f: not m.rack),
    FactKind.SCORES: figures(lambda m, f: m.points),
    FactKind.CLOSES: only_the_better(lambda m, f: m.closed()),
    FactKind.KEEPS_OPEN: only_the_worse(lambda m, f: m.closed()),
    FactKind.SHUTS_OUT: only_the_worse(lambda m, f: m.suspects(f.seat)),
    FactKind.LETS_PARTNER_IN: only_the_better(lambda m, f: m.suspects(f.seat)),
    FactKind.FEWER_SCORERS: figures(lambda m, f: len(list(m.replies(f.seat)))),
    FactKind.LEAVES_LACK: only_the_better(lambda m, f: m.lacks(f.seat, f.number)),
    FactKind.SPARES_PARTNER: only_the_worse(lambda m, f: m.lacks(f.seat, f.number)),
    FactKind.OWN_END: only_the_better(lambda m, f: m.owns(f.number)),
    FactKind.SHEDS_DOUBLE: only_the_better(lambda m, f: m.move.tile.is_double),
    FactKind.FOLLOW_UPS: figures(lambda m, f: len(m.fitting(m.rack))),
    FactKind.PARTNERS_NUMBER: only_the_better(
        lambda m, f: f.number in m.open and m.left_open(f.seat, f.number)
    ),
    FactKind.KEEPS_REPEATER: only_the_worse(lambda m, f: m.move.tile in tiles("0-0 5-0 5-5 6-1")),
    FactKind.SHEDS_PIPS: figures(lambda m, f: m.move.tile.pips),
    FactKind.FEWER_ANSWERS: figures(lambda m, f: len(m.suspects(f.seat))),
    FactKind.KEEPS_TURN: only_the_better(lambda m, f: m.move is Action.DRAW),
    FactKind.STAYS_LIGHT: lambda a, b, f: len(a.rack) < len(a.view.rack) < len(b.rack),
}
FEWER_IS_BETTER = {FactKind.FEWER_SCORERS, FactKind.FEWER_ANSWERS}
PARTNERS = {FactKind.LETS_PARTNER_IN, FactKind.SPARES_PARTNER, FactKind.PARTNERS_NUMBER}


def test_every_kind_of_fact_is_given_and_only_when_it_separates_the_moves():
    given = Counter()
    tables = [(kind, {}) for kind in ("partners", "draw", "fives-and-threes", "spinner")]
    for kind, house in [*tables, ("draw", {"drawing": "any-time", "hand_size": 2})]:
        for match in random_positions(kind, 20, claim=False, first_lead="lot", **house):
            view = to_move(match)
            for better, worse in permutations(choices(view)[-3:], 2):
                for fact in contrast(view, better, worse):
                    one, other = After(match, better), After(match, worse)
                    given[fact.kind] += 1
                    assert TRUTHS[fact.kind](one, other, fact), fact
                    if fact.better or fact.worse:
                        assert fact.better != fact.worse
                        assert (fact.better < fact.worse) == (fact.kind in FEWER_IS_BETTER)
                    if fact.seat is not None:
                        together = view.rules.side_of(fact.seat) == view.rules.side_of(view.seat)
                        assert together == (fact.kind in PARTNERS)
    assert set(given) == set(FactKind) - {
        FactKind.MUGGINS,
        FactKind.CALLS,
    }


def test_nothing_separates_a_move_from_itself():
    for match in random_positions("spinner", 4, claim=False):
        view = to_move(match)
        assert not any(contrast(view, move, move) for move in choices(view))


@pytest.mark.parametrize(("hand_scores", "counts"), [("opponents", True), ("one", False)])
def test_pips_are_no_reason_in_a_game_of_hands_won(hand_scores, counts):
    view = to_move(position("block", ["6-5 1-0", "3-3 2-2"], hand_scores=hand_scores, target=6))
    facts = contrast(view, parse_move("6-5"), parse_move("1-0"))
    assert (Fact(FactKind.SHEDS_PIPS, 11, 1) in facts) == counts


def test_a_reasons_theme_is_that_of_its_weightiest_fact():
    move = Play(*tiles("5-5"))
    assert (
        Reason(move, move, (Fact(FactKind.SCORES), Fact(FactKind.SHEDS_PIPS))).theme is Theme.SCORE
    )
    assert Reason(move, move).theme is None
