"""A reason gives the fact that makes the difference. test_facts.py checks that each is true."""

from dataclasses import replace
from itertools import islice, pairwise
from operator import add
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.coach.comparison import Comparison
from dominoes_tui.coach.demonstration import demonstrate
from dominoes_tui.coach.examples import example_of
from dominoes_tui.coach.facts import Facts
from dominoes_tui.coach.grading import advise, grade
from dominoes_tui.coach.outcomes import Outcome
from dominoes_tui.coach.reasons import Fact, Kind, Measure, Reason
from dominoes_tui.coach.weighing import Weighing
from dominoes_tui.engine import Played, Player, Rules, Scored, Tile, parse_move
from dominoes_tui.play.scene import Phase, Scene
from dominoes_tui.records import load_record
from dominoes_tui.words.reasons import reason_words

from ..bots.tables import (
    NAMES,
    position,
    random_hand,
    random_positions,
    to_move,
    with_hidden_tiles_moved,
)

CASES = Path(__file__).parents[1] / "cases" / "coach"


def scene_of(match):
    players = tuple(map(Player, NAMES[: match.rules.seats]))
    return Scene(to_move(match), players, Phase.PERSON)


def decisions(kind, many, step=3):
    choosing = (each for each in random_positions(kind, 40) if len(to_move(each).plays) > 1)
    return islice(choosing, 0, many * step, step)


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("kind", ["partners", "draw", "fives-and-threes", "spinner"])
def test_a_playout_is_summed_up_and_shown_as_the_engine_plays_it(kind):
    for match in decisions(kind, 14):
        scene, view = scene_of(match), to_move(match)
        weighing = Weighing(view, 0)
        one, other = weighing.moves[0], weighing.moves[-1]
        playouts = [weighing.playouts(move)[0] for move in (one, other)]
        reason = Reason(one, other, example=example_of(view, *playouts))
        for (move, frames), playout in zip(demonstrate(scene, reason), playouts, strict=True):
            end, outcome = frames[-1].scene, weighing.outcomes(move)[0]
            assert end.view.scores == playout.final
            events = [event for frame in frames for event in frame.events]
            if max(end.view.scores) < view.rules.target / 2:
                scorers = (a for a, b in pairwise(events) if isinstance(b, Scored))
                bits = {
                    masks_for(view.rules).bit[it.tile] for it in scorers if isinstance(it, Played)
                }
                assert bits <= outcome.by_tile.keys()
            if end.result:
                assert bool(outcome.blocker) == (end.result.reason == "blocked")
            if end.result and end.result.points and max(end.view.scores) < view.rules.target:
                won = end.result.winner == view.rules.side_of(view.seat)
                assert outcome.hand == (1 if won else -1)
            assert outcome.rack == masks_for(view.rules).of(end.racks[view.seat])
        worth = fmean(each.worth for each in weighing.outcomes(weighing.best))
        if len(weighing.playouts(one)) > 1 and max(view.scores) < view.rules.target:
            assert worth == pytest.approx(weighing.worth)


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("kind", ["partners", "spinner"])
def test_no_reason_warning_or_shown_line_changes_when_hidden_tiles_change_places(kind):
    def told(match):
        hint = advise(to_move(match))
        return hint, demonstrate(scene_of(match), hint.reason)

    shown = 0
    for match in decisions(kind, 6):
        moved = with_hidden_tiles_moved(match, Random(1))
        assert told(match) == told(moved)
        shown += bool(told(match)[1]) and moved != match
    assert shown


CAUSES = {
    Kind.SCORES: (
        "all-fives",
        ["6-1 5-1 6-0 4-3", "5-2 3-1 5-5 6-5"],
        "4-3, 3-1 right",
        "5-1 right",
    ),
    Kind.SETS_UP: ("fives-and-threes", ["6-3 2-0 0-0 3-2", "6-4 5-2 1-0 3-1"], "6-3", "6-4 left"),
    Kind.LETS_IN: (
        "all-fives",
        ["6-6 5-4 3-0 2-2 3-3 5-5 4-1", "6-4 5-3 4-4 3-2 2-0 1-1 1-0"],
        "6-6, 6-4 left, 5-4 left, 5-3 left, 3-0 left",
        "1-0 left",
    ),
    Kind.STICKS: ("block", ["5-4 4-4 5-1", "1-0 2-1 3-3"], "5-4, pass", "5-1 left"),
    Kind.SHEDS_WEIGHT: ("block", ["6-1 2-2", "6-5 1-0"], "6-1", "1-0 right"),
}


