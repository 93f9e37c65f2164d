import re

import pytest

from dominoes_tui.coach.grading import Hint
from dominoes_tui.coach.reasons import Fact, FactKind, Reason
from dominoes_tui.coach.review import hint_for, judge
from dominoes_tui.engine import Action, Player, parse_move
from dominoes_tui.play.scene import Phase, Scene
from dominoes_tui.words.advice import grade_note, hint_note, percent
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


@pytest.mark.parametrize("kind", FactKind)
def test_every_kind_of_fact_has_a_sentence_and_one_for_a_child(kind):
    reason = Reason(A, B, (Fact(kind, 3, 7, seat=1, number=2),))
    assert re.fullmatch(r"[A-Z0-9][^{}]+\.", reason_words(LEADING, NAMES, reason))
    if kind not in (FactKind.MUGGINS, FactKind.CALLS):
        note = childs_hint(LEADING, NAMES, Hint(A, 0.5, reason, ()))
        assert not re.search(r"[\d%]", " ".join(note))
        assert max(map(len, re.findall(r"\w+", " ".join(note)))) <= 7


def test_no_difference_and_no_explanation_are_said_as_such():
    level, unexplained = Reason(A, equals=(B,)), Reason(A, C)
    assert reason_words(LEADING, NAMES, level) == (
        "The coach finds no difference between 6-1 and 5-2."
    )
    assert reason_words(LEADING, NAMES, unexplained) == (
        "6-1 does better than 4-4 when played out, but no one fact says why."
    )


@pytest.mark.parametrize(
    ("better", "worse", "start"),
    [("4-1", "3-2", "Both score 5, but"), ("6-1", "3-2", "3-2 scores 5, but")],
)
def test_a_reason_grants_what_the_other_move_scores(better, worse, start):
    view = scene_of("all-fives", "4-1 3-2 6-1", "1-0 2-1 3-3").view
    reason = Reason(parse_move(better), parse_move(worse), (Fact(FactKind.FEWER_SCORERS, 0, 4, 1),))
    assert reason_words(view, NAMES, reason) == (
        f"{start} 4 tiles Bo may hold would score after {worse}, and none after {better}."
    )


def test_one_tile_on_two_ends_is_told_apart_by_the_end():
    scene = scene_of("block", "5-4 4-2 6-6", "5-2 1-1 0-0", play="5-4, 5-2 left")
    note = hint_note(scene, hint_for(scene))
    assert "4-2 on the 4" in note.text
    assert "4-2 on the 2" in note.text


def test_a_hint_gives_each_moves_win_chance_with_its_points():
    scene = scene_of("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play="5-4, pass")
    assert re.fullmatch(
        r"Win chance \(and points\): 4-4:\s\d\d%\s\(\+\d+\.\d\), 5-1:\s\d\d%\s\([-+]\d+\.\d\)",
        hint_note(scene, hint_for(scene)).footnote,
    )
    note = grade_note(judge(scene, parse_move("5-1 left")), "Ann chose")
    assert re.search(r"win chance \d\d% to \d\d% \([\d.]+ points\)", note.title)
    assert note.text.startswith("Better: 4-4 on the 4. 4-4 is sure to leave Bo stuck")


@pytest.mark.parametrize("child", [False, True])
def test_under_claim_a_hint_tells_neither_the_count_nor_a_missed_muggins(child):
    def told(lead):
        racks = "5-5 1-1 2-2", "5-0 5-1 6-6"
        scene = scene_of("all-fives", *racks, play=lead, claim=True, child=child)
        hint = hint_for(scene)
        assert Action.MUGGINS not in [option.move for option in hint.options]
        return hint_note(scene, hint)

    missed, called = told("5-5"), told("5-5 call 10")
    assert missed == called
    assert not re.search(r"10|%|scor|point|call", " ".join(missed))


def test_a_childs_hint_is_in_a_childs_words():
    scene = scene_of("block", "5-4 4-4 5-1", "1-0 2-1 3-3", play="5-4, pass", child=True)
    assert hint_note(scene, hint_for(scene)).text == (
        "Find your tile with four dots on both sides. Put it on the end with four dots. "
        "Then Bo has nothing that fits."
    )


def test_only_a_certainty_reads_as_one():
    assert [*map(percent, (0, 0.001, 0.544, 0.999, 1))] == ["0%", "1%", "54%", "99%", "100%"]
