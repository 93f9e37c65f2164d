import random

import pytest

from dominoes_tui.engine import Action, Play, parse_move
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.language import in_voice
from dominoes_tui.plain.reading import read_move
from dominoes_tui.plain.words.speech import Speech
from dominoes_tui.words.moves import move_words
from tests.positions import position, random_record, random_rules


def read(line, match, waiting=None):
    return [str(move) for move in read_move(line, match.view(match.turn), waiting)]


def views(seeds):
    for seed in seeds:
        rules = random_rules(random.Random(seed), RULE_VALUES)
        for step in random_record(seed, rules, most_hands=1).replay():
            if step.match.turn is not None:
                yield step.match.view(step.match.turn)


FIVE_AND_TWO = position("all-fives", "5-3 5-2 5-5 0-0", "3-2 1-1 1-0 4-4", play="5-3,3-2 right")
DOUBLE_AND_TIP = position(
    "all-fives",
    "5-5 5-1 5-2 6-1",
    "5-3 3-3 3-2 0-0",
    play="5-5,5-3 left,5-1 right,3-3 left,6-1 right,3-2 left",
)


@pytest.mark.parametrize(
    "line",
    [
        *("5-2 left", "2-5 on the 5", "52 on 5", "5 2 5", "52l", "  LAY 5/2 on the left end."),
        *("five two on the five", "[5|2] left", "5–2 on 5", "５２ left", "5-2 on the 5 for 10"),
    ],
)
def test_a_play_is_read_as_people_type_it(line):
    assert read(line, FIVE_AND_TWO) == ["5-2 left"]


@pytest.mark.parametrize("line", ["55", "5 5", "double five", "Double 5s", "5-5 on the 5"])
def test_a_tile_with_one_place_needs_no_end(line):
    assert read(line, FIVE_AND_TWO) == ["5-5 left"]


def test_the_end_is_asked_for_only_when_it_matters():
    assert read("52", FIVE_AND_TWO) == ["5-2 left", "5-2 right"]
    assert read("53", position("all-fives", "5-5 1-0", "5-3 2-0", play="5-5")) == ["5-3 left"]


@pytest.mark.parametrize(
    ("answer", "end"), [("2", "left"), ("the spinner's tip", "up"), ("tip", "up"), ("5", "up")]
)
def test_an_end_is_named_by_its_number_or_its_kind(answer, end):
    assert read(answer, DOUBLE_AND_TIP, parse_move("5-2")) == [f"5-2 {end}"]


def test_in_answer_to_which_end_a_double_is_the_one_on_the_table():
    match = position("draw", "2-2 5-2 0-0", "6-2 6-5 1-0", play="2-2,6-2 right")
    assert read("the double 2", match, parse_move("5-2")) == ["5-2 left"]


def test_the_lead_keeps_its_direction_and_a_call_its_points():
    match = position("sniff", "5-3 1-0", "2-0 3-0", claim=True)
    assert read("3 5", match) == ["3-5"]
    assert read("53, calling 10", match) == read("5-3 for 10", match) == ["5-3 call 10"]
    assert read("Call Muggins!", match) == ["muggins"]


@pytest.mark.parametrize(
    "line", ["", "5", "525", "5-2-1-0", "left", "52 sideways", "52 call", "٥٢"]
)
def test_what_is_no_move_is_not_taken_for_one(line):
    assert read(line, FIVE_AND_TWO) == []


def test_every_legal_move_is_read_back_from_the_record_and_from_the_games_own_words():
    checked = 0
    for view in views(range(40)):
        for move in view.legal:
            assert read_move(str(move), view) == [move]
            if isinstance(move, Play):
                with in_voice(Speech(tile_words=lambda: True)):
                    (heard,) = read_move(move_words(view, move), view)
                assert heard in view.legal and heard.tile == move.tile
                assert view.outcome(heard) == view.outcome(move)
                checked += 1
    assert checked > 600


def test_fuzzed_lines_never_raise_and_only_ask_about_legal_plays():
    chance = random.Random(8)
    pieces = "0 1 2 3 4 5 6 9 52 66 10 99999 - / , on the left up tip spinner double call for draw"
    pieces = [*pieces.split(), "six", "'s", "\x00", "\x1b[A", "²", "٣", "İ", "\udcff", "9" * 5000]
    kinds = set()
    for view in views(range(12)):
        for _ in range(40):
            line = chance.choice(("", " ")).join(chance.choices(pieces, k=chance.randint(1, 4)))
            moves = read_move(line, view, chance.choice([None, *view.plays]))
            assert all(isinstance(move, Play | Action) for move in moves)
            if len(moves) > 1:
                assert all(Play(move.tile, move.end) in view.legal for move in moves)
            kinds.add(min(len(moves), 2))
    assert kinds == {0, 1, 2}


@pytest.mark.parametrize("where", ["spinner", "tip"])
def test_another_double_is_not_taken_for_the_spinner(where):
    match = position(
        "all-fives", "6-6 6-3 2-1 5-5", "6-2 2-2 1-1 0-0", play="6-6,6-2 left,6-3 right,2-2 left"
    )
    assert read(f"21 on the {where}", match) != ["2-1 left"]
    assert read("21 on the double", match) == ["2-1 left"]
