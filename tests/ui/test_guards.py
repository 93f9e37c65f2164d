import pytest

from dominoes_tui.ui.guards import ClickGuard, HeldKeyGuard, Press


def judged(*presses):
    guard = HeldKeyGuard()
    return [guard.judge(*press) for press in presses]


@pytest.mark.parametrize("delay", [0.5, 0.8, 1.0])
@pytest.mark.parametrize("rate", [10, 30])
def test_only_the_first_repeat_of_a_held_key_is_in_doubt(delay, rate):
    repeats = [("space", delay + n / rate) for n in range(60)]
    assert judged(("space", 0), *repeats) == [Press.FRESH, Press.DOUBTFUL, *[Press.REPEAT] * 59]


def test_a_bounce_is_dropped_but_steady_taps_get_through():
    taps = [("space", 0.25 * n) for n in range(4)]
    assert judged(*taps) == [Press.FRESH, Press.REPEAT, Press.DOUBTFUL, Press.REPEAT]


@pytest.mark.parametrize("between", [[("enter", 0.01), ("space", 0.02)], [("space", 2)]])
def test_after_another_key_or_a_long_pause_there_is_no_doubt(between):
    assert judged(("space", 0), *between)[-1] is Press.FRESH


def test_a_double_click_repeats_only_what_it_began_here():
    guard = ClickGuard()
    assert guard.allows("show", chain=1, time=0)
    assert guard.allows("show", chain=2, time=0.1)
    assert not guard.allows("lay", chain=3, time=0.2)
    assert not guard.allows("show", chain=2, time=60)
