import random
import re

import pytest

from dominoes_tui.engine import Tile
from dominoes_tui.plain.words import commands
from dominoes_tui.records.settings import load_settings
from tests.plain.talk import TILE, moves_saved, on_disk, resumed, saved, typing
from tests.positions import recorded

HOT_SEAT = recorded("all-fives", "5-3 5-2 6-4", "3-2 1-1 4-4", play="5-3,3-2 right")
ALONE = recorded("all-fives", "5-3 5-2 6-4", "3-2 2-1 4-4", play="5-3,3-2 right", bots=[1])


def test_at_a_hand_over_only_show_lists_the_rack(home):
    others = (
        "",
        "",
        "s",
        "rack",
        "my tiles",
        "moves",
        "hint",
        "52",
        "sort",
        "racks",
        "dig",
        "what",
    )
    *covered, shown, _ = resumed(home, HOT_SEAT, *others, "show")
    assert all(reply.endswith("Ann's turn. Type show> ") for reply in covered)
    assert not {"5-2", "6-4"} & set(re.findall(TILE, "".join(covered)))
    assert shown.splitlines() == [
        "You have 2 tiles: 6-4 and 5-2.",
        "Ends 5 and 2. Count 7.",
        "You can lay 5-2.",
        "Ann to play> ",
    ]


def test_repeat_does_not_give_the_next_player_the_last_rack(home):
    *_, repeated, _ = resumed(home, HOT_SEAT, "show", "52 left", "show", "repeat")
    assert "4-4" in repeated and "6-4" not in repeated


def test_repeat_at_a_hand_over_does_not_tell_what_the_last_player_drew(home):
    record = recorded("draw", "6-6 6-1", "2-2 3-3", play="6-6", draws="4-1", drawing="one")
    *_, drew, repeated, _ = resumed(home, record, "show", "draw", "repeat")
    assert "4-1" in drew and drew.endswith("Ann's turn. Type show> ")
    assert "Bo drew" in repeated and "4-1" not in repeated


def test_an_empty_line_makes_no_move_and_repeats_nothing(home):
    assert resumed(home, ALONE, "")[1] == "Your move> "
    assert moves_saved(home) == ["5-3", "3-2 right"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("64", "6-4 does not fit: you need a 2 or 5."),
        ("61", "6-1 is not in your rack."),
        ("52 on the 4", "No such end is open."),
        ("52 up", "There is no spinner, so up is not open."),
        ("52 left call 5", "Points are called only under the claim rule."),
        ("draw", "You may draw only when no tile fits."),
        ("pass", "You cannot pass while you have a tile that fits."),
        ("scroe", "'scroe' is not understood. Did you mean score?"),
        ("\x1b[A", r"'\x1b[A' is not understood. Type help for the commands."),
    ],
)
def test_a_bad_line_gets_the_reason_and_the_legal_moves_and_loses_nothing(home, line, reason):
    reply = resumed(home, ALONE, line)[1]
    assert reply == f"{reason}\nYour moves: 5-2 on the 5, 5-2 on the 2.\nYour move> "
    assert moves_saved(home) == ["5-3", "3-2 right"]


def test_the_question_of_the_end_waits_through_other_questions(home):
    _, asked, ends, laid, _ = resumed(home, ALONE, "52", "ends", "2")
    assert asked == "5-2 on the 5 or on the 2?> "
    assert ends == f"Left 5. Right 2.\nCount 5 plus 2 equals 7.\n{asked}"
    assert laid.startswith("You laid 5-2 and scored 10.\n")


def test_undo_takes_back_the_computers_answer_too(home):
    assert resumed(home, ALONE, "52 left", "undo")[2].startswith("5-2 is taken back.\nEnds 5 and 2")
    assert moves_saved(home) == ["5-3", "3-2 right"] and saved(home).assisted


def test_a_hint_names_a_move_and_marks_the_match_as_assisted(home):
    _, _, short, ranked, _ = resumed(home, ALONE, "hint", "hint", "hint all")
    assert short.startswith("Hint: 5-2 on the ")
    assert ("Cost in points" in short, "Cost in points" in ranked) == (False, True)
    assert saved(home).assisted


