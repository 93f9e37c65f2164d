import pytest
from textual import events

from dominoes_tui.play.scene import Phase
from dominoes_tui.ui.input.guards import ClickGuard, HeldKeyGuard, Press

from .sitting import dealt, sitting


def judged(*presses):
    guard = HeldKeyGuard()
    return [guard.judge(*press) for press in presses]


@pytest.mark.parametrize("delay", [0.5, 0.8, 1.0])
@pytest.mark.parametrize("rate", [10, 30])
def test_only_the_first_repeat_of_a_held_key_is_in_doubt(delay, rate):
    repeats = [("space", delay + n / rate) for n in range(60)]
    assert judged(("space", 0), *repeats) == [Press.NEW, Press.DOUBTFUL, *[Press.REPEAT] * 59]


def test_a_bounce_is_dropped_but_steady_taps_get_through():
    taps = [("space", 0.25 * n) for n in range(4)]
    assert judged(*taps) == [Press.NEW, Press.REPEAT, Press.DOUBTFUL, Press.REPEAT]


@pytest.mark.parametrize("between", [[("enter", 0.01), ("space", 0.02)], [("space", 2)]])
def test_after_another_key_or_a_long_pause_there_is_no_doubt(between):
    assert judged(("space", 0), *between)[-1] is Press.NEW


def test_a_double_click_repeats_only_what_it_began_here():
    guard = ClickGuard()
    assert guard.allows("show", chain=1, time=0)
    assert guard.allows("show", chain=2, time=0.1)
    assert not guard.allows("lay", chain=3, time=0.2)
    assert not guard.allows("show", chain=2, time=60)


@pytest.mark.parametrize(
    "between",
    [["left_shift"], ["left_shift", "shift+space"], ["caps_lock"], ["left_control", "ctrl+@"]],
    ids=" ".join,
)
async def test_a_modifier_does_not_make_a_held_space_a_new_one(between):
    async with sitting(dealt("draw", "6-6", "2-2", moves=["6-6"])) as table:
        await table.press("s")
        for key in ("space", "space", *between, "space", "space"):
            table.app.post_message(events.Key(key, None))
        await table.press()
        assert (table.session.scene.view.hand, table.session.phase) == (2, Phase.COVERED)
