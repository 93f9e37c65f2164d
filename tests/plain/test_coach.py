from dominoes_tui.cli import main
from dominoes_tui.words.spoken.speech import for_the_ear
from tests.positions import recorded

from .talk import on_disk, resumed, saved, typing

RACKS = "5-4 4-4 5-1", "1-0 2-1 3-3"


def test_a_hint_gives_the_reason_and_the_win_chance_and_marks_the_match(home):
    told = resumed(home, recorded("block", *RACKS, play="5-4, pass", bots=[1]), "hint all")[1]
    assert "Bo is stuck more often" in told
    assert "Win chance (and points): 4-4: 6" in told
    assert saved(home).assisted


def test_the_review_is_in_the_words_of_the_command(home, capsys):
    record = recorded("block", *RACKS, play="5-4, pass, 5-1 left, 1-0 left, 4-4 right", bots=[1])
    told = resumed(home, record, "review")[1]
    main(["review", str(on_disk(home, record))])
    assert told.startswith(for_the_ear(capsys.readouterr().out))
    assert "Ends 5 and 4. Rack 5-1 and 4-4." in told


def test_the_lesson_waits_for_the_learner_to_choose(home):
    heard = typing([], "learn", "", "53", "21", "53", "40", "53", "skip", "done")
    assert "Part 1 of 7: Matching." in heard[1]
    assert "Yes!" not in heard[2] + heard[3]
    assert "Yes!" in heard[4]
    assert "you win" in heard[6]
    assert "not a double" in heard[7]
    assert "Part 3 of 7" in heard[8]
    assert heard[9].endswith(heard[0].rpartition("\n")[2])


def test_the_last_part_leads_to_the_advice(home):
    assert "Count to seven." in typing([], "learn 7", "42", "54")[3]


def test_hint_all_ranks_every_move_and_tells_two_ends_of_one_tile_apart(home):
    racks = "5-4 5-0 5-1 5-2 4-3 4-1 3-1", "4-4 5-3 1-1 2-2 6-6 6-0 0-0"
    told = resumed(home, recorded("block", *racks, play="5-4, 5-3 left", bots=[1]), "hint all")[1]
    ranked = told.partition("(and points):")[2]
    assert all(move in ranked for move in ("4-3 on the 3", "4-3 on the 4", "4-1:", "3-1:"))
    racks = "6-6 5-0 5-1 5-2 5-3 5-4 5-5", "6-5 4-4 1-1 2-2 3-3 6-0 0-0"
    told = resumed(home, recorded("block", *racks, play="6-6, 6-5 left", bots=[1]), "hint all")[1]
    assert told.partition("(and points):")[2].count("%") == 6
