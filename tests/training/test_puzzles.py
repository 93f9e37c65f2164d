import json
import random
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

import pytest

from dominoes_tui.coach.grading import grade
from dominoes_tui.coach.reasons import Reason, Theme
from dominoes_tui.engine import (
    Action,
    Deal,
    IllegalMoveError,
    Match,
    Played,
    Player,
    Rules,
    parse_move,
)
from dominoes_tui.engine.rules import way_of
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.records import Record, RecordError, parse_record
from dominoes_tui.training import mistakes, schedule
from dominoes_tui.training.analysis import cache_path
from dominoes_tui.training.built_in import built_in_moves
from dominoes_tui.training.mistakes import position_key
from dominoes_tui.training.puzzles import ENDGAME, Puzzles, judge
from dominoes_tui.training.schedule import Schedule, answers_folder
from dominoes_tui.words import puzzles as words
from tests.positions import recorded
from tests.records.saves import saved
from tests.training.matches import BLUNDER, renamed
from tools.puzzles.moves import clearly_best

DAY = date(2026, 3, 1)
RIGHT, WRONG = parse_move("5-5"), parse_move("6-1")


def sitting(days=0, name="Ann", theme=None, game=None):
    return Puzzles(name, theme, DAY + timedelta(days), game)


def answered(move, days=0):
    puzzles = sitting(days)
    puzzles.play(puzzle := puzzles.next(), move)
    return puzzle


def test_a_mistake_comes_before_built_in_puzzles_and_shows_only_what_was_known():
    saved("a.json", BLUNDER)
    puzzles = sitting()
    own, built_in = puzzles.next(), puzzles.next()
    assert (own.played, own.theme, built_in.played) == (WRONG, None, None)
    assert own.scene.view == replace(BLUNDER, hands=()).with_deal(
        BLUNDER.hands[0].deal
    ).match().view(0)
    assert own.scene.face_up is None
    assert "-" not in "".join(words.task(own))


@pytest.mark.parametrize(
    ("seed", "spoil"),
    [
        (1, lambda graded: replace(graded, played=graded.options[0])),
        (0, lambda graded: replace(graded, reason=Reason(graded.best, graded.move))),
    ],
    ids=["the second opinion is that it was the best", "the coach cannot say why"],
)
def test_a_doubtful_or_unexplained_mistake_is_no_puzzle(monkeypatch, seed, spoil):
    def opinion(view, move, **options):
        graded = grade(view, move, **options)
        return spoil(graded) if graded and options.get("seed", 0) == seed else graded

    monkeypatch.setattr(mistakes, "grade", opinion)
    saved("a.json", BLUNDER)
    assert sitting().next().played is None


def games_of(puzzles):
    return [way_of(puzzle.scene.rules).name for puzzle in iter(puzzles.next, None)]


def test_puzzles_start_with_the_games_that_this_player_plays():
    assert sitting().games[0] == "all-fives"  # The one that setup offers first.
    latin = Record.start(Rules.of("latin"), [Player(name) for name in ("Ann", *"BCD")], 1)
    saved("a.json", latin.with_deal(Match.start(latin.rules).shuffle(1)))
    games = games_of(sitting(theme=ENDGAME))
    assert games == sorted(games, key=lambda game: (game != "latin", not Rules.of(game).teams))
    assert games[0] == "latin"
    assert way_of(sitting(name="Eve").next().scene.rules).name == "all-fives"


def test_a_game_gives_only_its_own_puzzles_and_mistakes():
    saved("a.json", BLUNDER)
    assert set(games_of(sitting(game="draw"))) == {"draw"}
    assert sitting(game="all-fives").next().played == WRONG


def test_only_ones_own_finished_matches_give_puzzles():
    saved("a.json", renamed(BLUNDER, "Cy"))
    saved("b.json", recorded("all-fives", "5-5 6-1", "6-4 2-2", play="6-1", target=5, bots=[1]))
    assert sitting().next().played is None
    assert sitting(name="CY").next().played == WRONG


def test_a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_right():
    saved("a.json", BLUNDER)
    day = 0
    for interval in (1, 3, 7, 14, 30, 30):
        answer = answered(WRONG, day)
        assert (answer.right, answer.back_in) == (False, interval)
        day += interval
        assert sitting(day - 1).next().played is None
        assert sitting(day).next().again
    answer = answered(RIGHT, day)
    assert (answer.right, answer.back_in) == (True, None)
    assert sitting(day + 400).next().played is None