@pytest.mark.parametrize("bots", [(), (0,)])
@pytest.mark.parametrize("line", ["draw", "dig"])
def test_a_drawn_tile_is_told_to_its_owner_though_a_forced_pass_follows(home, bots, line):
    racks = ("6-6 6-5", "1-1 2-2")
    record = recorded("draw", *racks, play="6-6", draws="4-3", drawing="one", bots=bots)
    reply = resumed(home, record, "show", line)[2]
    assert re.match(r"You drew 4-3\.\n(You|Bo drew 1 tile and) passed \(no 6\)\.\n", reply)


def test_draw_takes_one_tile_and_dig_goes_on_until_one_fits(home):
    record = recorded("draw", "6-6 6-5", "1-1 2-2", play="6-6", draws="4-3 3-3 5-4 6-1")
    *_, drawn, dug, laid, _ = resumed(home, record, "show", "draw", "dig", "61")
    assert drawn.startswith("You drew 4-3.\nNothing fits yet.\n")
    assert dug == "You drew 3-3, 5-4 and 6-1.\nYou can lay 6-1.\nBo to play> "
    assert laid.startswith("Bo drew 4 tiles and laid 6-1.\n")


def test_under_the_claim_rule_nothing_tells_the_count(home):
    record = recorded("sniff", "5-3 5-2 1-0", "3-2 1-1 4-4", play="5-3,3-2 right", claim=True)
    said = "".join(resumed(home, record, "show", "ends", "moves", "h", "h", "52 on 2", "show"))
    assert not re.search(r"Count|scor|\b(7|10)\b", said)


@pytest.mark.parametrize(("line", "scores"), [("muggins", (0, 5)), ("pass", (0, 0))])
def test_the_last_call_comes_before_the_racks_and_the_result(home, line, scores):
    record = recorded("sniff", "4-1", "0-0", claim=True)
    _, _, asked, racks, result, _ = resumed(home, record, "show", "41", "racks", line)
    assert asked.endswith("Bo: any points missed? Type muggins or pass> ")
    assert "0-0" not in asked + racks and "went out" not in asked
    assert "Ann went out" in result and result.endswith("Type next> ")
    assert saved(home).match().scores == scores


def test_next_lets_the_last_call_go_and_deals(home):
    reply = resumed(home, recorded("sniff", "4-1", "0-0", claim=True, play="4-1"), "next")[1]
    assert re.match(r"Ann went out.*Score: Ann 0, Bo 0\.\nHand 2\.", reply, re.DOTALL)


def test_a_count_that_brings_nothing_says_why(home):
    record = recorded("fives-and-threes", "6-6 1-0", "6-1 2-0", target=3)
    assert "A count of 12 is too many: needs 3." in resumed(home, record, "show", "66")[2]
    record = recorded("all-fives", "4-1 1-0", "6-1 2-0", entry=10)
    assert "it needs 10 to get in." in resumed(home, record, "show", "41")[2]


def test_the_end_of_a_hand_has_its_sheet_racks_and_review(home):
    record = recorded("all-fives", "5-3 5-2", "3-2 6-6", play="5-3,3-2 right,5-2 right")
    ended, sheet, hand, late, _ = resumed(home, record, "sheet", "sheet 1", "sheet 2")
    assert "Pips: 12 from Bo, rounded to the nearest five: 10.\nScore: Ann 20, Bo 0." in ended
    assert sheet.startswith("Hand 1: Ann 20. Totals 20 and 0.\n")
    assert "Bo: 6-6. 12 pips.\n" in hand and "Boneyard" not in hand
    assert late.startswith("'2' is not a choice here")


def test_a_rematch_is_a_new_save_and_waits_for_the_end(home):
    record = recorded("all-fives", "5-5 1-0", "6-1 2-0", target=10)
    _, _, early, won, again, _ = resumed(home, record, "show", "rematch", "55", "rematch")
    assert early.startswith("This match is not over.")
    assert won.startswith("Ann led 5-5 and scored 10.\nA shut-out! Ann wins the match!\n")
    assert "Series: Ann leads 1 to 0.\n" in won
    assert again.startswith("All Fives to 10. Ann against Bo.\nSeries: Ann leads 1 to 0.\nHand 1.")
    assert len(list((home / "matches").glob("*.json"))) == 2


