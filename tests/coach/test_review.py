import pytest

from dominoes_tui.coach.review import Review, hint_for, skill_of
from dominoes_tui.jobs import Cancelled, Job
from dominoes_tui.play.replay import Replay
from dominoes_tui.play.scene import Phase, Scene
from tests.positions import recorded

ANN = "5-4 4-4 5-1"
# Ann could shut Bo out with 4-4, and lets him in with 5-1.
PLAY = "5-4, pass, 5-1 left, 1-0 left, 4-4 right"


def reviewed(bo="1-0 2-1 3-3", play=PLAY, **more):
    return Review(Replay(recorded("block", ANN, bo, play=play, **more)))


def test_only_the_peoples_decisions_are_listed_but_everyone_is_graded():
    review = reviewed(bots=[0])
    [hand] = review.hands()
    assert [str(each.grade.move) for each in hand.decisions(review.people)] == ["1-0 left"]
    assert len(hand.decisions(review.everyone)) == 3
    assert reviewed(bots=[0, 1]).people == (0, 1)


def test_the_graph_has_every_turn_and_ends_on_the_score():
    [hand] = reviewed(target=1).hands()
    assert [str(each.move) for each in hand.moments] == PLAY.split(", ")
    assert (hand.before, hand.moments[-1].win, hand.after) == ((0.5, 0.5), 1, (1, 0))


def test_skill_adds_up_what_the_choices_cost():
    [hand] = reviewed().hands()
    grades = [each.grade for each in hand.decisions([0])]
    skill = skill_of(0, [hand])
    assert skill.lost == grades[0].lost + grades[1].lost > 0
    assert (skill.decisions, skill.cost) == (2, grades[0].cost + grades[1].cost)


def test_when_hidden_tiles_change_places_luck_changes_and_no_grade_does():
    [one], [other] = reviewed().hands(), reviewed(bo="1-0 6-6 6-3").hands()
    assert one.moments_of([0]) == other.moments_of([0])
    assert one.moments_of([1])[0].win != other.moments_of([1])[0].win  # Bo could see the change.
    assert one.luck != other.luck


def test_a_hint_follows_its_players_tiles_and_nobody_elses():
    def hint(ann, bo):
        record = recorded("block", ann, bo, play="5-4, pass")
        return hint_for(Scene(record.match().view(0), record.players, Phase.PERSON))

    usual = hint(ANN, "1-0 2-1 3-3")
    assert hint(ANN, "6-6 6-3 0-0") == usual != hint("5-4 4-4 5-2", "1-0 2-1 3-3")


def test_an_unfinished_hand_is_not_reviewed():
    assert list(reviewed(play="5-4, pass, 5-1 left").hands()) == []


def test_a_review_can_be_followed_and_stopped():
    job = Job(lambda status: job.cancel())
    with job.running(), pytest.raises(Cancelled):
        list(reviewed().hands())
    assert job.status == ("Reviewing hands", 0, 1)