def test_the_schedule_outlives_the_cache():
    saved("a.json", BLUNDER)
    answered(WRONG)
    cache_path().unlink()
    assert sitting().next().played is None
    assert sitting(1).next().again


def test_a_skipped_puzzle_waits_for_the_next_sitting():
    puzzles = sitting()
    first = puzzles.next()
    assert puzzles.next() != first
    assert sitting().next() == first


def test_any_equally_good_move_is_right():
    record = recorded("all-fives", "5-5 4-1 6-1", "6-4 2-2 1-1", play="6-1, 6-4 left", target=5)
    saved("a.json", record)
    puzzle = sitting().next()
    costs = [judge(puzzle, parse_move(move)).cost for move in ("5-5", "4-1", "1-4", "6-1")]
    assert [not cost for cost in costs] == [True, True, True, False]


def test_a_move_that_cannot_be_made_is_no_answer():
    puzzles = sitting()
    with pytest.raises(IllegalMoveError):
        puzzles.play(puzzles.next(), Action.PASS)
    assert puzzles.results == []


def test_under_claim_the_call_is_part_of_the_answer():
    play = "5-5, 5-0 left call 10"
    saved("a.json", recorded("muggins", "5-5 6-1", "5-0 2-2", play=play, target=10, claim=True))
    anns = sitting().next()
    assert [not judge(anns, parse_move(move)).cost for move in ("5-5", "5-5 call 10")] == [0, 1]


def test_a_missed_call_of_muggins_is_a_puzzle():
    play = "5-5, 5-2 left, 6-2 left, 5-4 right call 10"
    racks = "5-5 6-2 1-1", "5-2 5-4 3-3"
    saved("a.json", recorded("muggins", *racks, play=play, target=10, claim=True))
    puzzle = sitting(name="Bo").next()
    assert puzzle.played == parse_move("5-2 left")
    assert not judge(puzzle, Action.MUGGINS).cost
    assert judge(puzzle, puzzle.played).best is Action.MUGGINS


def with_hidden_tiles_moved(record, chance):
    """Another deal that this seat could not tell from the real one."""
    match, hand = record.match(), record.hands[0]
    seen = {*match.hand.racks[match.turn]}
    seen |= {event.tile for event in match.hand.log if isinstance(event, Played)}
    hidden = [tile for tile in record.rules.tiles if tile not in seen]
    for _ in range(300):
        one, other = chance.sample(hidden, 2)
        swap = {one: other, other: one}
        *racks, boneyard = (
            tuple(swap.get(tile, tile) for tile in tiles)
            for tiles in (*hand.deal.racks, hand.deal.boneyard)
        )
        deal = Deal(tuple(racks), boneyard, hand.deal.leader)
        moved = replace(record, hands=(replace(hand, deal=deal),))
        try:
            if [*map(set, moved.match().hand.racks)] != [*map(set, match.hand.racks)]:
                return moved
        except RecordError:
            continue
    return None


def test_a_built_in_puzzle_does_not_change_when_hidden_tiles_change_places(little_effort):
    puzzles, chance, compared = sitting(theme=Theme.SCORE), random.Random(1), 0
    by_key = {each.key: each for each in built_in_moves()}
    for _ in range(10):
        puzzle = puzzles.next()
        built_in = by_key[puzzle.key]
        if moved := with_hidden_tiles_moved(parse_record(bytes(built_in.record)), chance):
            view = moved.match().view(moved.match().turn)
            twin = replace(puzzle, key=position_key(view), scene=replace(puzzle.scene, view=view))
            assert twin == puzzle
            assert judge(twin, view.legal[0]) == judge(puzzle, view.legal[0])
            compared += 1
    assert compared >= 4


def test_ones_own_puzzle_does_not_change_when_hidden_tiles_change_places():
    found = []
    for rack in ("6-4 2-2", "6-4 5-0"):
        play = "6-1, 6-4 left"
        saved("a.json", recorded("all-fives", "5-5 6-1", rack, play=play, target=5, bots=[1]))
        cache_path().unlink(missing_ok=True)
        puzzle = sitting().next()
        # The real racks of the finished hand are shown only on request, after the answer.
        found.append((replace(puzzle, hindsight=None), judge(puzzle, WRONG)))
    assert found[0] == found[1]
    assert found[0][0].played == WRONG


