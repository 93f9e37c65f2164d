"""Matches between computer players, with every side taking every seat on the same deals."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import sqrt
from multiprocessing import Pipe, Process, get_start_method, resource_tracker
from multiprocessing.connection import Connection, wait
from random import Random
from typing import Any

from .engine import Level, Match, Rules
from .play.driver import play_on

MOST_HANDS = 1000
"""Some rules never reach their target, so a match is given up after this many."""
_Z_95 = 1.96
_Play = Callable[[int], int | None]


class WorkerDiedError(Exception):
    """A process that was playing a match ended without its result."""


@dataclass(frozen=True, slots=True)
class Tally:
    """How one side did: a player, or two partners."""

    levels: tuple[Level, ...]
    wins: int
    matches: int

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


def play_match(rules: Rules, levels: Sequence[Level], seed: int) -> Match:
    """A match, with `levels` by seat. The seed decides the deals; no player sees it.

    It has no winner if it was given up.
    """
    match = Match.start(rules)
    while match.winner is None:
        following = play_on(match, levels, seed)
        if following.hand_number > MOST_HANDS and following.winner is None:
            break
        match = following
    return match


def _winner(rules: Rules, levels: Sequence[Level], seed: int, number: int) -> int | None:
    """Which side, counted in the order given, wins the arena's match of this number."""
    deals, shift = divmod(number, rules.sides)
    seated = [levels[(seat + shift) % rules.seats] for seat in range(rules.seats)]
    winner = play_match(rules, seated, Random(f"{seed}/{deals}").getrandbits(63)).winner
    return None if winner is None else (winner + shift) % rules.sides


def winners(
    rules: Rules, levels: Sequence[Level], matches: int, seed: int, jobs: int
) -> Generator[int | None, None, None]:
    """Each match's winning side as it ends, or None. Only their order depends on `jobs`.

    Raises WorkerDiedError if a worker is killed. Closing the generator ends the workers.
    """
    play, jobs = partial(_winner, rules, levels, seed), min(jobs, matches)
    yield from map(play, range(matches)) if jobs == 1 else _shared_out(play, matches, jobs)


def tallies(rules: Rules, levels: Sequence[Level], won: Sequence[int | None]) -> list[Tally]:
    return [
        Tally(tuple(levels[seat] for seat in rules.seats_of(side)), won.count(side), len(won))
        for side in range(rules.sides)
    ]


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait for no more pipes at once.


def _shared_out(play: _Play, matches: int, jobs: int) -> Generator[int | None, None, None]:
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
