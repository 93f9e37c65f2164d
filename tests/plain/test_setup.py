import pytest

from dominoes_tui.cli import main
from dominoes_tui.engine import Level, Player, Rules
from dominoes_tui.records.store import MatchFile
from tests.plain.talk import on_disk, resumed, saved, typing
from tests.positions import recorded
from tests.ui.sitting import finished, fresh


def test_enter_alone_starts_a_match_against_the_computer(home):
    assert "All Fives to 150." in typing([], "", "", "", "")[4]
    assert [player.bot for player in saved(home).players] == [None, Level.CASUAL]


def test_the_last_answers_are_the_next_defaults(home):
    typing([], "Fives & Threes", "Ann, Bo:strong", "121", "tiles dealt 6", "")
    questions = [reply.splitlines()[-1] for reply in typing([], "", "", "", "")[:4]]
    assert questions[:3] == [
        "Which game? Enter for Fives and Threes> ",
        "Who plays? Enter for Ann and strong computer Bo> ",
        "Target? Enter for 121> ",
    ]
    assert questions[3].startswith("Changed: Tiles dealt: 6.")
    typing([], "start")
    assert (saved(home).rules.target, saved(home).rules.hand_size) == (121, 6)


def test_computer_players_fill_the_seats_of_a_way_to_play(home):
    typing([], "jamaican", "Ann and expert", "", "")
    record = saved(home)
    assert record.rules.love and record.players[0] == Player("Ann")
    assert [player.bot for player in record.players[1:]] == ["expert", "casual", "casual"]


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ([], "chess", "Unknown game 'chess'"),
        ([""], "Ann, ann", "Two players have the name"),
        ([""], "A,B,C,D,E", "A match needs 2 to 4 players, not 5."),
        (["", ""], "many", "Choose a whole number from 1 to 1000"),
        (["jamaican", ""], "50", "Win to love needs a target of 10 or less."),
        (["block", "", ""], "spinner yes", "Spinner cannot be changed in this game."),
        (["", "", ""], "spiner no", "There is no rule 'spiner'. The nearest are Spinner"),
        (["block", "", ""], "love yes", "Win to love needs a hand to score one point."),
        (["cuban", "", ""], "tiles dealt 20", "The set has too few tiles"),
        (["cuban", "Ann, Bo"], "maybe", "Type yes or no."),
    ],
)
def test_a_bad_answer_gets_its_reason_and_the_question_again(before, line, reason):
    *_, asked, refused, _ = typing([], *before, line)
    assert reason in refused and refused.splitlines()[-1] == asked.splitlines()[-1]


def test_saved_matches_are_listed_continued_replayed_and_deleted(home):
    resumed(home, recorded("all-fives", "5-5 1-0", "6-1 2-0", target=10), "show", "55")
    resumed(home, recorded("draw", "5-5 1-0", "6-5 2-0", play="5-5"))
    lines = ("matches", "standings", "replay 2", "result", "done", "delete 2", "", "delete 2")
    replies = typing([], *lines, "yes", "continue")
    assert "Type continue to go on with Draw: Ann 0, Bo 0." in replies[0]
    assert "Match 2: All Fives, won by Ann. Ann 10, Bo 0." in replies[1]
    assert replies[2].startswith("Ann won 1 of 1.\nBo won 0 of 1.\n")
    assert "Ann wins the match!" in replies[4]
    assert replies[7].startswith("Kept.") and replies[9].startswith("Deleted.")
    assert replies[10].endswith("Bo's turn. Type show> ")
    assert len(list((home / "matches").glob("*.json"))) == 1


def test_json_is_the_same_with_or_without_plain(home, capsys, monkeypatch):
    monkeypatch.setenv("DOMINOES_PLAIN", "1")
    assert main(["replay", "--json", str(on_disk(home, recorded("draw", "5-5", "6-5")))]) == 0
    assert capsys.readouterr().out.startswith('{"events"')


def test_sniff_and_a_childs_first_game_start_as_on_the_setup_screen(home):
    typing([], "sniff", "", "", "")
    assert saved(home).rules.extra_draws == 3
    typing([], "Child's first game", "Mia", "", "")
    record = saved(home)
    assert record.rules.open_racks and record.players[1].bot is Level.BEGINNER


