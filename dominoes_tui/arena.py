"""Matches between computer players, with every side taking every seat on the same deals."""

import os
import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import sqrt
from multiprocessing import Pipe, Process, get_start_method, resource_tracker
from multiprocessing.connection import Connection, wait
from random import Random
from typing import Any, NamedTuple

from .coach.luck import lead
from .engine import HandEnded, Level, Match, Rules, Scored
from .play.driver import play_on

MOST_HANDS = 1000
"""Some rules never reach their target, so a match is given up after this many."""
_Z_95 = 1.96
_FEWEST_FOR_A_MARGIN = 10


class WorkerDiedError(Exception):
    """A process that was playing a match ended without its result."""


class Result(NamedTuple):
    """One match. Sides are counted in the order that their levels were given."""

    deals: int
    """Matches with the same number here had the same deals."""
    winner: int | None
    points: tuple[int, ...]
    """By side, all that it scored, whether or not `love` wiped it."""
    hands: int


_Play = Callable[[int], Result]


@dataclass(frozen=True, slots=True)
class Tally:
    """How one side did: a player, or two partners."""

    levels: tuple[Level, ...]
    wins: int
    matches: int
    points: float | None = None
    """The lead that it gained in an average hand, on the deals that every side has played."""
    margin: float | None = None
    """The true lead is within this much of `points`, 19 times in 20."""

    @property
    def rate(self) -> float:
        return self.wins / self.matches

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the rate."""
        pad = _Z_95**2
        middle = self.wins + pad / 2
        reach = _Z_95 * sqrt(self.wins * (1 - self.rate) + pad / 4)
        total = self.matches + pad
        return max(0.0, (middle - reach) / total), min(1.0, (middle + reach) / total)


def play_match(rules: Rules, levels: Sequence[Level], seed: int) -> list[Match]:
    """A match as each hand left it, with `levels` by seat. No player sees the seed of its deals.

    The last has no winner if the match was given up.
    """
    match, hands = Match.start(rules), {}
    while match.winner is None:
        match = play_on(match, levels, seed)
        if match.hand_number > MOST_HANDS:
            break
        hands[match.hand_number] = match
    return list(hands.values())


def _result(rules: Rules, levels: Sequence[Level], seed: int, number: int) -> Result:
    """Play the arena's match of this number."""
    deals, shift = divmod(number, rules.sides)
    seated = [levels[(seat + shift) % rules.seats] for seat in range(rules.seats)]
    hands = play_match(rules, seated, Random(f"{seed}/{deals}").getrandbits(63))
    points = [0] * rules.sides
    for event in (event for match in hands for event in match.view(None).log):
        if isinstance(event, Scored):
            points[(rules.side_of(event.seat) + shift) % rules.sides] += event.points
        elif isinstance(event, HandEnded) and event.winner is not None:
            points[(event.winner + shift) % rules.sides] += event.points
    winner = None if hands[-1].winner is None else (hands[-1].winner + shift) % rules.sides
    return Result(deals, winner, tuple(points), len(hands))


def results(
    rules: Rules, levels: Sequence[Level], matches: int, seed: int, jobs: int
) -> Generator[Result, None, None]:
    """Each match's result as it ends. Only their order depends on `jobs`.

    Raises WorkerDiedError if a worker is killed. Closing the generator ends the workers.
    """
    play, jobs = partial(_result, rules, levels, seed), min(jobs, matches)
    yield from map(play, range(matches)) if jobs == 1 else _shared_out(play, matches, jobs)


def tallies(rules: Rules, levels: Sequence[Level], played: Sequence[Result]) -> list[Tally]:
    by_deals = defaultdict(list)
    for result in played:
        by_deals[result.deals].append(result)
    paired = [group for _, group in sorted(by_deals.items()) if len(group) == rules.sides]
    return [
        Tally(
            tuple(levels[seat] for seat in rules.seats_of(side)),
            sum(result.winner == side for result in played),
            len(played),
            *_points_a_hand(paired, side),
        )
        for side in range(rules.sides)
    ]


def _points_a_hand(paired: list[list[Result]], side: int) -> tuple[float | None, float | None]:
    """With its margin. The matches on one set of deals share their luck, so they are one sample."""
    if not paired:
        return None, None
    leads = [sum(lead(each.points, side) for each in group) for group in paired]
    hands = [sum(each.hands for each in group) for group in paired]
    mean, samples = sum(leads) / sum(hands), len(paired)
    if samples < _FEWEST_FOR_A_MARGIN:
        return mean, None
    squares = sum((gained - mean * n) ** 2 for gained, n in zip(leads, hands, strict=True))
    students_t = _Z_95 + 2.5 / (samples - 1)
    return mean, students_t * sqrt(squares * samples / (samples - 1)) / sum(hands)


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait for no more pipes at once.


def _shared_out(play: _Play, matches: int, jobs: int) -> Generator[Result, None, None]:
    """`Pool` never notices a killed worker, and `ProcessPoolExecutor` hangs under Wine."""
    numbers = iter(range(matches))
    workers: list[Process] = []
    busy: list[Any] = []
    try:
        for number in islice(numbers, jobs):
            ours, theirs = Pipe()
            worker = Process(target=_work, args=(play, theirs, ours), daemon=True)
            with _ctrl_c_held_back():
                worker.start()
                workers.append(worker)
            theirs.close()
            ours.send(number)
            busy.append(ours)
        while busy:
            ready: list[Any] = wait(busy)
            for pipe in ready:
                yield pipe.recv()
                if (following := next(numbers, None)) is None:
                    busy.remove(pipe)
                else:
                    pipe.send(following)
    except (EOFError, ConnectionError):
        raise WorkerDiedError from None
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, and so cannot be interrupted while it is still starting."""
    if sys.platform == "win32":
        yield
        return
    if get_start_method() != "fork":
        resource_tracker.ensure_running()  # Starting it would let the signal through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(play: _Play, pipe: Connection, parents_end: Connection) -> None:
    # Ctrl+C reaches every process. Only the parent heeds it, and ends the others as it leaves.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parents_end.close()  # So that the pipe breaks if the parent is killed.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(play(pipe.recv()))
