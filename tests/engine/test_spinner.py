import pytest

from dominoes_tui.engine.line import EndKind
from tests.positions import after, assert_refused, counts, legal, position

RACKS = ("4-4 4-2 4-0 1-1 6-6", "4-1 4-3 3-3 5-4 6-5")
FLANKED = "4-4, 4-1 left, 4-2 right"


def open_ends(match):
    return {str(end.end): end.number for end in match.hand.line.ends}


def test_a_led_double_opens_left_and_right():
    assert open_ends(position("all-fives", *RACKS, play="4-4")) == {"left": 4, "right": 4}


def test_the_tips_stay_shut_until_both_long_sides_are_covered():
    match = position("all-fives", *RACKS, play="4-4, 4-1 left")
    assert_refused(match, "4-0 up", "spinner's tips open only when")
    assert open_ends(after(match, "4-2 right")) == {"left": 1, "right": 2, "up": 4, "down": 4}


def test_in_sniff_the_spinner_is_called_the_sniff():
    assert_refused(position("sniff", *RACKS, play="4-4"), "4-1 up", "the sniff's tips")


@pytest.mark.parametrize(("first", "second"), [("up", "down"), ("down", "up")])
def test_the_tips_are_played_in_either_order(first, second):
    ends = open_ends(position("all-fives", *RACKS, play=f"{FLANKED}, 4-3 {first}, 4-0 {second}"))
    assert (ends[first], ends[second]) == (3, 0)


def test_a_spinner_laid_on_an_end_has_one_side_covered_already():
    match = position("all-fives", *RACKS, leader=1, play="1-4, 4-4 right")
    assert open_ends(match) == {"left": 1, "right": 4}
    assert open_ends(after(match, "4-3 right")) == {"left": 1, "right": 3, "up": 4, "down": 4}
    assert counts(after(match, "4-3 right")) == [5, 9, 4]


def test_no_later_double_is_a_spinner():
    match = position("all-fives", "4-4 1-1 0-0", "4-1 2-1 6-6", play="4-4, 4-1 left, 1-1 left")
    assert open_ends(after(match, "2-1 left")) == {"left": 2, "right": 4}


def test_without_a_spinner_no_tip_opens():
    match = position("all-fives", *RACKS, play=FLANKED, spinner=False)
    assert_refused(match, "4-3 up", "there is no spinner")


def test_tips_at_once_opens_them_as_the_spinner_is_laid():
    led = position("all-fives", *RACKS, play="4-4", tips_at_once=True)
    joined = position("all-fives", *RACKS, leader=1, play="1-4, 4-4 right", tips_at_once=True)
    assert {"4-3 up", "4-3 down"} <= legal(led) & legal(joined)


def test_the_spinner_counts_both_halves_until_its_second_side_is_covered():
    match = position("all-fives", *RACKS, play=f"{FLANKED}, 4-3 up, 4-0 down, 3-3 up")
    assert counts(match) == [8, 8 + 1, 1 + 2, 1 + 2 + 3, 1 + 2 + 3 + 0, 1 + 2 + 6 + 0]


def test_tips_count_adds_each_unplayed_tip_once_the_spinner_is_flanked():
    match = position("all-fives", *RACKS, play=f"{FLANKED}, 4-3 up, 4-0 down", tips_count=True)
    assert counts(match) == [8, 8 + 1, 1 + 2 + 4 + 4, 1 + 2 + 3 + 4, 1 + 2 + 3 + 0]


@pytest.mark.parametrize(("tips_count", "unplayed_tip"), [(False, 0), (True, 4)])
def test_an_arm_on_a_tip_counts_while_the_spinner_still_does(tips_count, unplayed_tip):
    play = "4-4, 4-3 up, 4-2 left, 4-1 right"
    match = position("all-fives", *RACKS, play=play, tips_at_once=True, tips_count=tips_count)
    assert counts(match) == [8, 8 + 3, 8 + 3 + 2, 3 + 2 + 1 + unplayed_tip]


def test_an_end_is_a_single_a_double_or_a_side_or_tip_of_the_spinner():
    def kinds(play):
        line = position("all-fives", *RACKS, play=play).hand.line
        return [line.kind_of(end) for end in line.ends]

    assert kinds("4-4, 4-1 left") == [EndKind.SINGLE, EndKind.SPINNER]
    assert kinds(f"{FLANKED}, 4-3 up, 1-1 left")[::3] == [EndKind.DOUBLE, EndKind.TIP]


def test_a_bare_tip_that_counts_has_its_own_place_in_the_sum():
    line = position("all-fives", *RACKS, play=FLANKED, tips_count=True).hand.line
    terms = {str(term.end): term.numbers for term in line.terms}
    assert terms == {"left": (1,), "right": (2,), "up": (4,), "down": (4,)}
