from itertools import islice
from math import comb
from types import SimpleNamespace

import pytest

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.search import Gap
from dominoes_tui.coach.grading import accuracy, advise, grade
from dominoes_tui.coach.reasons import Fact, FactKind
from dominoes_tui.coach.weighing import verdict_for
from dominoes_tui.engine import Action, Level, parse_move

from ..bots.tables import position, random_positions, to_move

# Bo has passed on 4s and 5s. 4-4 and then 5-1 go out unopposed; 5-1 first lets Bo in.
SHUT_OUT = to_move(position("block", ["5-4 4-4 5-1", "1-0 2-1 3-3"], "5-4, pass"))


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize(
    "kind", ["draw", "partners", "double-nine-draw", "fives-and-threes", "spinner"]
)
def test_a_hint_is_the_levels_move_with_the_options_best_first(kind):
    for match in islice(random_positions(kind, 5), 0, 40, 4):
        view = to_move(match)
        for level in (Level.CASUAL, Level.EXPERT):
            hint = advise(view, level, seed=3)
            assert hint.move == choose_move(view, level, seed=3)
        worths = [option.worth for option in hint.options]
        assert worths == sorted(worths, reverse=True)
        wins = [1, *(option.win for option in hint.options), 0]
        assert wins == sorted(wins, reverse=True)
        assert hint.options[0].move == hint.move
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
    assert worse.lost == best.played.win - worse.played.win > 0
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
    for graded, other in zip(grades, reversed(view.plays), strict=True):
        assert (graded.lost, graded.reason.rival, graded.reason.equals) == (0, None, (other,))


@pytest.mark.parametrize(("rack", "move"), [("5-0 6-4", "5-0 right"), ("1-0 6-4", "pass")])
def test_a_forced_move_is_not_graded(rack, move):
    view = to_move(position("block", ["5-5 1-1", rack], "5-5"))
    assert grade(view, parse_move(move)) is None


def test_under_claim_points_left_uncalled_are_the_cost():
    view = to_move(position("all-fives", ["5-4 1-1", "4-0 6-6"], "5-4", claim=True))
    graded = grade(view, parse_move("4-0 right"))
    assert (graded.best, graded.cost) == (parse_move("4-0 right call 5"), 5)
    assert graded.reason.cause == Fact(FactKind.CALLS, 5)
    assert graded.lost > 0


def test_under_claim_an_overlooked_muggins_is_the_cost():
    view = to_move(position("all-fives", ["5-5 1-1", "5-1 6-6"], "5-5", claim=True))
    assert advise(view).move is Action.MUGGINS
    graded = grade(view, parse_move("5-1 left"))
    assert (graded.best, graded.cost) == (Action.MUGGINS, 10)
    assert graded.reason.cause == Fact(FactKind.MUGGINS, 10)
    assert graded.lost > 0


def test_accuracy_is_the_average_mark():
    def graded(*verdicts):
        return [SimpleNamespace(verdict=verdict) for verdict in verdicts]

    assert accuracy(graded("best", "best")) == accuracy([]) == 100
    assert [accuracy(graded(each)) for each in ("slip", "mistake", "blunder")] == [70, 35, 0]
    assert accuracy(graded("best", "blunder")) == 50


@pytest.mark.parametrize(
    ("game", "mistake", "blunder"), [("block", 4, 10), ("fives-and-threes", 1.2, 3)]
)
def test_the_verdicts_change_at_their_thresholds(game, mistake, blunder):
    view = to_move(position(game, ["5-4", "1-0"]))
    costs = (0, 0.01, mistake - 0.01, mistake, blunder - 0.01, blunder)
    verdicts = ["best", "slip", "slip", "mistake", "mistake", "blunder"]
    assert [verdict_for(view, cost) for cost in costs] == verdicts


@pytest.mark.parametrize(("errors", "counts"), [(1.95, False), (2.05, True)])
def test_a_gap_is_a_cost_only_beyond_two_standard_errors(monkeypatch, errors, counts):
    monkeypatch.setattr("dominoes_tui.coach.weighing.gap", lambda *_: Gap(errors, 1))
    assert bool(grade(SHUT_OUT, parse_move("5-1 left")).cost) == counts


def test_only_a_sure_win_is_given_as_certain():
    match = position("all-fives", ["5-4 1-1 2-1", "4-0 6-6 5-3"], "5-4", scores=(0, 145))
    sure, likely = advise(to_move(match)).options
    assert sure.win == 1 > likely.win > 0.9


def test_a_hint_warns_of_a_big_reply_and_how_likely_it_is():
    # Ann's only tile leaves a 4 beside the double 6, where 4-4 makes 20 and 4-3 makes 15.
    match = position("all-fives", ["6-6 1-1 2-2 0-0 1-0", "6-4 5-5 3-3 2-1 2-0"], "6-6")
    threat = advise(to_move(match)).threat
    assert (threat.seat, threat.least, threat.most, str(threat.tile)) == (0, 15, 20, "4-4")
    either_of_two = 1 - comb(20, 4) / comb(22, 4)
    assert threat.chance == pytest.approx(either_of_two, abs=0.1)
    assert advise(SHUT_OUT).threat is None


@pytest.mark.usefixtures("little_effort")
def test_a_verdict_follows_from_the_cost_alone():
    for match in islice(random_positions("draw", 4, claim=False), 0, 40, 2):
        view = to_move(match)
        assert all(each.verdict == verdict_for(view, each.cost) for each in advise(view).options)
