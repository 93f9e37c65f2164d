"""The search's own form of the rules, move for move against the engine."""

from dataclasses import replace
from random import Random

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.ends import chart_for
from dominoes_tui.bots.masks import BIT, EVERY_TILE, INDEX, mask_of
from dominoes_tui.bots.playout import Referee
from dominoes_tui.bots.policies import by_the_book
from dominoes_tui.engine import Level, Match
from dominoes_tui.engine.tiles import FULL_SET

from .tables import random_positions, random_rules, to_move


def test_the_chart_has_the_engines_plays_counts_and_points(kind):
    for match in random_positions(kind, 25):
        line, rules = match.hand.line, match.rules
        chart = chart_for(rules)
        ends = chart.find(line)
        on_table = {laid.tile for laid in line.laid}
        for tile in (tile for tile in FULL_SET if tile not in on_table):
            lines = [line.after(play) for play in line.plays_for(tile)]
            assert bool(ends.fits & BIT[tile]) == bool(lines)
            assert set(ends.after[INDEX[tile]]) == {chart.find(each) for each in lines}
            if points_for := rules.game.points_for:
                assert all(chart.find(each).count == each.count for each in lines)
                points = max((points_for(each.count) for each in lines), default=0)
                assert bool(ends.scorers & BIT[tile]) == bool(points)
                assert not lines or ends.after[INDEX[tile]][0].points == points


class InOrder(list):
    """A boneyard that is drawn from the front by every seat, as the engine's is."""

    def pop(self, _):
        return super().pop(0)


class Shadow:
    """A playout policy that plays at random and has the engine make the same moves."""

    def __init__(self, match, chance):
        self.match, self.chance, self.chart = match, chance, chart_for(match.rules)

    def results(self):
        line, plays = self.match.hand.line, to_move(self.match).plays
        return {(BIT[play.tile], self.chart.find(line.after(play))): play for play in plays}

    def make_forced_moves(self):
        while self.match.turn is not None and len(self.results()) < 2:
            self.match, _ = self.match.play(self.match.legal_moves()[0])

    def choose(self):
        result, play = self.chance.choice(list(self.results().items()))
        self.match, _ = self.match.play(play)
        return result

    def __call__(self, ends, fitting, rack, unseen, may, held, stock, need):
        self.make_forced_moves()
        view, hand = to_move(self.match), self.match.hand
        rules = view.rules
        next_rack = mask_of(hand.racks[(view.seat + 1) % rules.seats])
        assert ends is self.chart.find(view.line)
        assert (rack, fitting) == (mask_of(view.rack), mask_of({p.tile for p in view.plays}))
        assert held == next_rack.bit_count()
        assert unseen == mask_of(view.unseen)
        assert next_rack & may == next_rack
        assert need == rules.target - view.scores[rules.side_of(view.seat)]
        return self.choose()


def test_a_playout_meets_the_engines_choices_and_ends_on_its_scores(kind):
    chance = Random(kind)
    for seed in range(80):
        rules = random_rules(kind, chance, claim=False)
        scores = tuple(chance.randrange(rules.target) for _ in range(rules.sides))
        match = replace(Match.start(rules), scores=scores)
        deal = match.shuffle(seed)
        shadow = Shadow(match.deal(deal)[0], chance)
        final = Referee(rules).play_out(
            [shadow] * rules.seats,
            shadow.chart.start,
            deal.leader,
            [mask_of(rack) for rack in deal.racks],
            InOrder(BIT[tile] for tile in deal.boneyard),
            [EVERY_TILE] * rules.seats,
            list(scores),
            shadow.choose(),
        )
        shadow.make_forced_moves()
        assert shadow.match.turn is None
        assert final == shadow.match.scores


def test_the_playouts_book_lays_the_casual_players_tile(kind):
    for match in random_positions(kind, 10, target=1000, claim=False):
        view = to_move(match)
        if view.plays:
            ends, fitting = chart_for(view.rules).find(view.line), {p.tile for p in view.plays}
            tile, _ = by_the_book(ends, mask_of(fitting), mask_of(view.rack), 0, 0, 0, 0, 1000)
            assert tile == BIT[choose_move(view, Level.CASUAL).tile]
