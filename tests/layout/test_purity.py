"""A layout depends on the plays and the felt, and never on what was asked before."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dominoes_tui.engine import End, Rules
from dominoes_tui.jobs import Cancelled
from dominoes_tui.layout import lay_out, lay_out_quickly, laying

from .hands import built_hand, played_hand

FELT = (78, 16)


@pytest.fixture(autouse=True)
def cold_cache():
    laying.forget()


@pytest.fixture(scope="module")
def repaired():
    """A line whose last tile needs a slow repair, after the line before it."""
    laying.forget()
    for seed in range(100):
        lines = built_hand(seed, Rules.of("all-fives"), 21, [End.RIGHT])
        for index, line in enumerate(lines):
            if lay_out_quickly(line, *FELT) is None:
                return lines[index - 1], line
    raise AssertionError("no hand needed a repair")


@pytest.mark.parametrize("felt", [FELT, (92, 27), (168, 42)], ids=str)
def test_a_resumed_hand_looks_like_one_played_live(felt):
    lines = built_hand(5, Rules.of("sniff"))
    live = [lay_out(line, *felt) for line in lines]
    for index in (27, 19, 6):
        laying.forget()
        assert lay_out(lines[index], *felt) == live[index]


def test_other_games_and_sizes_in_the_cache_change_nothing():
    lines = [played_hand(seed)[-1] for seed in range(10)]
    jobs = [(line, *felt) for line in lines for felt in (FELT, (78, 17))]
    warm = [lay_out(*job) for job in jobs]
    for job, layout in zip(jobs, warm, strict=True):
        laying.forget()
        assert lay_out(*job) == layout


def test_the_quick_answer_is_the_full_answer():
    lines = played_hand(2)
    quick = [(lay_out_quickly(line, *FELT), lay_out(line, *FELT))[0] for line in lines]
    laying.forget()
    assert sum(layout is None for layout in quick) <= 2
    for line, layout in zip(lines, quick, strict=True):
        assert layout in (None, lay_out(line, *FELT))


def test_the_quick_call_declines_a_long_line_until_it_has_been_laid():
    line = played_hand(1)[-1]
    assert lay_out_quickly(line, *FELT) is None
    assert lay_out(line, *FELT) == lay_out_quickly(line, *FELT) is not None


def test_a_stopped_repair_is_not_remembered(repaired, cancelled_job):
    before, line = repaired
    expected = lay_out(line, *FELT)
    laying.forget()
    lay_out(before, *FELT)
    with cancelled_job.running(), pytest.raises(Cancelled):
        lay_out(line, *FELT)
    assert lay_out_quickly(line, *FELT) is None
    assert lay_out(line, *FELT) == expected is not None


def test_the_cache_is_bounded():
    for seed in range(40):
        lay_out(played_hand(seed)[-1], *FELT)
    assert len(laying._spreads) == laying._MOST_REMEMBERED


def test_threads_get_the_same_answers():
    lines = played_hand(7)
    expected = [lay_out(line, *FELT) for line in lines]
    laying.forget()
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda line: lay_out(line, *FELT), lines[::-1])) == expected[::-1]


def test_a_forgotten_line_has_to_be_laid_again():
    line = played_hand(1)[-1]
    lay_out(line, *FELT)
    assert lay_out_quickly(line, *FELT) is not None
    laying.forget()
    assert lay_out_quickly(line, *FELT) is None
