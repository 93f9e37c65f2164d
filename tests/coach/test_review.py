import pytest

from dominoes_tui.coach import luck
from dominoes_tui.coach.grading import grade
from dominoes_tui.coach.hints import Hints
from dominoes_tui.coach.review import Review, account_of, skill_of
from dominoes_tui.coach.review_cursor import ReviewCursor
from dominoes_tui.engine import Rules
from dominoes_tui.jobs import Cancelled, Job
from dominoes_tui.play.replay import Replay
from dominoes_tui.play.scene import Phase, Scene
from tests.positions import random_record, recorded, tiles

ANN = "5-4 4-4 5-1"
# Ann could shut Bo out with 4-4, and lets him in with 5-1.
PLAY = "5-4, pass, 5-1 left, 1-0 left, 4-4 right"
AMONG_THREE = "5-4, pass, pass, 5-1 left, 1-0 left, 6-0 left, 4-4 right"
DRAWING = "1-1, draw, 6-1 left, 1-0 right"
pytestmark = pytest.mark.usefixtures("rough_luck")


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


@pytest.mark.usefixtures("little_effort")
def test_a_hands_luck_is_that_of_its_deal_and_of_each_draw():
    record = recorded("draw", "1-1 1-0", "6-6 5-5", draws="6-1", play=DRAWING)
    replay = Replay(record)
    [hand] = Review(replay).hands()
    start, (dealt, stuck, *_) = replay.finished_hand(1)
    deal, draw = luck.luck_of_deal(start, dealt.match)[1], luck.luck_of_draw(stuck.match)[1]
    assert draw.points > 1
    assert hand.luck[1] == pytest.approx((deal.points + draw.points, deal.chance + draw.chance))


def test_luck_the_choices_and_the_rest_add_up_to_the_lead_gained():
    hands = list(reviewed().hands())
    ann, bo = (account_of(side, hands) for side in (0, 1))
    assert ann.luck + sum(ann.choices) + ann.rest == pytest.approx(ann.lead) == 9 == -bo.lead
    assert ann.choices[0] == -skill_of(0, hands).cost == -bo.choices[0] < 0
    assert ann.luck == round(hands[0].luck[0].points)


def test_what_one_of_two_opponents_gave_away_is_half_a_gain():
    """A lead is over the others' average."""
    record = recorded("block", ANN, "1-0 2-1 3-3", "6-6 6-0 2-2", play=AMONG_THREE)
    hands = list(Review(Replay(record)).hands())
    cost = skill_of(0, hands).cost
    assert cost >= 4
    assert account_of(0, hands).choices[0] == -cost
    assert account_of(1, hands).choices[0] == round(cost / 2)


def test_a_review_gives_the_peoples_decisions_first_and_one_at_a_time(monkeypatch):
    review, cursor, graded = reviewed(bots=[0]), ReviewCursor(reviewed(bots=[0])), []
    monkeypatch.setattr("dominoes_tui.coach.review.grade", lambda *a: graded.append(a) or grade(*a))
    steps = review.step_by_step(1)
    cursor.add(next(steps))
    assert str(cursor.decision.grade.move) == "1-0 left"
    assert ({view.seat for view, _ in graded}, cursor.complete) == ({1}, False)
    for hand in steps:
        cursor.add(hand)
        assert str(cursor.decision.grade.move) == "1-0 left"
    assert (cursor.hands, cursor.complete) == ([review.of_hand(1)], True)


def test_sorting_a_review_does_not_renumber_it():
    cursor = ReviewCursor(reviewed())
    cursor.add(*cursor.review.hands())
    in_order = list(cursor.listed)
    cursor.switch_order()
    assert cursor.listed != in_order
    assert [cursor.number_of(each) for each in in_order] == [1, 2, 3]


def looking_at(review):
    cursor = ReviewCursor(review)
    for hand in review.hands():
        cursor.add(hand)
    return cursor


def test_the_graph_is_of_the_player_looked_at_and_each_bar_leads_to_its_decision():
    cursor = looking_at(reviewed())
    for place, seat in enumerate((0, 0, 1)):
        cursor.go_to(place)
        start, *bars, end = (cursor.place_of(point.moment) for point in cursor.graph())
        assert (cursor.seat, start, end) == (seat, None, None)
        assert [at for at in bars if at is not None] == [[0, 1], [2]][seat]


@pytest.mark.usefixtures("little_effort")
def test_a_review_turns_from_hand_to_hand_and_stops_at_luck_and_skill():
    rules = Rules.of("block", 2, {"hand_size": 4, "first_lead": "lot", "next_lead": "rotate"})
    cursor, visited = looking_at(Review(Replay(random_record(1, rules, most_hands=2)))), []
    for by in (1, 1, 1, -1, -1, -1):
        cursor.turn_hand(by)
        visited.append(cursor.hand and cursor.hand.number)
    assert visited == [2, None, None, 2, 1, 1]
    cursor.go_to(99)
    cursor.go_to(cursor.place - 1)
    assert cursor.moment is cursor.listed[-1]


def test_hindsight_is_the_table_at_that_decision_with_the_real_racks():
    review = reviewed()
    [hand] = review.hands()
    decision = hand.decisions([0])[1]
    hindsight = review.hindsight(decision)
    assert hindsight.view.line == decision.scene.view.line
    assert hindsight.racks == (tiles("4-4 5-1"), tiles("1-0 2-1 3-3"))
    assert decision.scene.racks is None


def test_when_hidden_tiles_change_places_luck_changes_and_no_grade_does():
    [one], [other] = reviewed().hands(), reviewed(bo="1-0 6-6 6-3").hands()
    assert one.moments_of([0]) == other.moments_of([0])
    assert one.moments_of([1])[0].win != other.moments_of([1])[0].win  # Bo could see the change.
    assert one.luck != other.luck


def test_a_hint_follows_its_players_tiles_and_nobody_elses():
    def hint(ann, bo):
        record = recorded("block", ann, bo, play="5-4, pass")
        return Hints().give(Scene(record.match().view(0), record.players, Phase.PERSON))

    usual = hint(ANN, "1-0 2-1 3-3")
    assert hint(ANN, "6-6 6-3 0-0") == usual != hint("5-4 4-4 5-2", "1-0 2-1 3-3")


def test_an_unfinished_hand_is_not_reviewed():
    assert list(reviewed(play="5-4, pass, 5-1 left").hands()) == []


def test_a_review_can_be_followed_and_stopped():
    job = Job(lambda status: job.cancel())
    with job.running(), pytest.raises(Cancelled):
        list(reviewed().hands())
    assert job.status == ("Reviewing hands", 0, 1)