@pytest.mark.parametrize("kind", CAUSES)
def test_the_reason_is_the_cause(kind):
    game, racks, play, worse = CAUSES[kind]
    reason = grade(to_move(position(game, racks, play)), parse_move(worse)).reason
    assert (reason.cause.what, reason.level) == (kind, False)


def test_the_cause_is_not_just_something_true():
    """The double is shed and is heavier, but what matters is going out next turn."""
    racks, play = ["6-0 6-6 5-1 6-5", "3-2 2-0 4-2 3-1"], "5-1, 3-1 right, 6-5 left, 3-2 right"
    view, worse = to_move(position("all-fives", racks, play)), parse_move("6-0 left")
    reason = grade(view, worse).reason
    assert Kind.SHEDS_WEIGHT in {fact.what for fact in Facts(view).in_favour(reason.move, worse)}
    assert reason.cause.what is Kind.NOTHING_FOLLOWS


TEACHER = {
    "last-six-and-three": (
        "3-0 right",
        "Nobody else has a 3 or 6, so both ends are yours. 6-2 ",
    ),
    "certain-pass": ("6-2 right", "Bo has passed on 2 and 6, so is stuck again after 6-4."),
    "sets-up-fifteen": ("6-0 up", "5-1 sets up your 5-5, which may then score 15. 6-0 scores 5"),
    "draw-first": ("5-0 left", "You can draw and still score 10 with 5-0."),
    "near-the-target": ("4-1 left", "Bo is 20 from winning. 4-1 scores 10, but loses more"),
    "partners-lead": ("5-2 left", "4-2 keeps open the 5 that your partner Cy led."),
    "hint-and-tracker": ("5-0 left", "4-0 leaves a 4 open, as your partner Cy did."),
}


@pytest.mark.parametrize("case", TEACHER)
def test_the_coach_says_what_a_teacher_would(case):
    match, (mine, said) = load_record(CASES / f"{case}.json").match(), TEACHER[case]
    hint = advise(to_move(match), instead=[parse_move(mine)])
    assert reason_words(to_move(match), NAMES, hint.reason).startswith(said)


@pytest.mark.parametrize("case", ["stuck-either-way", "scores-twenty"])
def test_a_score_that_is_much_of_the_gap_is_the_cause(case):
    view = to_move(load_record(CASES / f"{case}.json").match())
    assert advise(view).reason.cause.what is Kind.SCORES


def test_what_an_opponent_lacks_is_no_merit_if_they_are_stuck_after_either_move():
    view = to_move(load_record(CASES / "stuck-either-way.json").match())
    reason = advise(view).reason
    kinds = {fact.what for fact in Facts(view).in_favour(reason.move, reason.rival)}
    assert Kind.SCORES in kinds
    assert not kinds & {Kind.OPPONENT_LACKS, Kind.FEW_FIT}


def test_a_few_pips_that_decide_the_hand_come_with_that_figure():
    reason = advise(to_move(load_record(CASES / "light-for-a-block.json").match())).reason
    assert (reason.cause.what, reason.figure.what) == (Kind.SHEDS_WEIGHT, Measure.WINS_HAND)


def test_a_block_that_a_move_lets_in_is_among_its_faults():
    view = to_move(load_record(CASES / "hint-and-tracker.json").match())
    mine = parse_move("5-0 left")
    facts = Facts(view).in_favour(parse_move("4-0 left"), mine)
    assert Fact(Kind.LETS_BLOCK, mine, tile=Tile(6, 5)) in facts


def test_a_partner_who_is_stuck_more_often_counts_against_a_move():
    view = to_move(load_record(CASES / "hint-and-tracker.json").match())
    what, best, other, seat = advise(view).reason.figure
    assert (what, seat) == (Measure.PARTNER_STUCK, 2)
    assert best < other


def outcomes(*pairs):
    return [Outcome(worth, {}, 0, 0, set(), [], hand, 0, 0) for worth, hand in pairs]


def test_a_figure_that_chance_could_have_made_is_not_clear():
    def clear(better, worse):
        sides = (outcomes(*((0, int(each)) for each in won)) for won in (better, worse))
        return Comparison(*sides).is_clear(lambda it: it.hand, 1)

    assert clear("1" * 6 + "0" * 14, "0" * 20)
    assert not clear("1" * 13 + "0" * 7, "0" * 13 + "1" * 7)
    assert not clear("0" * 20, "1" * 6 + "0" * 14)


