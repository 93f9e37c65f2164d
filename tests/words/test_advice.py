import re

import pytest

from dominoes_tui.coach.grading import Hint
from dominoes_tui.coach.hints import Hints
from dominoes_tui.coach.reasons import Fact, Figure, Kind, Measure, Reason
from dominoes_tui.coach.review import judge
from dominoes_tui.coach.weighing import Option
from dominoes_tui.engine import Action, Player, parse_move
from dominoes_tui.play.scene import Phase, Scene
from dominoes_tui.words.advice import cost_words, grade_note, hint_note, percent, verdict_words
from dominoes_tui.words.child import childs_hint
from dominoes_tui.words.reasons import reason_words
from tests.positions import NAMES, position

A, B, C = map(parse_move, ("6-1", "5-2", "4-4"))


def scene_of(game, *racks, child=False, **more):
    match = position(game, *racks, **more)
    return Scene(
        match.view(match.turn), tuple(map(Player, NAMES[:2])), Phase.PERSON, for_a_child=child
    )


LEADING = scene_of("block", "6-1 5-2 4-4", "1-0 2-1 3-3").view


def test_a_large_cost_that_is_not_sure_is_not_told_as_a_plain_slip():
    sure, unsure = (Option(B, 0, 0, cost, "slip") for cost in (3, 25))
    assert verdict_words(LEADING.rules, sure) == "a slip, costing 3 points"
    assert verdict_words(LEADING.rules, unsure) == "a slip or worse, perhaps costing 25 points"
    assert [cost_words(LEADING.rules, each) for each in (sure, unsure)] == ["3", "25?"]


def test_of_level_moves_a_fault_of_one_is_told_as_a_merit_of_the_other():
    reason = Reason(A, B, True, in_return=Fact(Kind.LETS_IN, A, tile=C.tile, seat=1, amount=15))
    assert reason_words(LEADING, NAMES, reason).startswith("5-2 does not let in 4-4 for 15.")


@pytest.mark.parametrize("amount", [0, 1, 3])
def test_every_fact_has_a_sentence_and_nothing_hard_is_said_to_a_child(amount):
    for kind in set(Kind) - {Kind.FORCED, Kind.BOTH_ENDS}:  # test_reasons.py has those.
        reason = Reason(A, B, cause=Fact(kind, A, 3, C.tile, 1, amount, 2))
        assert re.fullmatch(r"[A-Z0-9][^{}]+\.", said := reason_words(LEADING, NAMES, reason))
        assert "None" not in said
        note = childs_hint(LEADING, NAMES, Hint(A, 0.5, reason, (Option(A, 0, 0, 0, "best"),)))
        assert not re.search(r"[\d%]", " ".join(note))
        assert max(map(len, re.findall(r"\w+", " ".join(note)))) <= 7


def test_level_moves_are_each_given_what_they_are_good_for():
    heavy, double = Fact(Kind.SHEDS_WEIGHT, A, amount=7, instead=3), Fact(Kind.SHEDS_DOUBLE, C, 4)
    assert reason_words(LEADING, NAMES, Reason(A, C, True, heavy, double)) == (
        "6-1 sheds 7 pips, and 4-4 only 3. 4-4 sheds a double, which can go only on a 4. "
        "There is little between 6-1 and 4-4."
    )


@pytest.mark.parametrize(
    ("best", "other", "said"),
    [
        (0.62, 0.41, "6 times in 10 after 6-1, and 4 in 10"),
        (0.997, 0.5, "9 times in 10 after 6-1, and 5 in 10"),
        (0.14, 0, "once in 10 after 6-1, and never"),
        (1, 0.03, "every time after 6-1, and hardly ever"),
    ],
)
def test_a_chance_is_worded_no_more_finely_or_surely_than_it_is_known(best, other, said):
    reason = Reason(A, B, figure=Figure(Measure.WINS_HAND, best, other))
    assert reason_words(LEADING, NAMES, reason) == f"You win the hand {said} after 5-2."


def test_a_reason_grants_what_the_other_move_scores_and_gives_the_fact_before_the_figure():
    lets_in, scores = Fact(Kind.LETS_IN, B, None, C.tile, 1, 20), Fact(Kind.SCORES, B, amount=5)
    reason = Reason(A, B, False, lets_in, scores, figure=Figure(Measure.REPLY_SCORES, 0.1, 0.6, 1))
    assert reason_words(LEADING, NAMES, reason) == (
        "5-2 scores 5, but loses more than that. 5-2 lets in 4-4 for 20. "
        "Bo scores 6 times in 10 after 5-2, and 1 in 10 after 6-1."
    )


def test_one_tile_on_two_ends_is_told_apart_by_the_end():
    scene = scene_of("block", "5-4 4-2 6-6", "5-2 1-1 0-0", play="5-4, 5-2 left")
    note = hint_note(scene, Hints().give(scene))
    assert "4-2 on the 4" in note.text
    assert "4-2 on the 2" in note.text


def test_a_hint_and_a_grade_speak_of_points_alone():
    scene = scene_of("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play="5-4, pass")
    mine = parse_move("5-1 left")
    hint, note = hint_note(scene, Hints().give(scene, [mine])), grade_note(judge(scene, mine))
    [cost] = re.findall(r"^Choosing 5-1 would be a slip, costing (\d) points\.$", hint.footnote)
    assert note.title == f"Ann chose 5-1 on the 5: a slip, costing {cost} points"
    assert note.text.startswith("Better: 4-4 on the 4. Bo has passed")
    assert "%" not in "".join([*hint, *note])


@pytest.mark.parametrize("child", [False, True])
def test_under_claim_a_hint_tells_neither_the_count_nor_a_missed_muggins(child):
    def told(lead):
        racks = "5-5 1-1 2-2", "5-0 5-1 6-6"
        scene = scene_of("all-fives", *racks, play=lead, claim=True, child=child)
        hint = Hints().give(scene)
        assert Action.MUGGINS not in [option.move for option in hint.options]
        assert hint.reason.example is None
        return hint_note(scene, hint)

    missed, called = told("5-5"), told("5-5 call 10")
    assert missed == called
    assert not re.search(r"10|%|scor|point|call", " ".join(missed))


def test_a_childs_hint_is_in_a_childs_words():
    scene = scene_of("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play="5-4, pass", child=True)
    assert hint_note(scene, Hints().give(scene)).text == (
        "Find your tile with four dots on both sides. Put it on the end with four dots. "
        "It makes it hard for Bo to go."
    )


def test_only_a_certainty_reads_as_one():
    assert [*map(percent, (0, 0.001, 0.544, 0.999, 1))] == ["0%", "1%", "54%", "99%", "100%"]
