import pytest

from dominoes_tui.cli import main
from tests.positions import recorded

from .talk import on_disk, resumed, saved, typing

pytestmark = pytest.mark.usefixtures("rough_luck")
RACKS = "5-4 4-4 5-1", "1-0 2-1 3-3"


def test_the_first_hint_warns_that_the_match_goes_unrated_and_can_be_declined(home):
    record = recorded("block", *RACKS, play="5-4, pass", bots=[1])
    told = resumed(home, record, "hint", "44")[1]
    assert "unrated" in told
    assert "4-4" not in told
    assert not saved(home).assisted


def test_a_hint_gives_its_reason_marks_the_match_and_can_be_played_out(home):
    record = recorded("block", *RACKS, play="5-4, pass", bots=[1])
    _, early, _, hint, watched, held, *_ = resumed(
        home, record, "watch", "hint", "hint all", "watch", "held"
    )
    assert "First ask for a hint" in early
    assert "Bo has passed on 4 and 5" in hint
    assert "Cost in points: 4-4" in hint
    assert saved(home).assisted
    assert watched.startswith("One way it could go. The hidden tiles are imagined.")
    assert watched.index("After 4-4.\nAnn laid 4-4") < watched.index("After 5-1.\nAnn laid 5-1")
    assert "First ask for a review" in held


def test_a_hint_is_not_played_out_for_the_next_person(home):
    record = recorded("block", "5-4 4-4 5-1", "4-0 2-1 3-3")
    heard = resumed(home, record, "show", "hint", "hint", "watch", "54", "watch", "show", "watch")
    assert "One way it could go" in heard[4]
    assert "First ask" in heard[6] and heard[6].endswith("Bo's turn. Type show> ")
    assert "First ask" in heard[8] and heard[8].endswith("Bo to play> ")


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize("asked", ["hint all", "watch", "tracker 4", "rack"])
def test_nothing_that_the_next_person_hears_depends_on_what_the_last_one_held_or_asked(home, asked):
    def heard(anns_rack):
        record = recorded("block", anns_rack, "4-0 5-2 3-3")
        anns_turn = "show", "hint", "hint", asked, "54"
        questions = "repeat", "watch", "watch 1", "tracker", "tracker 4", "hint", "hint", "watch"
        replies = resumed(home, record, *anns_turn, *questions, "show", *questions)
        assert replies[5].endswith("Bo's turn. Type show> ")
        assert "One way it could go" in replies[-2] and replies[-2].endswith("Bo to play> ")
        return replies[4], replies[5:-1]

    (ann, bo), (other_ann, other_bo) = heard("5-4 4-4 5-1"), heard("5-4 6-4 0-0")
    assert ann != other_ann
    assert bo == other_bo


def test_the_review_is_in_the_words_of_the_command(home, capsys):
    record = recorded("block", *RACKS, play="5-4, pass, 5-1 left, 1-0 left, 4-4 right", bots=[1])
    _, told, watched, held, refused, *_ = resumed(
        home, record, "review", "watch 2", "held 2", "held 9"
    )
    assert "After 5-1.\nAnn laid 5-1" in watched
    assert held.startswith("Hindsight.")
    assert "Bo: 3-3, 2-1 and 1-0." in held
    assert "Hindsight" not in refused
    main(["review", str(on_disk(home, record))])
    assert told.splitlines()[0] == capsys.readouterr().out.splitlines()[0]
    assert "Ends 5 and 4. Rack 5-1 and 4-4." in told


def test_the_lesson_waits_for_the_learner_to_choose(home):
    heard = typing([], "learn", "", "53", "21", "53", "40", "53", "skip", "done")
    assert "Part 1 of 8: Matching." in heard[1]
    assert "Yes!" not in heard[2] + heard[3]
    assert "Yes!" in heard[4]
    assert "you win" in heard[6]
    assert "not a double" in heard[7]
    assert "Part 3 of 8" in heard[8]
    assert heard[9].endswith(heard[0].rpartition("\n")[2])


def test_the_last_part_leads_to_the_advice(home):
    assert "Count to seven." in typing([], "learn 8", "43")[2]


@pytest.mark.usefixtures("little_effort")
def test_hint_all_ranks_every_move_and_tells_two_ends_of_one_tile_apart(home):
    racks = "5-4 5-0 5-1 5-2 4-3 4-1 3-1", "4-4 5-3 1-1 2-2 6-6 6-0 0-0"
    told = resumed(home, recorded("block", *racks, play="5-4, 5-3 left", bots=[1]), "h", "h all")[2]
    ranked = told.partition("Cost in points:")[2]
    assert all(move in ranked for move in ("4-3 on the 3", "4-3 on the 4", "4-1 ", "3-1 "))
    racks = "6-6 5-0 5-1 5-2 5-3 5-4 5-5", "6-5 4-4 1-1 2-2 3-3 6-0 0-0"
    told = resumed(home, recorded("block", *racks, play="6-6, 6-5 left", bots=[1]), "h", "h all")[2]
    assert told.partition("Cost in points:")[2].count("-") == 6


def test_a_hint_about_a_tile_says_why_not_that_one_and_a_slip_of_the_finger_spends_nothing(home):
    record = recorded("block", *RACKS, play="5-4, pass", bots=[1])
    _, unheld, _, mine, *_ = resumed(home, record, "hint 66", "hint 1-5", "hint 1-5")
    assert unheld.startswith("6-6 is not in your rack.")
    assert "banana" in resumed(home, record, "hint banana")[1]
    assert "stuck again after 4-4.\nChoosing 5-1 would be a slip, costing 3 points.\n" in mine
