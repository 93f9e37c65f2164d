"""The search's own form of the rules, move for move against the engine."""

from dataclasses import replace
from random import Random

import pytest

from dominoes_tui.bots.choices import book_order
from dominoes_tui.bots.compact.ends import chart_for
from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.bots.compact.payout import Payout
from dominoes_tui.bots.compact.playout import PublicState, Referee, Situation
from dominoes_tui.bots.maxims import numbers_shown
from dominoes_tui.bots.policies import by_the_book
from dominoes_tui.bots.weights import weights_for
from dominoes_tui.engine import Action, Match
from dominoes_tui.engine.ending import settle
from dominoes_tui.engine.rules import RULE_VALUES

from .tables import dealt, random_move, random_positions, random_rules, tiles, to_move


def test_the_chart_has_the_engines_plays_counts_and_points(kind):
    for match in random_positions(kind, 25):
        line, rules = match.hand.line, match.rules
        chart, masks = chart_for(rules), masks_for(rules)
        ends = chart.find(line)
        on_table = {laid.tile for laid in line.laid}
        for tile in (tile for tile in rules.tiles if tile not in on_table):
            lines = [line.after(play) for play in line.plays_for(tile)]
            assert bool(ends.fits & masks.bit[tile]) == bool(lines)
            assert set(ends.after[masks.index[tile]]) == {chart.find(each) for each in lines}
            if points_for := rules.game.points_for:
                assert all(chart.find(each).count == each.count for each in lines)
                points = max((points_for(each.count) for each in lines), default=0)
                assert bool(ends.scorers & masks.bit[tile]) == bool(points)
                assert not lines or ends.after[masks.index[tile]][0].points == points


class InOrder(list):
    """A boneyard that is drawn from the front by every seat, as the engine's is."""

    def pop(self, _):
        return super().pop(0)


class Shadow:
    """A playout policy that plays at random and has the engine make the same moves."""

    def __init__(self, match, chance):
        self.match, self.chance, self.chart = match, chance, chart_for(match.rules)
        self.masks = masks_for(match.rules)

    def results(self):
        line, plays = self.match.hand.line, to_move(self.match).plays
        return {
            (self.masks.bit[play.tile], self.chart.find(line.after(play))): play for play in plays
        }

    def make_forced_moves(self):
        while self.match.turn is not None and len(self.results()) < 2:
            self.match, _ = self.match.play(self.match.legal_moves()[0])

    def choose(self):
        result, play = self.chance.choice(list(self.results().items()))
        self.match, _ = self.match.play(play)
        return result

    def __call__(self, ends, situation):
        self.make_forced_moves()
        view, hand = to_move(self.match), self.match.hand
        rules = view.rules
        next_rack = self.masks.of(hand.racks[(view.seat + 1) % rules.seats])
        assert ends is self.chart.find(view.line)
        assert situation.rack == self.masks.of(view.rack)
        assert situation.rival_held == next_rack.bit_count()
        assert situation.unplayed == self.masks.of([*view.rack, *view.unseen])
        assert next_rack & situation.rival_may_hold == next_rack
        assert situation.score == view.scores[rules.side_of(view.seat)]
        if shown_in(view):
            shown, seat = numbers_shown(view), view.seat
            partners, held = self.masks.of(hand.racks[seat ^ 2]), view.rack_sizes
            assert situation.ours == shown[seat] | shown[seat ^ 2]
            assert situation.theirs == shown[seat ^ 1] | shown[seat ^ 3]
            assert partners & situation.partner_may_hold == partners
            assert situation.surplus == sum(held) - held[seat] - 2 * held[seat ^ 2]
        return self.choose()


def shown_in(view):
    return numbers_shown(view) if weights_for(view.rules).partnered else ()


def test_a_playout_meets_the_engines_choices_and_ends_on_its_scores(kind):
    """Each playout takes over at a random point of a hand, early or late in a match."""
    chance = Random(kind)
    for _ in range(120):
        rules = random_rules(kind, chance, claim=False)
        scores = [chance.choice((0, chance.randrange(rules.target))) for _ in range(rules.sides)]
        if rules.love:
            scores[chance.randrange(rules.sides)] = 0
        match = replace(Match.start(rules), scores=tuple(scores), hand_number=chance.randrange(6))
        match = dealt(match, chance)
        for _ in range(chance.choice((0, 2, 9, 20))):
            following, _ = match.play(random_move(match, chance))
            if following.turn is None:
                break
            match = following
        view, shadow = to_move(match), Shadow(match, chance)
        if view.legal == (Action.PASS,) and rules.drawing == "one":
            continue  # A playout starts a turn afresh, so the search makes this pass itself.
        final = Referee.of(view).play_out(
            [shadow] * rules.seats,
            PublicState.of(view, shadow.chart)._replace(shown=shown_in(view)),
            [shadow.masks.of(rack) for rack in match.hand.racks],
            InOrder(shadow.masks.bit[tile] for tile in match.hand.boneyard),
            shadow.choose() if view.plays else None,
        )
        shadow.make_forced_moves()
        assert shadow.match.turn is None
        assert final == shadow.match.scores


@pytest.mark.parametrize("block_winner", RULE_VALUES["block_winner"])
def test_a_block_pays_what_the_engine_pays_however_level_the_racks(block_winner):
    """Whole hands seldom end level, so these racks are one light tile each."""
    chance = Random(block_winner)
    for _ in range(60):
        rules = random_rules(
            chance.choice(("block", "partners")), chance, block_winner=block_winner, love=False
        )
        racks = tuple((tile,) for tile in chance.sample(tiles("2-0 1-1 3-0 2-1 4-0"), rules.seats))
        blocker, leader = chance.choices(range(rules.seats), k=2)
        scores = [0] * rules.sides
        result = settle(rules, racks, scores, blocker, blocked=True, leader=leader, after_tie=True)
        paid = Payout(rules, 1, leader, True).blocked(
            [*map(masks_for(rules).of, racks)], blocker, scores
        )
        assert paid == tuple(result.points * (side == result.winner) for side in range(rules.sides))


def test_the_playouts_book_lays_the_same_tile_as_the_casual_players(kind):
    for match in random_positions(kind, 10, target=1000, claim=False):
        view, masks, situation = to_move(match), masks_for(match.rules), Situation()
        if view.plays:
            situation.rack = masks.of({play.tile for play in view.plays})
            situation.score = view.scores[view.rules.side_of(view.seat)]
            tile, _ = by_the_book(view.rules)(chart_for(view.rules).find(view.line), situation)
            assert tile == masks.bit[book_order(view)[0].tile]