def test_a_thing_explains_only_the_gap_on_the_deals_where_it_differs():
    both = Comparison(outcomes((10, 1), (2, 0)), outcomes((0, 0), (0, 0)))
    assert (both.gap, both.through(lambda it: it.hand)) == (6, 5)
    assert both.through(lambda it: -it.hand) == 0


def test_near_the_target_the_reason_is_the_match_and_not_a_few_points():
    racks = ["2-1 4-4 5-5 6-5 0-0 5-4 3-0", "3-1 5-2 6-6 4-0 6-0 1-1 3-3"]
    view = to_move(position("all-fives", racks, "2-1", scores=(145, 140)))
    reason = grade(view, parse_move("5-2 left")).reason
    assert (reason.setting.what, reason.setting.amount) == (Kind.NEAR_TARGET, 5)
    assert reason.figure.what is Measure.LOSES_MATCH
    good, bad = demonstrate(Scene(view, (), Phase.PERSON), reason)
    assert good.frames[-1].scene.view.winner != bad.frames[-1].scene.view.winner == 0


def test_when_two_moves_both_win_the_match_that_is_the_reason():
    match = position("all-fives", ["5-5 5-0", "6-1 2-2"], scores=(145, 140))
    assert [fact.what for fact in advise(to_move(match)).reason.facts] == [Kind.WINS]


def test_a_move_that_wins_the_match_needs_no_other_reason():
    view = to_move(position("all-fives", ["6-1 5-0 0-0", "4-1 6-5 2-2"], "6-1", target=10))
    assert advise(view).reason.facts == [Fact(Kind.WINS, parse_move("4-1 right"))]


def test_a_smaller_score_is_not_told_as_one_that_is_given_up():
    view = to_move(position("all-fives", ["5-5 5-0", "6-1 2-2"]))
    reason = grade(view, parse_move("5-0")).reason
    assert (reason.move, reason.level, reason.in_return) == (parse_move("5-5"), False, None)


def test_shedding_weight_is_explained_by_how_few_tiles_an_opponent_has_left():
    game, racks, play, worse = CAUSES[Kind.SHEDS_WEIGHT]
    setting = grade(to_move(position(game, racks, play)), parse_move(worse)).reason.setting
    assert (setting.what, setting.seat, setting.amount) == (Kind.FEW_TILES, 0, 1)


def test_a_double_is_shed_for_being_one_only_when_the_other_tile_is_not():
    def shed(rack, other):
        view = to_move(position("block", ["6-5 1-0 2-0", rack], "6-5"))
        facts = Facts(view).in_favour(parse_move("6-6 left"), parse_move(other))
        return [(fact.number, fact.amount) for fact in facts if fact.what is Kind.SHEDS_DOUBLE]

    assert shed("6-6 5-2 1-1", "5-2 right") == [(6, 5)]  # 6-0 to 6-4 are unseen.
    assert shed("6-6 5-5 1-1", "5-5 right") == []


@pytest.mark.usefixtures("little_effort")
def test_no_figure_is_quoted_for_moves_that_are_level():
    reasons = [advise(to_move(match)).reason for match in decisions("block", 30)]
    level = [reason for reason in reasons if reason.level]
    assert level and not any(reason.figures for reason in level)


def test_a_shown_line_is_only_watched_and_counts_the_points_of_its_first_move():
    game, racks, play, worse = CAUSES[Kind.SCORES]
    match = position(game, racks, play)
    scene = replace(scene_of(match), waiting_for=match.turn)
    better, _ = demonstrate(scene, grade(scene.view, parse_move(worse)).reason)
    assert scene.view.points(better.move)
    assert [*map(add, match.scores, better.scored)] == [*better.frames[-1].scene.view.scores]
    for shown, _ in better.frames:
        assert not shown.choosing and shown.to_act == shown.view.turn


def test_an_endgame_with_known_racks_is_shown_with_the_best_play_of_both_sides():
    def lead(match):
        return match.scores[0] - match.scores[1]

    def after_best_play(match):
        if match.turn is None:
            return lead(match)
        leads = (after_best_play(match.play(move)[0]) for move in match.legal_moves())
        return (min if match.turn else max)(leads)

    rules, chance, shown = Rules.of("block", 2, {"hand_size": 14, "target": 1000}), Random(1), 0
    for match in (match for _ in range(6) for match in random_hand(rules, chance)):
        view = to_move(match)
        if sum(view.rack_sizes) in (8, 9) and len({play.tile for play in view.plays}) > 1:
            for move, frames in demonstrate(scene_of(match), advise(view).reason):
                assert lead(frames[-1].scene.view) == after_best_play(match.play(move)[0])
                shown += 1
    assert shown >= 6