def test_open_racks_need_no_hand_over_and_show_reads_them_all(home):
    record = recorded("draw", "5-3 5-2", "3-2 6-6", open_racks=True)
    _, shown, laid, _ = resumed(home, record, "show", "53")
    assert "Bo has 6-6 and 3-2." in shown
    assert "You have 2 tiles: 6-6 and 3-2." in laid and laid.endswith("Bo to play> ")


def test_the_tracker_says_who_lacks_what_and_the_rack_can_be_sorted(home):
    record = recorded("block", "6-6 6-0 5-4", "1-1 2-2 3-3", play="6-6", bots=[1])
    _, tracked, sixes, by_weight, _ = resumed(home, record, "tracker", "t six", "sort weight")
    assert tracked.startswith("Bo has no 6: passed.\nUnseen: 6 blanks, 7 ones, ")
    assert "Unseen: 6-1, 6-2, 6-3, 6-4 and 6-5." in sixes
    assert by_weight.startswith("Sorted by weight. You have 2 tiles: 5-4 and 6-0.")


def test_the_line_is_read_from_the_left_with_each_tile_the_way_it_lies(home):
    racks = ("5-5 5-1 5-2 6-1", "5-3 4-3 3-2 0-0")
    record = recorded("sniff", *racks, play="5-5,5-3 left,5-1 right,4-3 left,5-2 up")
    assert resumed(home, record, "line")[1].startswith(
        "From the left: 4-3, 3-5, 5-5, 5-1.\nUp from the sniff: 5-2.\n"
    )


def test_new_goes_to_the_setup_which_offers_the_match_again(home):
    _, left, again, _ = resumed(home, ALONE, "new", "continue")
    assert "Type continue to go on with All Fives" in left
    assert again.endswith("Your move> ")


def test_speech_writes_tiles_as_words_and_is_remembered(home):
    assert "six four and five two" in resumed(home, ALONE, "speech", "show")[2]
    assert load_settings().tile_words


def test_a_setting_that_is_off_says_how_to_turn_it_on(home):
    assert "type settings hints on" in resumed(home, ALONE, "settings hints off", "hint")[2]
    assert not saved(home).assisted


def test_a_replay_steps_both_ways_and_keeps_an_unfinished_hand_covered(home):
    lines = ("", "next", "", "show", "tracker", "sheet 1", "back", "hand 1")
    replies = typing(["replay", on_disk(home, HOT_SEAT)], *lines)
    assert replies[1] == "Ann led 5-3.\nEnds 5 and 3. Count 8.\nReplay> "
    assert replies[3].startswith("This is the end of the record.")
    assert replies[7].startswith("Hand 1 of 1, move 1 of 2.\nAnn led 5-3.")
    assert set(re.findall(TILE, "".join(replies))) == {"5-3", "3-2"}


def test_a_crash_names_no_tile(home, monkeypatch, capsys):
    def crash(_):
        raise KeyError(Tile(4, 4))

    monkeypatch.setattr("dominoes_tui.plain.words.describe.tile_counts", crash)
    with pytest.raises(AssertionError):  # The status is not 0.
        resumed(home, HOT_SEAT, "boneyard")
    assert capsys.readouterr().err.endswith("dominoes: unexpected KeyError\n")


@pytest.mark.parametrize("command", ["resume", "replay", None])
def test_every_command_has_help_and_takes_any_words_after_it(home, command, little_effort):
    args = [command, on_disk(home, ALONE)] if command else []
    names = re.findall(r"^(\w+): ", typing(args, "help all")[1].lower(), re.MULTILINE)
    assert len(names) > 8 and set(names) <= set(commands.COMMANDS)
    chance, leave = random.Random(2), ("quit", "done", "new")
    rests = ("", "", "1", "0", "-1", "all", "9" * 5000, "²", "\x1b", "six", "hints", "{0}")
    lines = [f"{n} {chance.choice(rests)}" for n in chance.choices(names, k=150) if n not in leave]
    assert "\x1b" not in "".join(typing(args, *lines))


