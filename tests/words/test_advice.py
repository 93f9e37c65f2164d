import re

import pytest

from dominoes_tui.coach.grading import Hint
from dominoes_tui.coach.reasons import Fact, FactKind, Figure, Measure, Reason, Threat
from dominoes_tui.coach.review import hint_for, judge
from dominoes_tui.engine import Action, Player, parse_move
from dominoes_tui.play.scene import Phase, Scene
from dominoes_tui.words.advice import grade_note, hint_note, percent
from dominoes_tui.words.child import childs_hint
from dominoes_tui.words.reasons import reason_words, threat_words
from tests.positions import NAMES, position

A, B, C = map(parse_move, ("6-1", "5-2", "4-4"))


def scene_of(game, *racks, child=False, **more):
    match = position(game, *racks, **more)
    return Scene(
        match.view(match.turn), tuple(map(Player, NAMES[:2])), Phase.PERSON, for_a_child=child
    )


LEADING = scene_of("block", "6-1 5-2 4-4", "1-0 2-1 3-3").view


def test_every_figure_and_fact_has_a_sentence_and_one_for_a_child():
    figures = [Figure(what, 0.3, 0.7, seat=1) for what in Measure]
    for told in (*figures, *(Fact(kind, 3, 1, C.tile) for kind in FactKind)):
        reason = Reason(A, B, cause=told)
        assert re.fullmatch(r"[A-Z0-9][^{}]+\.", reason_words(LEADING, NAMES, reason))
        note = childs_hint(LEADING, NAMES, Hint(A, 0.5, reason, ()))
        assert not re.search(r"[\d%]", " ".join(note))
        assert max(map(len, re.findall(r"\w+", " ".join(note)))) <= 7


def test_no_difference_is_said_as_such():
    assert reason_words(LEADING, NAMES, Reason(A, equals=(B,))) == (
        "The coach finds no difference between 6-1 and 5-2."
    )


@pytest.mark.parametrize(
    ("best", "other", "said"),
    [
        (0.62, 0.41, "6 times in 10; after 5-2, 4 in 10"),
        (0.56, 0.54, "56 times in 100; after 5-2, 54 in 100"),
        (0.997, 0.5, "99 times in 100; after 5-2, 50 in 100"),
        (0.1, 0, "once in 10; after 5-2, never"),
        (1, 0.03, "every time; after 5-2, 3 in 100"),
    ],
)
def test_a_chance_is_worded_no_more_finely_or_surely_than_it_needs(best, other, said):
    reason = Reason(A, B, Figure(Measure.OUT_FIRST, best, other))
    assert reason_words(LEADING, NAMES, reason) == f"After 6-1 you go out first {said}."


def test_a_reason_grants_what_the_other_move_scores():
    reply, lets_in = Figure(Measure.REPLY, 1.2, 9.4, 1), Fact(FactKind.LETS_IN, 20, tile=C.tile)
    assert reason_words(LEADING, NAMES, Reason(A, B, reply, lets_in, Figure("scores", 0, 5))) == (
        "5-2 scores 5, but gives more away. After 5-2, Bo can expect 9 points in reply; "
        "after 6-1, 1 point. 5-2 lets 4-4 score 20."
    )


def test_one_tile_on_two_ends_is_told_apart_by_the_end():
    scene = scene_of("block", "5-4 4-2 6-6", "5-2 1-1 0-0", play="5-4, 5-2 left")
    note = hint_note(scene, hint_for(scene))
    assert "4-2 on the 4" in note.text
    assert "4-2 on the 2" in note.text


def test_a_hint_and_a_grade_speak_of_points_alone():
    scene = scene_of("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play="5-4, pass")
    hint, note = hint_note(scene, hint_for(scene)), grade_note(judge(scene, parse_move("5-1 left")))
    [cost] = re.findall(r"^Cost in points: 5-1 \((\d)\)\.$", hint.footnote)
    assert note.title == f"Ann chose 5-1 on the 5: a slip, costing {cost} points"
    assert note.text.startswith("Better: 4-4 on the 4. Winning the hand brings")
    assert "%" not in "".join([*hint, *note])


def test_a_warning_says_how_likely_the_big_reply_is():
    assert threat_words(NAMES, Threat(1, 0.31, 15, 20, C.tile)) == (
        "Watch out: 3 times in 10, Bo scores 15 or more in reply; 4-4 makes 20."
    )


@pytest.mark.parametrize("child", [False, True])
def test_under_claim_a_hint_tells_neither_the_count_nor_a_missed_muggins(child):
    def told(lead):
        racks = "5-5 1-1 2-2", "5-0 5-1 6-6"
        scene = scene_of("all-fives", *racks, play=lead, claim=True, child=child)
        hint = hint_for(scene)
        assert Action.MUGGINS not in [option.move for option in hint.options]
        assert hint.reason.example is None
        return hint_note(scene, hint)

    missed, called = told("5-5"), told("5-5 call 10")
    assert missed == called
    assert not re.search(r"10|%|scor|point|call", " ".join(missed))


def test_a_childs_hint_is_in_a_childs_words():
    scene = scene_of("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play="5-4, pass", child=True)
    assert hint_note(scene, hint_for(scene)).text == (
        "Find your tile with four dots on both sides. Put it on the end with four dots. "
        "It makes it hard for Bo to go."
    )


def test_only_a_certainty_reads_as_one():
    assert [*map(percent, (0, 0.001, 0.544, 0.999, 1))] == ["0%", "1%", "54%", "99%", "100%"]
