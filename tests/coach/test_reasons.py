"""A reason is the largest part of a gap, and what it says of the tiles is so."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from dominoes_tui.bots.compact.masks import masks_for
from dominoes_tui.coach.causes import _Causes, compared
from dominoes_tui.coach.comparison import Comparison
from dominoes_tui.coach.demonstration import demonstrate
from dominoes_tui.coach.examples import example_of
from dominoes_tui.coach.grading import advise, grade
from dominoes_tui.coach.outcomes import Stage
from dominoes_tui.coach.reasons import Fact, FactKind, Figure, Measure, Reason, Theme
from dominoes_tui.coach.weighing import Weighing
from dominoes_tui.engine import Player, Scored, Tile, parse_move
from dominoes_tui.play.scene import Phase, Scene

from ..bots.tables import NAMES, position, random_positions, to_move, with_hidden_tiles_moved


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
            scored = [e.points for frame in frames for e in frame.events if isinstance(e, Scored)]
            assert sum(outcome.points[: Stage.END]) + outcome.later_against == sum(scored)
            if end.result:
                assert bool(outcome.out) == (end.result.reason == "domino")
        comparison = compared(view, weighing, one, other)
        assert sum(p.points for p in comparison.parts()) == pytest.approx(fmean(comparison.gaps()))
        worth = fmean(sum(each.worths) for each in weighing.outcomes(weighing.best))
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
    "points now": (
        ("all-fives", ["6-1 5-1 6-0 4-3", "5-2 3-1 5-5 6-5"], "4-3, 3-1 right", "5-1 right"),
        (Measure.SCORES, None),
    ),
    "a tile set up for the next turn": (
        ("fives-and-threes", ["6-3 2-0 0-0 3-2", "6-4 5-2 1-0 3-1"], "6-3", "6-4 left"),
        (Measure.NEXT_TURN, Fact(FactKind.SETS_UP, 2, tile=Tile(6, 4))),
    ),
    "the reply that it lets in": (
        (
            "all-fives",
            ["2-1 6-2 3-0 5-2", "2-0 3-2 4-0 5-5"],
            f"3-0, 4-0 right, {'draw, ' * 5}3-1 left, draw, draw, 4-1 left, draw, 4-2 left",
            "2-0 left",
        ),
        (Measure.REPLY_SCORES, Fact(FactKind.LETS_IN, 10, tile=Tile(6, 0))),
    ),
    "going out next turn, and not the double that it sheds": (
        (
            "all-fives",
            ["6-0 6-6 5-1 6-5", "3-2 2-0 4-2 3-1"],
            "5-1, 3-1 right, 6-5 left, 3-2 right",
            "6-0 left",
        ),
        (Measure.OUT_NEXT_TURN, Figure(Measure.OWN_TILES_FIT, 1, 0)),
    ),
    "an end that the next player lacks": (
        ("block", ["5-4 4-4 5-1", "1-0 2-1 3-3"], "5-4, pass", "5-1 left"),
        (Measure.HAND_GAIN, Fact(FactKind.OPPONENT_LACKS, 5, seat=1)),
    ),
    "the pips left in a hand that is lost": (
        ("block", ["6-1 2-2", "6-5 1-0"], "6-1", "1-0 right"),
        (Measure.HAND_LOSS, Figure(Measure.PIPS_SHED, 11, 1)),
    ),
}


@pytest.mark.parametrize("name", CAUSES)
def test_the_reason_is_the_cause(name):
    (game, racks, play, worse), expected = CAUSES[name]
    reason = grade(to_move(position(game, racks, play)), parse_move(worse)).reason
    assert (reason.figure.what, reason.cause) == expected


@pytest.mark.usefixtures("little_effort")
def test_a_figure_that_chance_could_have_made_is_not_clear():
    view = to_move(position("block", ["5-4 4-4 5-1", "1-0 2-1 3-3"]))
    outcome = Weighing(view, 0).outcomes(parse_move("5-4"))[0]

    def clear(better, worse):
        sides = ([outcome._replace(out=int(each)) for each in outs] for outs in (better, worse))
        return Comparison(view, *sides).is_clear(Measure.OUT_FIRST, errors=2)

    assert clear("1" * 6 + "0" * 14, "0" * 20)
    assert not clear("1" * 13 + "0" * 7, "0" * 13 + "1" * 7)
    assert not clear("0" * 20, "1" * 6 + "0" * 14)


def test_a_reasons_theme_is_that_of_its_cause_or_else_of_its_figure():
    move, reply = parse_move("5-5"), Figure(Measure.REPLY, 2, 7)
    assert Reason(move, move, reply).theme is Theme.BLOCK
    assert Reason(move, move, reply, Fact(FactKind.PARTNER_LACKS)).theme is Theme.PARTNER
    assert Reason(move, move, reply).explained
    assert (Reason(move, move).theme, Reason(move, move).explained) == (None, False)


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize(("otherwise", "pips_are_why"), [({"out": 0}, True), ({"out": -1}, False)])
def test_pips_explain_a_block_won_only_if_it_would_have_been_a_block_lost(otherwise, pips_are_why):
    view = to_move(position("block", ["5-4 6-5 4-1 3-2", "1-0 2-1 3-3 0-0"], "5-4, pass"))
    better, worse = parse_move("6-5 left"), parse_move("4-1 right")
    heavy = masks_for(view.rules).bit[better.tile]
    won = Weighing(view, 0).outcomes(better)[0]._replace(out=0, hand=1, rack=0, stuck=set())
    comparison = Comparison(view, [won], [won._replace(hand=-1, rack=heavy, **otherwise)])
    cause = _Causes(view, comparison, better, worse).of(Stage.END, Measure.WINS_BLOCK)
    assert (cause == Figure(Measure.PIPS_SHED, 11, 5)) == pips_are_why


def test_near_the_target_the_reason_is_the_match_and_not_a_few_points():
    racks = ["2-1 4-4 5-5 6-5 0-0 5-4 3-0", "3-1 5-2 6-6 4-0 6-0 1-1 3-3"]
    view = to_move(position("all-fives", racks, "2-1", scores=(145, 140)))
    reason = grade(view, parse_move("5-2 left")).reason
    assert reason.figure.what in (Measure.WINS_MATCH, Measure.LOSES_MATCH)
    good, bad = demonstrate(Scene(view, (), Phase.PERSON), reason)
    assert good.frames[-1].scene.view.winner != bad.frames[-1].scene.view.winner == 0
