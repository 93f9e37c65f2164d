"""Matches between computer players, with every side taking every seat on the same deals."""

import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import Pool
from random import Random

from .engine import Level, Match, Rules
from .play.driver import play_on

_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Standing:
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
    """A whole match, with `levels` by seat. The seed decides the deals; no player sees it."""
    match = Match.start(rules)
    while match.winner is None:
        match = play_on(match, levels, seed)
    return match


def _winner(rules: Rules, levels: Sequence[Level], seed: int, number: int) -> int:
    """Which side, counted in the order given, wins the arena's match of this number."""
    deals, shift = divmod(number, rules.sides)
    seated = [levels[(seat + shift) % rules.seats] for seat in range(rules.seats)]
    winner = play_match(rules, seated, Random(f"{seed}/{deals}").getrandbits(63)).winner
    assert winner is not None
    return (winner + shift) % rules.sides


def winners(
    rules: Rules, levels: Sequence[Level], matches: int, seed: int, jobs: int
) -> Iterator[int]:
    """Each match's winning side as it finishes. Only their order depends on `jobs`."""
    play, jobs = partial(_winner, rules, levels, seed), min(jobs, matches)
    if jobs == 1:
        yield from map(play, range(matches))
        return
    # Ctrl+C reaches every process. Only this one heeds it, and ends the others as it leaves.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, range(matches))


def standings(rules: Rules, levels: Sequence[Level], won: Sequence[int]) -> list[Standing]:
    return [
        Standing(tuple(levels[seat] for seat in rules.seats_of(side)), won.count(side), len(won))
        for side in range(rules.sides)
    ]
