import pytest

from dominoes_tui.engine import IllegalMoveError, Tile, parse_move
from dominoes_tui.play.lesson import PARTS, Lesson
from dominoes_tui.words.lesson import lesson_note, nudge


def endings(part, answers=()):
    """The part as it ends after every run of right answers, each wrong one having a nudge."""
    lesson = Lesson(part)
    for move in answers:
        lesson.answer(move)
    assert lesson_note(lesson).text
    if lesson.finished:
        yield lesson
        return
    legal = lesson.scene.view.legal
    right = [move for move in legal if lesson.is_right(move)]
    assert right
    assert bool(str(nudge(lesson))) == (len(right) < len(legal))
    for move in right:
        yield from endings(part, (*answers, move))


@pytest.mark.parametrize(
    ("part", "scores"),
    [
        *zip(
            PARTS, [(12, 0), (3, 0), (0, 0), (0, 3), (10, 0), (25, 5), (20, 5), (0, 0)], strict=True
        )
    ],
)
def test_every_part_ends_as_it_says_whichever_right_answers_are_given(part, scores):
    assert {lesson.scene.view.scores for lesson in endings(part)} == {scores}


def test_the_first_part_is_matching_alone():
    [lesson] = endings(PARTS[0])
    view = lesson.scene.view
    assert not view.rules.game.points_for
    assert not any(laid.tile.is_double for laid in view.line.laid)
    assert len(view.line.laid) == 6


def test_a_tile_that_does_not_fit_is_refused_and_nothing_moves():
    lesson = Lesson()
    with pytest.raises(IllegalMoveError):
        lesson.is_right(parse_move("5-3 left"))
    assert lesson.scene == Lesson().scene


def test_the_learner_must_find_what_fits_and_sees_the_coachs_tiles_only_at_the_end():
    first, [last] = Lesson().scene, [lesson.scene for lesson in endings(PARTS[0])]
    assert first.choosing and first.asks_what_fits and first.racks is None
    assert last.ended and last.racks == ((), (Tile(6, 6),))
    assert first.one_hand and last.one_hand


def test_with_partners_the_coach_sits_across_from_the_learner():
    assert Lesson("partners").scene.names[::2] == ("You", "Coach")
