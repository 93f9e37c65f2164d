"""Once the racks are known, the best move is provable: here, by brute force on the engine."""

from itertools import islice

import pytest

from dominoes_tui.bots import advise, choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.bots.endgame import known_racks
from dominoes_tui.bots.masks import mask_of
from dominoes_tui.bots.stakes import POINT, Stakes
from dominoes_tui.engine import Level, Rules

from .tables import NAMES, random_positions, to_move

WHOLE_SET = {"seats": 2, "hand_size": 14, "target": 100}


def minimax(match, side, stakes):
    if match.turn is None:
        return stakes[match.scores]
    worths = [minimax(match.play(move)[0], side, stakes) for move in match.legal_moves()]
    return max(worths) if match.rules.side_of(match.turn) == side else min(worths)


def test_racks_are_said_to_be_known_only_when_they_are(kind):
    for match in random_positions(kind, 20):
        racks = known_racks(to_move(match))
        assert racks in (None, [mask_of(rack) for rack in match.hand.racks])


def test_the_expert_plays_a_known_endgame_perfectly(kind):
    endgames = (
        match
        for match in random_positions(kind, 200, claim=False, reserve=0, **WHOLE_SET)
        if sum(map(len, match.hand.racks)) <= 6
        and known_racks(to_move(match))
        and len(choices(to_move(match))) > 1
    )
    tried = list(islice(endgames, 4))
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
