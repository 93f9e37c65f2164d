"""Once the racks are known, the best move is provable: here, by brute force on the engine."""

from itertools import islice

import pytest

from dominoes_tui.bots import advise, choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.bots.endgame import known_racks
from dominoes_tui.bots.masks import masks_for
from dominoes_tui.bots.stakes import POINT, Stakes
from dominoes_tui.engine import Level, Rules

from .tables import NAMES, random_positions, to_move


def minimax(match, side, stakes):
    if match.turn is None:
        return stakes[match.scores]
    worths = [minimax(match.play(move)[0], side, stakes) for move in match.legal_moves()]
    return max(worths) if match.rules.side_of(match.turn) == side else min(worths)


def test_racks_are_said_to_be_known_only_when_they_are(kind):
    for match in random_positions(kind, 20):
        racks = known_racks(to_move(match))
        assert racks in (None, [masks_for(match.rules).of(rack) for rack in match.hand.racks])


def is_a_short_known_endgame(match):
    view = to_move(match)
    return sum(view.rack_sizes) <= 7 and known_racks(view) and len(choices(view)) > 1


def test_the_expert_plays_a_known_endgame_perfectly(kind):
    size = 7 if kind == "partners" else 27 if "nine" in kind else 14
    house = {"seats": 2, "hand_size": size, "drawing": "one", "reserve": 0, "claim": False}
    tried = list(islice(filter(is_a_short_known_endgame, random_positions(kind, 400, **house)), 5))
    assert tried
    for match in tried:
        view = to_move(match)
        side = match.rules.side_of(view.seat)
        stakes = Stakes(match.rules, side, match.scores)
        worth = {move: minimax(match.play(move)[0], side, stakes) for move in view.plays}
        assert worth[choose_move(view, Level.EXPERT)] == max(worth.values())
        for option in advise(view, NAMES).options:
            assert option.worth == pytest.approx(worth[option.move] / POINT, abs=0.051)


def test_early_in_a_match_a_worth_is_the_lead_gained():
    stakes = Stakes(Rules.of("block"), 0, (0, 0))
    assert stakes[10, 0] == -stakes[0, 10] == pytest.approx(10 * POINT, rel=0.05)


def test_near_the_target_winning_counts_and_the_margin_does_not():
    stakes = Stakes(Rules.of("block"), 0, (90, 90))
    assert stakes[100, 90] == stakes[140, 90] > 2 * stakes[99, 90]
