from dataclasses import replace
from datetime import date

from dominoes_tui.engine import Level, Player
from dominoes_tui.records.history import saved_matches
from dominoes_tui.records.standings import standings
from dominoes_tui.training.analysis import Analysis
from dominoes_tui.training.daily import Daily
from dominoes_tui.training.progress import progress_of
from dominoes_tui.training.schedule import Schedule
from dominoes_tui.words.setup import match_score
from tests.positions import recorded
from tests.records.saves import FINISHED, UNFINISHED, saved
from tests.training.matches import play_daily


def table(*records):
    for number, record in enumerate(records):
        saved(f"{number}.json", record, at=1000 - number)
    return {player.name: player for player in standings(saved_matches())}


def test_only_finished_matches_count():
    assert table(UNFINISHED, b"damaged") == {}


def test_a_name_is_one_player_whatever_its_case_and_most_wins_come_first():
    bo_wins = replace(FINISHED, players=(Player("BO"), Player("ann")), assisted=True)
    players = table(FINISHED, bo_wins, bo_wins)
    assert [*players] == ["Bo", "Ann"]
    bo = players["Bo"]
    assert (bo.played, bo.won, bo.assisted, bo.best_play) == (3, 2, 2, 10)
    assert (bo.beat, bo.lost_to, bo.points_a_hand) == ({"Ann": 2}, {"Ann": 1}, 20 / 3)


def test_partners_share_a_win_but_not_a_best_play():
    racks = ("5-5", "1-0", "2-0", "3-0")
    players = table(recorded("all-fives", *racks, play="5-5", teams=True, target=10))
    assert [(name, each.won, each.best_play) for name, each in players.items()] == [
        ("Ann", 1, 10),
        ("Cy", 1, 0),
        ("Bo", 0, 0),
        ("Di", 0, 0),
    ]
    assert players["Cy"].beat == {"Bo": 1, "Di": 1}


def test_points_taken_by_muggins_are_nobodys_best_play():
    players = table(recorded("all-fives", "5-5", "1-0", play="5-5, muggins", claim=True, target=10))
    assert [(each.points, each.best_play) for each in players.values()] == [(10, 0), (0, 0)]


def test_an_unseen_character_makes_no_new_player_unless_both_sat_at_one_table():
    def between(*names):
        return replace(FINISHED, players=(*map(Player, names),))

    assert table(FINISHED, between("Ann\u200b", "Bo"))["Ann"].won == 2
    players = table(FINISHED, between("Ann", "Ann\u200b"))
    assert (players["Ann"].played, players["Ann\u200b"].played) == (2, 1)


def test_a_match_scored_in_hands_adds_to_the_hands_won_and_not_to_the_points_a_hand():
    one_love = recorded("block", "6-6", "1-0", play="6-6", hand_scores="one", love=True, target=1)
    assert table(one_love)["Ann"].points_a_hand is None
    assert [match_score(match) for match in saved_matches()] == ["Ann 1, Bo love"]
    ann = table(one_love, FINISHED)["Ann"]
    assert (ann.won, ann.hands, ann.hands_won, ann.points_a_hand) == (2, 2, 1, 10)


def test_a_person_and_a_computer_player_of_one_name_are_two():
    person = replace(FINISHED, players=(Player("Max"), Player("Bo")))
    computer = replace(FINISHED, players=(Player("Bo"), Player("Max", Level.CASUAL)))
    players = table(person, computer)
    assert (players["Max"].won, players["Max"].played, players["Max (computer)"].played) == (
        1,
        1,
        1,
    )


def test_someone_who_gave_no_name_is_one_person_in_matches_puzzles_and_the_daily_deal(
    little_effort,
):
    names = "Player", "Player 1", "Persona 1", "Persona"
    players = table(*(replace(FINISHED, players=(Player(it), Player("Bo"))) for it in names))
    assert {name: it.played for name, it in players.items()} == {"Player 1": 4, "Bo": 4}
    for name in names:
        Schedule(name, date.today()).note(name, right=True)
    play_daily(Daily(date.today(), "Persona 1")).close()
    progress = progress_of(Analysis(), "Player")
    assert (progress.games[0].played, progress.people) == (4, ("Player 1", "Bo"))
    assert (progress.practice.puzzles_solved, progress.practice.daily_deals) == (4, 1)
