"""What is said of bonuses, blocks, love and getting on the board."""

from pathlib import Path

import pytest

from dominoes_tui.engine import (
    CalledMuggins,
    Drew,
    End,
    Passed,
    Played,
    Rules,
    Scored,
    Tile,
    Wiped,
    parse_move,
)
from dominoes_tui.play.session import Session
from dominoes_tui.records import load_record
from dominoes_tui.ui.table.words import worth
from dominoes_tui.words.moves import opening, turns
from dominoes_tui.words.results import arithmetic, hand_account, match_result
from tests.positions import NAMES, position, recorded
from tests.ui.sitting import fresh, play_on

CASES = Path(__file__).parents[1] / "cases"


def scene(case):
    return Session(load_record(next(CASES.glob(f"*/{case}.json")))).scene


ACCOUNTS = {
    "partners-pips-count": [
        "Bo went out: Bo & Di score 32",
        "Pips: 22 from Ann & Cy + 10 of their own = 32.",
    ],
    "blocker": [
        "Bo won the block: Bo & Di score 26",
        "Bo blocked it with 7 pips left, against 9 for Cy. Pips: 26 from Ann & Cy.",
    ],
    "capicu": [
        "¡Capicú! Bo went out and scores 31",
        "Pips: 6 from Ann. With 25 for the capicú: 31.",
    ],
    "key-bone": [
        "Key bone! Cy went out: Ann & Cy score 2",
        "One point for the hand. With 1 for the key bone: 2.",
    ],
    "block-tie": [
        "Ann won the block: Ann & Cy score 36",
        "Di blocked it with 8 pips left, against 8 for Ann. A tie goes to the side that led. "
        "Pips: 15 from Bo & Di + 21 of their own = 36.",
    ],
    "replay-two": [
        "Ann went out: Ann & Cy score 2",
        "Two points for the hand, as nobody won the last.",
    ],
    "love": [
        "Blocked: Bo & Di hold the fewest pips and win the hand",
        "One point for the hand.",
        "At 1-1 nobody is on love, so all go back to 0.",
    ],
}


@pytest.mark.parametrize("case", ACCOUNTS)
def test_the_account_of_a_hand_names_each_part(case):
    assert hand_account(scene(case)) == ACCOUNTS[case]


@pytest.mark.parametrize(
    ("house", "account"),
    [
        (
            {"block_tie": "leader"},
            ["Ann won the block and scores 3", "A tie goes to the leader. Pips: 3 from Bo."],
        ),
        (
            {"block_tie": "leader", "block_winner": "rack"},
            [
                "Ann won the block and scores 3",
                "The lightest rack: Ann and Bo, with 3 pips. "
                "A tie goes to the leader. Pips: 3 from Bo.",
            ],
        ),
        (
            {"replay_two": True, "hand_scores": "one"},
            [
                "Blocked, with a tie for the fewest pips: nobody scores",
                "Ann 3, Bo 3.",
                "The next hand scores two.",
            ],
        ),
    ],
)
def test_the_account_of_a_level_block_says_what_the_tie_led_to(house, account):
    record = recorded("block", "6-6 3-0", "2-0 1-0", play="6-6, pass, pass", **house)
    assert hand_account(Session(record).scene) == account


def test_a_pass_bonus_is_called_out_in_its_turn():
    told = turns(scene("all-pass").view.log, NAMES, scene("all-pass").rules)
    assert "Bo covered the 5 with 5-2. ¡Pase corrido! Bo scored 25 for the all pass" in [
        t.words for t in told
    ]


def test_a_match_to_love_is_won_six_love():
    assert match_result(scene("love"), 0) == "Six love! Ann & Cy win the match"


def test_too_little_to_get_on_the_board_is_said_so():
    match = position("all-fives", "3-2", "4-3", entry=10)
    assert worth(match.view(0), parse_move("3-2")) == "=5 too few"
    assert arithmetic(match.play("3-2")[0].hand.result, match.rules, NAMES) == (
        "Pips: 7 from Bo, rounded to the nearest five: 5. "
        "That is short of the 10 it takes to get on the board."
    )


@pytest.mark.parametrize(
    ("game", "racks", "house", "why"),
    [
        ("all-fives", ("6-6", "1-1"), {}, "Ann went out. No score: 2 pips round to 0"),
        ("draw", ("6-6", "0-0"), {}, "Ann went out. No score: there are no pips to count"),
        ("all-fives", ("6-6", "4-3"), {"entry": 10}, "it takes 10 to get on the board"),
        (
            "block",
            ("6-6 3-0", "2-0 1-0"),
            {"subtract_own": True, "block_tie": "leader"},
            "Ann won the block. No score: the winner's own pips come off",
        ),
    ],
)
def test_a_hand_that_is_won_for_nothing_says_why(game, racks, house, why):
    record = recorded(game, *racks, play="6-6", **house)
    assert why in hand_account(Session(record).scene)[0]


SIX = Played(0, Tile(6, 1), End.LEFT, 10, call=10)


@pytest.mark.parametrize(
    ("events", "you", "words"),
    [
        ([Drew(0, (6,))] * 2, None, "Ann drew 2 tiles"),
        ([Drew(0, (6,)), Passed(0, (2, 6))], None, "Ann drew 1 tile and passed (no 2 or 6)"),
        ([Drew(0, (6,)), SIX], None, "Ann drew 1 tile, laid 6-1 and called 10"),
        (
            [Drew(0, (6,)), SIX, Scored(0, 10)],
            0,
            "You drew 1 tile. You laid 6-1, called 10 and scored 10",
        ),
        (
            [CalledMuggins(0, True), Scored(0, 5), SIX],
            None,
            "Ann called Muggins and scored 5. Ann laid 6-1 and called 10",
        ),
    ],
)
def test_a_turn_is_told_in_whole_sentences(events, you, words):
    assert [it.words for it in turns(events, NAMES, Rules.of("sniff"), you)] == [words]


def test_a_jamaican_poses_and_a_score_is_bruk():
    session = Session(fresh("jamaican", *NAMES))
    assert opening(session.scene.view.log[0], NAMES, session.scene.rules).endswith(" poses")
    play_on(session, lambda it: any(isinstance(event, Wiped) for event in it.scene.view.log))
    assert " posed " in turns(session.scene.view.log, NAMES, session.scene.rules)[0].words
    assert "the score is bruk" in hand_account(session.scene)[-1]