def test_every_theme_and_game_has_built_in_puzzles_under_their_own_keys():
    built_in = built_in_moves()
    assert min(Counter(each.theme for each in built_in)[theme] for theme in Theme) >= 7
    assert {each.game for each in built_in} == set(CHOICES)
    assert [position_key(each.view()) for each in built_in] == [each.key for each in built_in]
    # These have been released, so players' answers are stored under them.
    assert (
        sha256(" ".join(each.key for each in built_in[:124]).encode()).hexdigest()[:8] == "8a592062"
    )
    assert len({each.key for each in built_in}) == len(built_in)


@pytest.mark.parametrize("place", [0, 1, 2, 3, 4, -1])
def test_a_built_in_puzzle_has_one_clearly_best_move(place):
    """If the coach has changed its mind, run `python -m tools.puzzles moves` again."""
    built_in = built_in_moves()[place]
    hint = clearly_best(built_in.view(), seeds=range(1, 2))
    assert (hint.move, hint.reason.theme) == (parse_move(built_in.best), built_in.theme)


def test_an_answer_to_a_puzzle_that_was_withdrawn_still_counts_and_asks_for_nothing():
    withdrawn = "e84c200085b67fdb"
    assert withdrawn not in {each.key for each in built_in_moves()}
    Schedule("Ann", DAY).note(withdrawn, False)
    puzzles = sitting(days=2)
    assert not puzzles.next().again
    assert (puzzles.schedule.tried_count, puzzles.take_problems()) == (1, [])


def test_a_theme_gives_only_its_own_puzzles_and_runs_out():
    saved("a.json", BLUNDER)
    puzzles = sitting(name="max", theme=Theme.PARTNER)
    given = list(iter(puzzles.next, None))
    assert {puzzle.theme for puzzle in given} == {Theme.PARTNER}
    assert sorted(given[0].scene.names) == ["Ada", "Kit", "Lou", "max"]


def test_two_running_games_lose_no_answer():
    one, other = Schedule("Ann", DAY), Schedule("ann", DAY)
    for number in range(3):
        one.note(f"a{number}", True)
        other.note(f"b{number}", True)
    assert (Schedule("ANN", DAY).solved_count, Schedule("Bo", DAY).solved_count) == (6, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "pla', "damaged"),
        ('{"format": 2, "answers": 5}', "needs a newer"),
        ('{"format": 1, "player": "Ann", "answers": [{"puzzle": "a"}]}', "wrong shape"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_alone(text, cause):
    Schedule("Ann", DAY).note("a", True)
    path = answers_folder() / "odd.json"
    path.write_text(text)
    again = Schedule("Ann", DAY)
    again.note("b", True)
    [problem] = again.problems
    assert "odd.json" in problem
    assert cause in problem
    assert path.read_text() == text
    assert Schedule("Ann", DAY).solved_count == 2


def test_a_failed_save_is_told_and_made_up_for(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    answers = Schedule("Ann", DAY)
    with monkeypatch.context() as patch:
        patch.setattr(schedule, "write_atomically", full)
        answers.note("a", True)
    assert "no space left" in answers.save_problem
    answers.note("b", False)
    assert answers.save_problem is None
    [path] = answers_folder().iterdir()
    assert json.loads(path.read_text()) == {
        "format": 1,
        "player": "Ann",
        "answers": [
            {"puzzle": "a", "day": "2026-03-01", "right": True},
            {"puzzle": "b", "day": "2026-03-01", "right": False},
        ],
    }


def test_an_answer_from_a_wrong_clock_does_not_bury_its_puzzle():
    Schedule("Ann", date(2099, 1, 1)).note("a", False)
    assert Schedule("Ann", DAY).wait("a") == 0


def test_a_theme_gives_ones_own_mistakes_of_that_kind_first():
    saved("a.json", BLUNDER)
    assert sitting(theme=Theme.SCORE).next().played == WRONG
    assert sitting(theme=Theme.SHED).next().played is None


def test_an_answered_puzzle_is_played_on_with_the_real_tiles_and_beside_the_real_result():
    saved("a.json", BLUNDER)
    practice = answered(WRONG).practice()
    assert practice.scene.view == sitting(1).next().scene.view
    assert (practice.imagined, practice.really.view.winner) == (False, 1)
