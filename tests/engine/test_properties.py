"""What holds in every match, over random house rules, tables and moves."""

import dataclasses
import random
from functools import cache

from dominoes_tui.engine import (
    Action,
    End,
    HandEnded,
    IllegalMoveError,
    MatchEnded,
    Play,
    Played,
    Rules,
    Scored,
    Tile,
    Wiped,
)
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.engine.tiles import pips_in
from dominoes_tui.engine.ways import WAYS
from dominoes_tui.records import dump_record, parse_record
from dominoes_tui.records.format import parse_unchecked
from dominoes_tui.records.ledger import Ledger
from tests.positions import random_record, random_rules


@cache
def matches():
    rules = [random_rules(random.Random(seed), RULE_VALUES) for seed in range(200)]
    rules += [Rules.of(way) for way in WAYS] + [Rules.of("cut-throat", 3, {"target": 2})] * 5
    records = [random_record(seed, each) for seed, each in enumerate(rules)]
    return [(record, list(record.replay())) for record in records]


def states(every=1):
    return [step.match for _, steps in matches() for step in steps][::every]


def test_the_sample_covers_every_game_table_and_house_rule():
    rules = [record.rules for record, _ in matches()]
    assert len({(each.game.name, each.seats) for each in rules}) == 5 * 3
    for key, values in RULE_VALUES.items():
        assert len({getattr(each, key) for each in rules}) >= min(len(values), 4), key


def test_all_the_sets_tiles_are_always_somewhere():
    for match in states():
        hand = match.hand
        places = (*hand.racks, hand.boneyard, [laid.tile for laid in hand.line.laid])
        assert sorted(tile for place in places for tile in place) == sorted(match.rules.tiles)


def test_scores_are_the_sum_of_the_events_and_the_first_to_the_target_wins():
    for record, steps in matches():
        rules, totals = record.rules, [0] * record.rules.sides
        for match, _, events in steps:
            for event in events:
                if isinstance(event, Scored):
                    totals[event.seat % 2 if rules.teams else event.seat] += event.points
                elif isinstance(event, HandEnded) and event.winner is not None:
                    totals[event.winner] += event.points
                elif isinstance(event, Wiped):
                    assert rules.love and all(totals) and list(event.scores) == totals
                    totals = [0] * rules.sides
            there = [side for side, total in enumerate(totals) if total >= rules.target]
            if rules.finish_hand:
                over = match.turn is None and match.hand.challenge is None
                best = [side for side in there if totals[side] == max(totals)]
                there = best if over and len(best) == 1 else []
            assert list(match.scores) == totals
            assert there == [event.winner for event in events if isinstance(event, MatchEnded)]
            assert there == ([] if match.winner is None else [match.winner])
        assert Ledger.of(record).rows[-1].totals == totals


def test_a_hands_parts_add_up_and_its_pips_are_those_not_on_the_table_or_in_the_boneyard():
    for match in states():
        if result := match.hand.result:
            elsewhere = [*match.hand.boneyard, *(laid.tile for laid in match.hand.line.laid)]
            assert sum(result.held) + pips_in(elsewhere) == {6: 168, 9: 495}[match.rules.set]
            assert sum(part.points for part in result.parts) == result.points >= 0
            for part in result.parts:
                assert part.side is None or abs(part.points) == result.held[part.side]


def test_a_view_foretells_what_each_move_scores_and_never_promises_a_win_in_vain():
    wins = 0
    for match in states(every=3):
        seat = match.challenger if match.turn is None else match.turn
        view = match.view(seat)
        for move in view.legal:
            points = view.points(move)
            calls = isinstance(move, Play) and match.rules.claim
            after, events = match.play(dataclasses.replace(move, call=points) if calls else move)
            assert sum(e.points for e in events if isinstance(e, Scored)) == points
            if isinstance(move, Play) and after.hand.result:
                assert set(view.bonuses(move)) <= set(after.hand.result.parts)
            if view.wins(move):
                wins += 1
                after = after.play(Action.PASS)[0] if after.last_call else after
                assert after.winner == match.rules.side_of(seat)
            elif after.winner == match.rules.side_of(seat):
                assert any(isinstance(event, HandEnded) for event in events)
    assert wins > 20


