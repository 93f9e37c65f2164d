"""Once the racks are known, the best move is provable: here, by brute force on the engine."""

from itertools import islice

import pytest

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.bots.compact.ends import chart_for
from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.bots.endgame import Endgame
from dominoes_tui.bots.stakes import POINT, Stakes
from dominoes_tui.coach.grading import advise
from dominoes_tui.coach.weighing import decimals_for
from dominoes_tui.engine import Level, Rules

from .tables import random_positions, to_move


def minimax(match, side, stakes):
    if match.turn is None:
        return stakes[match.scores]
    worths = [minimax(match.play(move)[0], side, stakes) for move in match.legal_moves()]
    return max(worths) if match.rules.side_of(match.turn) == side else min(worths)


def short_endgames(kind):
    """Two sides with a choice, a few tiles and nothing to draw."""
    house = {"seats": 2, "hand_size": 7 if kind == "partners" else 27 if "nine" in kind else 13}
    for match in random_positions(kind, 200, reserve=2, claim=False, **house):
        view = to_move(match)
        if sum(view.rack_sizes) <= 8 and len(choices(view)) > 1:
            yield match, view


def best_worths(match):
    side = match.rules.side_of(match.turn)
    stakes = Stakes(match.rules, side, match.scores)
    return {move: minimax(match.play(move)[0], side, stakes) for move in match.legal_moves()}


def test_the_search_finds_what_each_play_is_worth_under_any_rules(kind):
    tried = list(islice(short_endgames(kind), 30 if kind == "partners" else 5))
    assert tried
    for match, view in tried:
        chart, masks = chart_for(view.rules), masks_for(view.rules)
        stakes = Stakes(view.rules, view.rules.side_of(view.seat), view.scores)
        endgame = Endgame(view, list(map(masks.of, match.hand.racks)), stakes)
        plays = [(masks.bit[play.tile], chart.find(view.line.after(play))) for play in view.plays]
        worths = endgame.worths(chart.find(view.line), plays, 16_000)
        assert endgame.exact
        assert worths == list(best_worths(match).values())


@pytest.mark.parametrize("kind", ["block", "fives-and-threes", "spinner"])
def test_the_expert_plays_a_known_endgame_perfectly(kind):
    positions = random_positions(kind, 200, seats=2, hand_size=14, claim=False)
    short = (match for match in positions if sum(map(len, match.hand.racks)) <= 6)
    tried = list(islice((match for match in short if len(choices(to_move(match))) > 1), 4))
    assert tried
    for match in tried:
        view, worth = to_move(match), best_worths(match)
        assert worth[choose_move(view, Level.EXPERT)] == max(worth.values())
        within = 10 ** -decimals_for(match.rules)  # The best's worth and the cost are rounded.
        for option in advise(view).options:
            assert option.worth == pytest.approx(worth[option.move] / POINT, abs=within)


def test_early_in_a_match_a_worth_is_the_lead_gained():
    stakes = Stakes(Rules.of("block"), 0, (0, 0))
    assert stakes[10, 0] == -stakes[0, 10] == pytest.approx(10 * POINT, rel=0.05)


def test_near_the_target_winning_counts_and_the_margin_does_not():
    stakes = Stakes(Rules.of("block"), 0, (90, 90))
    assert stakes[100, 90] == stakes[140, 90] > 2 * stakes[99, 90]


def test_under_love_a_hand_that_wipes_the_score_is_all_that_counts():
    stakes = Stakes(Rules.of("jamaican"), 0, (0, 5))
    assert stakes[0, 0] == POINT == -stakes[0, 6]


def test_under_finish_hand_passing_the_target_is_not_yet_winning():
    stakes = Stakes(Rules.of("all-fives", 2, {"finish_hand": True}), 0, (155, 155))
    assert stakes[170, 160] > stakes[160, 160] == 0 > stakes[160, 170]
