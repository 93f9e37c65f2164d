import re
from dataclasses import replace
from datetime import date
from math import comb
from types import SimpleNamespace

import pytest

from dominoes_tui.coach.reasons import Theme
from dominoes_tui.engine import Deal, Level, Player, Rules
from dominoes_tui.engine.tiles import pips_in
from dominoes_tui.engine.ways import WAYS
from dominoes_tui.jobs import Job
from dominoes_tui.plain.training.report import fairness_lines, game_lines, report_lines
from dominoes_tui.play.opponents import offered_levels
from dominoes_tui.records import Record
from dominoes_tui.records.history import Summary
from dominoes_tui.training import analysis as analysis_module
from dominoes_tui.training.analysis import Analysis, cache_path
from dominoes_tui.training.fairness import fairness
from dominoes_tui.training.match_result import result_of
from dominoes_tui.training.people import usual_player
from dominoes_tui.training.progress import practice_match, progress_of
from dominoes_tui.training.schedule import Schedule
from dominoes_tui.words.fairness import fair_verdict
from tests.positions import recorded
from tests.records.saves import saved
from tests.training.matches import BLUNDER, renamed, result, whole_match


def graded_progress(name="Ann"):
    analysis = Analysis()
    for match in analysis.ungraded(name):
        analysis.grade(match, name)
    return progress_of(analysis, name)


def test_progress_has_accuracy_and_mistakes():
    saved("a.json", BLUNDER)
    assert progress_of(Analysis(), "Ann").games[0].ungraded == 1
    [game] = graded_progress().games
    assert (game.game, game.played, game.won, game.ungraded) == ("all-fives", 1, 0, 0)
    assert game.accuracies == (0,)
    assert game.mistakes == ((Theme.SCORE, 1),)
    assert "1. Missing points: 1." in game_lines(game)


def after_wins(number, game="all-fives", **how):
    seats = ["Ann", *[Level.EXPERT] * (Rules.of(game).seats - 1)]
    matches = [result(*seats, winner=0, game=game, sides=2, **how)] * number
    analysis = SimpleNamespace(matches=matches, people=["Ann"], finished=lambda name: ())
    return progress_of(analysis, "Ann").games[0]


def test_a_rating_and_its_chart_wait_and_count_down():
    games = [after_wins(number) for number in range(1, 16)]
    assert [game.matches_to_rating for game in games] == [*range(9, 0, -1), *[0] * 6]
    assert [game.matches_to_rating_chart for game in games] == [*range(13, -1, -1), 0]
    assert [len(game.ratings) for game in games] == [*[0] * 9, *range(1, 7)]
    early, late = ("\n".join(game_lines(game)) for game in games[8:10])
    assert "1 more match to go for a rating" in early
    assert not re.search(r"\d{4}|would win", early)
    assert re.search(r"Rating \d{4}, give or take", late)


def test_a_match_that_tells_less_counts_for_less():
    assert after_wins(1, skill=0.35).matches_to_rating == 28
    assert after_wins(28, skill=0.35).rating is None
    assert after_wins(29, skill=0.35).rating


@pytest.mark.parametrize("game", ["all-fives", "latin"])
def test_the_master_is_suggested_only_where_it_is_offered(game):
    unbeaten, offered = after_wins(40, game), offered_levels(Rules.of(game))
    assert unbeaten.opponent is offered[-1]
    assert ("master" in "".join(game_lines(unbeaten))) == (Level.MASTER in offered)


def test_progress_counts_puzzles_before_any_match():
    answers = Schedule("Ann", date(2026, 1, 1))
    for puzzle, right in (("a", False), ("a", True), ("b", False)):
        answers.note(puzzle, right)
    assert "Puzzles: 1 of 2 solved." in report_lines(progress_of(Analysis(), "Ann"))


def test_sniff_is_rated_and_practised_with_the_limit_on_draws_that_was_last_played():
    def after_a_match(name, extra_draws):
        house = {"target": 5, "extra_draws": extra_draws}
        saved(name, recorded("sniff", "5-5 6-1", "6-4 2-2", play="5-5", bots=[1], **house))
        [game] = progress_of(Analysis(), "Ann").games
        assert practice_match(game, "Ann").scene.rules.extra_draws == extra_draws
        return game

    unlimited, limited = after_a_match("a.json", 0), after_a_match("b.json", 3)
    assert limited.anchors[Level.EXPERT] < unlimited.anchors[Level.EXPERT] - 400
    assert (limited.played, limited.rated) == (2, 1)
    assert after_a_match("c.json", 0).rated == 2


def test_help_keeps_a_match_out_of_the_rating_and_the_accuracy():
    saved("a.json", replace(BLUNDER, assisted=True))
    saved("b.json", replace(BLUNDER, rules=replace(BLUNDER.rules, open_racks=True)))
    [game] = graded_progress().games
    assert (game.played, game.rated, game.accuracies) == (2, 0, ())
    assert game.mistakes == ((Theme.SCORE, 1),)


@pytest.mark.parametrize(
    ("one", "other"), [("Ζωή", "ΖΩΉ"), ("李明", "李\u200b明"), ("[b]é", "[B]É")]
)
def test_names_that_look_alike_are_one_person(one, other):
    saved("a.json", renamed(BLUNDER, one))
    saved("b.json", renamed(BLUNDER, other))
    progress = progress_of(Analysis(), one)
    assert (progress.people, progress.games[0].played) == ((other,), 2)


def test_a_computer_player_of_the_same_name_is_somebody_else():
    saved("a.json", BLUNDER)
    assert progress_of(Analysis(), "Bo").games == ()


