"""The master's network, its reading of the other rack, and where it uses them."""

from operator import mul
from random import Random
from statistics import fmean

import pytest

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.ends import chart_for
from dominoes_tui.bots.master.network import ONE, POINTS, Network
from dominoes_tui.bots.master.player import GAMES, has_learned, learned, read_rack, worths
from dominoes_tui.bots.master.reading import MASKS
from dominoes_tui.engine import Level, Match, Rules, Tile

from .tables import position, random_hand, to_move, with_hidden_tiles_moved


def test_the_packed_network_answers_as_plain_sums_do():
    chance = Random(0)
    layers = [
        [[chance.randrange(-2 * ONE, 2 * ONE) for _ in range(width)] for _ in range(inputs + 1)]
        for inputs, width in ((30, 12), (12, 5), (5, 1))
    ]
    for _ in range(50):
        features = [chance.choice((0, 0.25, -0.5, 1, 3)) for _ in range(30)]
        signals = features
        for layer in layers:
            sums = [sum(map(mul, [*signals, 1], each)) / ONE for each in zip(*layer, strict=True)]
            signals = [max(total, 0) for total in sums]
        assert Network(layers).answer(features) == pytest.approx(
            sums[0] * POINTS, abs=0.5, rel=0.005
        )


def reading_of(view):
    return read_rack(view, chart_for(view.rules), learned(view.rules.game.name).tells)


@pytest.mark.parametrize("game", GAMES)
def test_a_reading_rules_out_no_tile_that_is_held_and_adds_up_to_the_rack(game):
    chance = Random(game)
    for lead in ("highest", "lot") * 15:
        for match in random_hand(Rules.of(game, 2, {"first_lead": lead}), chance):
            view, rack = to_move(match), match.hand.racks[1 - match.turn]
            reading = dict(zip(MASKS.tiles, reading_of(view), strict=True))
            assert all(reading[tile] for tile in rack)
            assert {tile for tile in reading if reading[tile]} <= set(view.unseen)
            assert sum(reading.values()) == pytest.approx(len(rack), abs=0.3)


def test_a_tile_that_would_have_scored_is_read_as_unlikely():
    racks = ["6-6 5-4 2-2 1-0 3-3 4-2 5-1", "6-1 2-0 2-1 4-4 3-0 3-1 4-0"]
    reading = reading_of(to_move(position("all-fives", racks, "6-6, 6-1 left")))
    scorer, other = (reading[MASKS.index[Tile.parse(tile)]] for tile in ("6-3", "5-2"))
    assert 0 < scorer < other / 2


@pytest.mark.parametrize("game", GAMES)
def test_hidden_tiles_change_no_chance(game):
    for match in random_hand(Rules.of(game), Random(1)):
        view, moved = to_move(match), to_move(with_hidden_tiles_moved(match, Random(0)))
        assert worths(view, view.plays) == worths(moved, moved.plays)


@pytest.mark.parametrize("game", GAMES)
def test_the_network_alone_gains_on_casual_hand_after_hand(game):
    def gain(seed, seat):
        match = Match.start(Rules.of(game))
        match, _ = match.deal(match.shuffle(seed))
        while match.turn is not None:
            view = to_move(match)
            if match.turn == seat and view.plays:
                worth = worths(view, view.plays)
                match, _ = match.play(max(worth, key=worth.get))
            else:
                match, _ = match.play(choose_move(view, Level.CASUAL))
        return match.scores[seat] - match.scores[1 - seat]

    assert fmean(gain(seed, seat) for seed in range(40) for seat in (0, 1)) > 5


def test_the_master_makes_a_play_that_wins_the_match():
    racks = ["5-4 1-1 2-1 3-3 2-2 3-1 2-0", "4-0 6-6 6-4 5-5 5-1 4-4 4-2"]
    match = position("all-fives", racks, "5-4", scores=(0, 145))
    assert match.play(choose_move(to_move(match), Level.MASTER))[0].winner == 1


def test_the_network_is_used_only_under_the_rules_it_learned():
    assert has_learned(Rules.of("all-fives", 2, {"target": 250, "claim": True}))
    assert has_learned(Rules.of("draw", 2, {"next_lead": "winner"}))
    for house in ({"set": 9}, {"drawing": "one"}, {"hand_scores": "one"}, {"capicu": 25}):
        assert not has_learned(Rules.of("draw", 2, house))
    assert not has_learned(Rules.of("draw", 3))
    assert not has_learned(Rules.of("sniff"))