def test_a_rule_that_puts_another_out_of_play_is_taken_as_on_the_screen(home):
    typing([], "jamaican", "", "", "a hand scores all pips", "")
    assert (saved(home).rules.hand_scores, saved(home).rules.love) == ("all", False)


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        (["Ann, Bo", "yes"], "Ann and Bo play against casual computer Ada and"),
        (["Ann, Bo", ""], "Ann and casual computer Ada play against Bo and"),
        (["partners"], "Player 1 and Player 2 play against casual computer"),
    ],
)
def test_two_people_in_a_partnership_game_hear_whether_they_are_partners(answers, told):
    assert told in typing([], "dominican", *answers)[-2]


def test_the_standings_list_everyone_and_refuse_a_stranger(home):
    finished(fresh("block", "\u3164", "Bo", target=1), MatchFile())
    _, everyone, stranger, *_ = typing([], "standings", "standings Cy")
    assert "Bo won" in everyone
    assert "No finished match has a player named Cy." in stranger


@pytest.mark.parametrize("names", ["Q and Bo", "Help and Exit", "Q", "My Set and Again"])
def test_a_name_is_never_a_command(home, names):
    typing([], "", names, "", "")
    assert [player.name for player in saved(home).players if not player.bot] == names.split(" and ")


def test_the_rule_named_set_is_not_taken_for_the_settings(home):
    typing([], "block", "", "", "set 9", "")
    assert saved(home).rules.set == 9


def test_continue_tells_of_a_damaged_newer_save(home):
    resumed(home, recorded("draw", "5-5 1-0", "6-5 2-0", play="5-5"))
    (home / "matches" / "newest.json").write_text("{")
    told = typing([], "continue")[1]
    assert "newest.json: it is damaged" in told and told.endswith("Type show> ")


def test_a_match_with_no_hands_has_nothing_to_replay(home):
    MatchFile().save(fresh("block", "Ann", "Bo"))
    assert "Nothing has been dealt, so there is nothing to replay." in typing([], "replay 1")[1]


def test_the_first_prompt_offers_the_other_language_until_one_is_chosen():
    greeting, reply, *_ = typing([], "espanol")
    assert "Para jugar en español, escribe español.\n" in greeting
    assert "Dominó." in reply and "juego" in reply.splitlines()[-1]
    assert "English" not in typing([])[0]


@pytest.mark.parametrize(
    ("line", "seated"),
    [
        ("Ann, Bo and Cy", "Ann Bo Cy"),
        ("Ann, Bo, and Cy", "Ann Bo Cy"),
        ("Ann AND Bo & Cy; V", "Ann Bo Cy V"),
        ("Ann, V, Bo", "Ann V Bo"),
        ("Ann against expert", "Ann Ada:expert"),
        ("me and the computer", "Player 1 Ada:casual"),
    ],
)
def test_players_are_read_as_people_list_them(home, line, seated):
    typing([], "draw", line, "", "")
    players = saved(home).players
    assert " ".join(f"{it.name}:{it.bot}" if it.bot else it.name for it in players) == seated


def test_two_against_two_sit_as_partners(home):
    typing([], "let's play block dominoes", "Ann and Bo against Cy and Di", "to 50 points", "")
    record = saved(home)
    assert [player.name for player in record.players] == ["Ann", "Cy", "Bo", "Di"]
    assert record.rules == Rules.of("block", 4, {"teams": True, "target": 50})


@pytest.mark.parametrize("alone", [["draw", "computer"], ["draw", "Ann, expert"], ["child", ""]])
def test_the_second_person_is_remembered_through_a_match_without_them(home, alone):
    for answers in (["draw", "Ann, Bo"], alone, ["draw", "together"]):
        typing([], *answers, "", "")
    assert [player.name for player in saved(home).players] == ["Ann", "Bo"]


def test_a_match_in_which_no_person_has_moved_is_not_offered_but_can_be_resumed(home):
    typing(["play", "--game", "draw", "--players", "Ann,Bo:casual", "--rule", "first_lead=lot"])
    told = typing([], "continue")
    assert "Type continue" not in told[0] and told[1].startswith("There is no unfinished match")
    assert typing(["resume"])[0].startswith("Draw to 100. Ann against Bo.")


def test_three_who_play_alone_are_not_announced_as_two_against_one(home):
    heard = "".join(typing([], "draw", "Ann, Bo and Cy", "30", ""))
    assert "Draw to 30. Ann, Bo and Cy each play alone." in heard