@pytest.mark.parametrize("way", WAYS)
def test_each_way_to_play_is_a_game_of_its_own(way, little_effort):
    record = whole_match(1, way, target=1)
    saved("a.json", record)
    progress = graded_progress()
    [game] = progress.games
    assert (game.game, game.won) == (way, record.match().winner == 0)
    assert len(game.accuracies) == game.rated == 1
    tiles = record.rules.tiles
    assert progress.deals.person.pips.expected == pytest.approx(
        record.rules.hand_size * pips_in(tiles) / len(tiles)
    )


def test_once_indexed_no_record_is_read_again(monkeypatch):
    saved("a.json", BLUNDER)
    first = graded_progress()
    monkeypatch.setattr(analysis_module, "read_limited", None)
    assert progress_of(Analysis(), "Ann") == first


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:40],
        lambda data: b"\xff" + data,
        lambda data: data.replace(b"all-fives", b"all-sixes"),
        lambda data: b"[" * 10_000,
    ],
)
def test_a_damaged_cache_is_made_again(spoil):
    saved("a.json", BLUNDER)
    first = graded_progress()
    cache_path().write_bytes(spoil(cache_path().read_bytes()))
    assert graded_progress() == first


def test_changed_deleted_and_damaged_matches_are_noticed():
    paths = [saved(f"{name}.json", BLUNDER) for name in "abc"]
    graded_progress()
    paths[0].unlink()
    paths[1].write_text("{")
    saved("c.json", replace(BLUNDER, assisted=True))
    analysis = Analysis()
    [game] = progress_of(analysis, "Ann").games
    assert (game.played, game.rated, game.ungraded) == (1, 0, 1)
    assert ["b.json" in problem for problem in analysis.problems] == [True]


def test_grades_outlive_a_copy_of_the_folder():
    saved("a.json", BLUNDER, at=100)
    first = graded_progress()
    saved("a.json", BLUNDER, at=200)
    assert progress_of(Analysis(), "Ann") == first


def test_a_match_deleted_before_it_is_graded_is_forgotten():
    path = saved("a.json", BLUNDER)
    analysis = Analysis()
    path.unlink()
    assert analysis.grade(analysis.ungraded("Ann")[0], "Ann") is None
    assert analysis.ungraded("Ann") == []


def test_cancelling_keeps_what_was_read():
    for name in "abc":
        saved(f"{name}.json", BLUNDER, at=100)

    def cancel(status):
        if status[1:] == (2, 3):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), Job(cancel).running():
        Analysis()
    assert cache_path().read_text().count(".json") == 2
    assert len(Analysis().matches) == 3


def test_the_usual_player_is_the_first_person_in_the_latest_match():
    assert usual_player() == "Player 1"
    saved("a.json", BLUNDER, at=100)
    saved("b.json", replace(BLUNDER, players=(Player("X", Level.CASUAL), Player("Zoë"))), at=200)
    saved("c.json", b"{", at=300)
    assert usual_player() == "Zoë"


def test_the_doubles_and_pips_dealt_stand_beside_chance():
    saved("a.json", BLUNDER)
    progress = progress_of(Analysis(), "Ann")
    person, computer = progress.deals
    assert (person.doubles.dealt, person.pips.dealt, computer.pips.dealt) == (1, 17, 14)
    assert (person.doubles.expected, person.pips.expected) == (0.5, 12)
    assert person.expected_shares == pytest.approx((210 / 378, 147 / 378, 21 / 378, 0, 0))
    assert "17.0 pips a rack. Chance gives 12.0, and usually 3.8 to 20.2." in fairness_lines(
        progress
    )


def test_nothing_is_told_of_an_unfinished_hand():
    saved("a.json", BLUNDER)
    before = progress_of(Analysis(), "Ann")
    for rack in ("6-6 5-5", "1-0 2-0"):
        saved("b.json", recorded("draw", "3-2 4-2", rack, play="3-2", bots=[1]))
        assert progress_of(Analysis(), "Ann") == before


def dealt(rules, seeds, rig=lambda deal: deal):
    players = [Player("Ann"), *(Player(name, Level.CASUAL) for name in "BCD"[: rules.seats - 1])]
    record = Record.start(rules, players, 0)
    for seed in seeds:
        record = record.with_deal(rig(Deal.shuffled(rules, seed, 1)))
    return fairness([result_of(Summary("a", 0, 0, winner=0), record)], "ann")


@pytest.mark.parametrize("game", ["draw", "latin", "cuban"])
def test_fair_deals_fall_outside_the_margin_about_once_in_twenty(game):
    trials = [dealt(Rules.of(game), range(30 * n, 30 * n + 30)) for n in range(100)]
    usual = [each.usual for deals in trials for who in deals for each in (who.doubles, who.pips)]
    assert 0.91 <= sum(usual) / len(usual) <= 0.985


def test_chance_deals_from_27_tiles_when_the_double_blank_is_out():
    person = dealt(Rules.of("cut-throat", 3), range(3)).person
    assert (person.doubles.expected, person.pips.expected) == pytest.approx((2, 56))
    assert person.expected_shares[0] == pytest.approx(comb(21, 9) / comb(27, 9))


def test_rigged_deals_would_show():
    def heavier_for_ann(deal):
        return replace(deal, racks=tuple(sorted(deal.racks, key=pips_in, reverse=True)))

    deals = dealt(Rules.of("draw"), range(60), heavier_for_ann)
    assert not deals.person.pips.usual
    assert "outside" in fair_verdict(deals)
