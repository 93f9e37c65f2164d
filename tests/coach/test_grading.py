from collections import Counter
from dataclasses import replace
from itertools import cycle, islice, permutations
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.levels import EFFORTS
from dominoes_tui.bots.reading import Reading
from dominoes_tui.bots.search import Gap
from dominoes_tui.coach import weighing
from dominoes_tui.coach.grading import accuracy, advise, grade
from dominoes_tui.coach.reasons import Fact, Kind
from dominoes_tui.coach.weighing import Verdict, Weighing, decimals_for, known_cost, verdict_for
from dominoes_tui.engine import Action, Level, Rules, parse_move
from tools.self_play import strong_decisions

from ..bots.tables import position, random_positions, to_move

VERDICTS = get_args(Verdict)
# Bo has passed on 4s and 5s. 4-4 and then 5-1 go out unopposed; 5-1 first lets Bo in.
SHUT_OUT = to_move(position("block", ["5-4 4-4 5-1", "1-0 2-1 3-3"], "5-4, pass"))


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize(
    "kind", ["draw", "partners", "double-nine-draw", "fives-and-threes", "spinner"]
)
def test_a_hint_is_the_levels_move_with_the_options_best_first(kind):
    for match in islice(random_positions(kind, 5), 0, 40, 4):
        view = to_move(match)
        for level in (Level.CASUAL, Level.EXPERT, Level.MASTER):
            hint = advise(view, level, seed=3)
            assert hint.move == choose_move(view, level, seed=3)
            if level is not Level.CASUAL:
                assert (hint.options[0].move, hint.options[0].verdict) == (hint.move, "best")
        worths = [option.worth for option in hint.options]
        assert worths == sorted(worths, reverse=True)
        wins = [1, *(option.win for option in hint.options), 0]
        assert wins == sorted(wins, reverse=True)
        for option in hint.options:
            match.play(option.move)


def test_a_hint_gives_the_move_and_why():
    hint = advise(SHUT_OUT)
    assert hint.move == parse_move("4-4 right")
    assert hint.reason.rival == parse_move("5-1 left")
    assert hint.reason.explained
    assert hint.win == hint.options[0].win > hint.options[1].win
    assert hint.options[0].worth > hint.options[1].worth


def test_plays_that_leave_the_same_result_are_one_option():
    view = to_move(position("block", ["5-5 1-1 2-1", "5-0 5-1 6-4"], "5-5"))
    assert len(view.plays) == 4
    assert len(advise(view).options) == 2


def test_the_best_move_costs_nothing_and_a_worse_one_is_told_apart():
    best = grade(SHUT_OUT, parse_move("4-4 right"))
    assert (best.verdict, best.cost) == ("best", 0)
    worse = grade(SHUT_OUT, parse_move("5-1 left"))
    assert (worse.best, worse.reason) == (best.move, best.reason)
    assert worse.cost > 0
    assert worse.lost == pytest.approx(best.played.win - worse.played.win)
    assert worse.lost > 0
    assert worse.options == best.options == advise(SHUT_OUT).options
    assert worse.verdict in ("slip", "mistake", "blunder")


def test_passing_up_the_match_is_a_blunder():
    match = position("all-fives", ["5-4 1-1 2-1", "4-0 6-6 5-3"], "5-4", scores=(145, 145))
    assert grade(to_move(match), parse_move("5-3 left")).verdict == "blunder"


def test_moves_that_cannot_be_told_apart_are_equally_good():
    # Either order goes out with Bo passing throughout.
    view = to_move(position("block", ["5-4 4-4 5-5", "1-0 2-1 3-3"], "5-4, pass"))
    grades = [grade(view, play) for play in view.plays]
    assert sorted((each.verdict, each.cost) for each in grades) == [("best", 0)] * 2
    for graded in grades:
        assert (graded.lost, graded.reason.level) == (0, True)
        assert {graded.reason.move, graded.reason.rival} == {*view.plays}


@pytest.mark.parametrize(("rack", "move"), [("5-0 6-4", "5-0 right"), ("1-0 6-4", "pass")])
def test_a_forced_move_is_not_graded(rack, move):
    view = to_move(position("block", ["5-5 1-1", rack], "5-5"))
    assert grade(view, parse_move(move)) is None


def test_under_claim_points_left_uncalled_are_the_cost():
    view = to_move(position("all-fives", ["5-4 1-1", "4-0 6-6"], "5-4", claim=True))
    graded = grade(view, parse_move("4-0 right"))
    assert (graded.best, graded.cost) == (parse_move("4-0 right call 5"), 5)
    assert graded.reason.cause == Fact(Kind.UNCALLED, graded.move, amount=5)
    assert graded.lost > 0


def test_under_claim_an_overlooked_muggins_is_the_cost():
    view = to_move(position("all-fives", ["5-5 1-1", "5-1 6-6"], "5-5", claim=True))
    assert advise(view).move is Action.MUGGINS
    graded = grade(view, parse_move("5-1 left"))
    assert (graded.best, graded.cost) == (Action.MUGGINS, 10)
    assert graded.reason.cause == Fact(Kind.MUGGINS, Action.MUGGINS, amount=10)
    assert graded.lost > 0
    assert graded.options[0].verdict == "best"


def test_a_last_call_of_muggins_that_reaches_the_target_is_a_sure_win():
    match = position("all-fives", ["5-5", "4-1"], "5-5", claim=True, target=10)
    hint = advise(match.view(1))
    assert (hint.move, hint.win) == (Action.MUGGINS, 1)