def test_the_question_of_which_end_outlasts_a_wrong_answer(home):
    racks = "5-3 5-2 0-0", "3-2 1-1 4-4"
    record = recorded("block", *racks, play="5-3, 3-2 right", bots=[1])
    replies = resumed(home, record, "52", "3", "2")
    assert replies[2].endswith("5-2 on the 5 or on the 2?> ")
    assert "5-2 right" in moves_saved(home)


@pytest.mark.parametrize("line", ["review", "sheet", "sheet 1", "export"])
def test_nothing_looks_back_on_a_hand_until_its_last_call_is_made(home, line):
    record = recorded("sniff", "4-1", "6-2", claim=True, play="4-1")
    _, refused, _, allowed, *_ = resumed(home, record, line, "pass", line)
    assert refused.startswith("First call Muggins, or let it go.\nBo: any points missed?")
    assert "First call" not in allowed


def test_the_replay_of_a_saved_match_does_not_answer_its_last_call(home):
    record = recorded("sniff", "4-1", "6-2", claim=True, play="4-1")
    told = "".join(resumed(home, record, "new", "replay 1", "result", "racks", "review", "sheet 1"))
    assert "6-2" not in told and "uncalled" not in told


@pytest.mark.parametrize("line", ["s 5", "s5", "show 5", "my 5s", "t 5", "5?", "52 on the 5?"])
def test_a_question_is_never_a_move(home, line):
    record = recorded("block", "5-3 5-2 1-0", "3-2 1-1 4-4", play="5-3, 3-2 right")
    told = resumed(home, record, "show", "52", line)
    assert told[2] == told[3].splitlines()[-1] == "5-2 on the 5 or on the 2?> "
    assert len(moves_saved(home)) == 2


@pytest.mark.parametrize("line", ["show score", "show 5", "show my tiles", "please show", "show?"])
def test_show_with_anything_else_uncovers_no_rack(home, line):
    told = resumed(home, HOT_SEAT, line, "show")
    assert "6-4" not in told[1] and told[1].endswith("Type show> ")
    assert ("Score:" in told[1]) == (line == "show score")
    assert "6-4" in told[2]


def test_a_last_call_that_was_let_go_stays_gone(home):
    record = recorded("sniff", "4-1", "6-2", claim=True, play="4-1")
    resumed(home, record, "pass")
    told = typing(["resume"], "muggins")
    assert told[0].endswith("Type next> ") and "The hand is over." in told[1]
    assert saved(home).match().scores == record.match().scores
    typing(["resume"], "next")
    assert not saved(home).let_go


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("What do I have?", "rack"),
        ("what's the score", "score"),
        ("give me the ends please", "ends"),
        ("Who led?", "lead"),
        ("I'll play the 6-4 on the 5 end", "64 on 5"),
    ],
)
def test_small_words_round_a_command_or_a_move_are_passed_over(home, line, command):
    answer = resumed(home, ALONE, command)[1]
    assert resumed(home, ALONE, line)[1] == answer and "not understood" not in answer


def test_the_extra_draws_left_are_told_with_what_fits(home):
    record = recorded("sniff", "6-6 1-1", "6-5 2-2", play="6-6", extra_draws=2)
    told = resumed(home, record, "show", "draw", "draw")
    assert [re.search("You have (.*) left", each)[1] for each in told[1:4]] == [
        "2 extra draws",
        "1 extra draw",
        "no extra draw",
    ]


def test_in_a_partnership_a_play_is_told_by_the_number_that_it_covers(home):
    racks = "6-4 1-1", "4-1 2-2", "6-6 3-3", "5-1 0-0"
    record = recorded("block", *racks, play="6-4, 4-1 right, 6-6 left", teams=True)
    told = resumed(home, record, "history")[1]
    assert told.startswith("Cy laid 6-6.\nBo covered the 4 with 4-1.\nAnn led 6-4.")