def test_every_hand_ends():
    for record, steps in matches():
        ends = sum(isinstance(event, HandEnded) for step in steps for event in step.events)
        last = steps[-1].match
        cut_short = last.winner is not None and last.hand.result is None
        assert ends + cut_short == len(record.hands)


def test_a_saved_record_replays_to_the_same_state():
    for record, _ in matches():
        assert parse_unchecked(dump_record(record)) == record
    for record, steps in matches()[::10]:  # Equal records replay alike, so a few show it.
        assert parse_record(dump_record(record)).match() == steps[-1].match


def accepts(match, move):
    try:
        match.play(move)
    except IllegalMoveError:
        return False
    return True


def test_the_legal_moves_are_exactly_those_that_play_accepts():
    for match in states(every=19):
        plays = [Play(tile, end) for tile in match.rules.tiles for end in (None, *End)]
        accepted = [move for move in (*Action, *plays) if accepts(match, move)]
        assert sorted(map(str, match.legal_moves())) == sorted(map(str, accepted))


def tiles_within(value):
    """Each tile that can be reached from a value, by any field."""
    tiles, unseen = set(), [value]
    while unseen:
        each = unseen.pop()
        if isinstance(each, Tile):
            tiles.add(each)
        elif isinstance(each, (tuple, list)):
            unseen += each
        elif not isinstance(each, (int, str)) and dataclasses.is_dataclass(each):
            unseen += [getattr(each, name) for name in each.__dataclass_fields__]
    return tiles


def test_a_view_holds_the_table_and_its_own_rack_and_no_other_tile():
    for match in states(every=17):
        hand = match.hand
        public = {laid.tile for laid in hand.line.laid}.union(*hand.racks if hand.result else ())
        assert tiles_within(match.view(None)) == public
        for seat, rack in enumerate(hand.racks):
            assert tiles_within(match.view(seat)) == public | set(rack)


def count_by_arms(rules, lead, plays):
    """The count worked out another way, from the numbers along each arm."""
    left, right = reversed(lead.tile) if lead.flipped else lead.tile
    row, tips = [(left, right)], {End.UP: [], End.DOWN: []}
    doubles = [play.tile.high for play in (lead, *plays) if play.tile.is_double]
    for play in plays:
        if play.end is End.LEFT:
            row.insert(0, (play.tile.pips - row[0][0], row[0][0]))
        elif play.end is End.RIGHT:
            row.append((row[-1][1], play.tile.pips - row[-1][1]))
        else:
            inner = tips[play.end][-1][1] if tips[play.end] else doubles[0]
            tips[play.end].append((inner, play.tile.pips - inner))
    if len(row) == 1:
        count = left + right
    else:
        count = sum(outer * (1 + (inner == outer)) for inner, outer in (row[0][::-1], row[-1]))
    flanked = doubles and (doubles[0],) * 2 in row[1:-1]
    for arm in tips.values():
        if arm:
            count += arm[-1][1] * (1 + (arm[-1][0] == arm[-1][1]))
        elif flanked and rules.tips_count:
            count += doubles[0]
    return count


def test_the_count_agrees_with_an_independent_calculation():
    for record, steps in matches():
        plays = []
        for _, move, events in steps:
            if move is None:
                plays = []
            elif isinstance(events[0], Played):
                plays.append(move)
                assert events[0].count == count_by_arms(record.rules, plays[0], plays[1:])


def test_no_count_passes_36_with_a_spinner_or_22_without():
    for match in states():
        assert match.rules.set == 9 or match.hand.line.count <= (36 if match.rules.spinner else 22)