def graded(played, *costs):
    return SimpleNamespace(cost=played, options=[SimpleNamespace(cost=cost) for cost in costs])


def test_accuracy_is_the_share_of_random_plays_cost_that_was_avoided():
    assert accuracy([graded(0, 0, 6)]) == accuracy([]) == 100
    assert accuracy([graded(2, 0, 2, 10)]) == accuracy([graded(2, 0, 2), graded(0, 0, 6)]) == 50
    assert accuracy([graded(0, 0, 6), graded(6, 0, 6)]) == accuracy([graded(6, 0, 6)]) == 0


def test_a_choice_between_level_moves_adds_nothing_to_accuracy():
    assert accuracy([graded(2, 0, 2, 10), *[graded(0, 0, 0)] * 9]) == 50


@pytest.mark.parametrize(
    ("game", "mistake", "blunder"),
    [
        ("block", 4, 10),
        ("fives-and-threes", 1.2, 3),
        ("puerto-rican", 13, 33),
        ("jamaican", 0.2, 0.4),
    ],
)
def test_the_verdicts_change_at_steps_that_follow_the_stakes(game, mistake, blunder):
    costs = (0, 0.01, mistake - 0.01, mistake, blunder - 0.01, blunder)
    verdicts = ["best", "slip", "slip", "mistake", "mistake", "blunder"]
    assert [verdict_for(Rules.of(game), cost) for cost in costs] == verdicts


@pytest.mark.parametrize(
    ("errors", "verdict"), [(1.95, "best"), (2.05, "slip"), (5.95, "slip"), (6.05, "blunder")]
)
def test_a_gap_is_a_cost_beyond_two_standard_errors_and_a_mistake_beyond_six(
    monkeypatch, errors, verdict
):
    monkeypatch.setattr(weighing, "gap", lambda one, other: Gap(12 * (one != other), 12 / errors))
    graded = grade(SHUT_OUT, parse_move("5-1 left"))
    assert (graded.verdict, bool(graded.cost)) == (verdict, verdict != "best")


def test_deals_that_the_reading_repeats_count_for_less(monkeypatch):
    """Only one deal in thirty is likely, so the same few are played out again and again."""
    racks = ["5-4 4-4 5-1 6-2 3-0", "1-0 2-1 3-3 4-0 6-6"]
    view, weights = to_move(position("block", racks, "5-4, 4-0 right")), cycle([1] + [0] * 29)
    monkeypatch.setattr(Reading, "_weight", lambda *_: next(weights))
    monkeypatch.setattr(weighing, "gap", lambda one, other: Gap(12 * (one != other), 2))
    assert {each.verdict for each in advise(view).options[1:]} == {"slip"}


@pytest.mark.parametrize(
    ("game", "behind", "cost"),
    [
        ("block", Gap(6.37, 1), 6),
        ("block", Gap(0.4, 0), 0),
        ("puerto-rican", Gap(23.4, 5), 25),
        ("fives-and-threes", Gap(1.237, 0.15), 1.2),
        ("jamaican", Gap(0.27, 0.05), 0.3),
    ],
)
def test_a_cost_has_no_more_digits_than_are_known(game, behind, cost):
    assert known_cost(Rules.of(game), behind) == cost


def test_deals_are_spent_only_on_the_moves_in_doubt():
    # Two of the leads score 10, and the third nothing.
    racks = ["5-5 6-4 6-6", "4-0 2-1 4-3"]
    weighed = Weighing(to_move(position("all-fives", racks)), 0)
    deals = {move: len(weighed.playouts(move)) for move in weighed.moves}
    dearest = max(weighed.moves, key=weighed.costs.get)
    assert deals[dearest] < deals[weighed.best] == max(deals.values())


def test_a_mistake_under_one_seed_is_seldom_the_best_move_under_another(monkeypatch):
    """On few deals, where chance is at its worst."""
    monkeypatch.setitem(EFFORTS, Level.EXPERT, replace(EFFORTS[Level.EXPERT], playouts=100))
    monkeypatch.setattr(weighing, "_MORE_PLAYOUTS", 0)
    opinions = Counter()
    for view in islice(strong_decisions(Rules.of("all-fives"), Random(0)), 30):
        for one, other in permutations(Weighing(view, seed) for seed in (1, 2)):
            serious = (move for move in one.moves if one.verdict(move) in ("mistake", "blunder"))
            opinions.update(map(other.verdict, serious))
    assert opinions.total() >= 15
    assert opinions["best"] <= 0.05 * opinions.total()


def test_only_a_sure_win_is_given_as_certain():
    match = position("all-fives", ["5-4 1-1 2-1", "4-0 6-6 5-3"], "5-4", scores=(0, 145))
    sure, likely = advise(to_move(match)).options
    assert sure.win == 1 > likely.win > 0.9


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("kind", ["draw", "partners", "fives-and-threes"])
def test_a_hints_figures_verdicts_and_reason_agree(kind):
    for match in islice(random_positions(kind, 4, claim=False), 0, 40, 2):
        hint, decimals = advise(to_move(match)), decimals_for(match.rules)
        best, steps = hint.options[0], [VERDICTS.index(each.verdict) for each in hint.options]
        assert steps == sorted(steps)
        for each in hint.options:
            assert each.worth == round(best.worth - each.cost, decimals)
            assert (each.cost, each.win) == (round(each.cost, decimals), round(each.win, 2))
            level = not each.cost
            assert level == (each.verdict == "best")
            assert each.move != hint.reason.rival or hint.reason.level == level
            assert each.win == best.win or not level or best.win == 1
