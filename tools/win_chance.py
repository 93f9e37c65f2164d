"""Fits the coach's win chance to expert self-play: python -m tools.win_chance FOLDER

The matches are kept in FOLDER. Copy the result into dominoes_tui/coach/win_chance.py, then measure
it on other matches with tools.calibration.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from math import log
from pathlib import Path
from random import Random
from typing import NamedTuple

from dominoes_tui.coach.weighing import Weighing
from dominoes_tui.coach.win_chance import Fit, Prospect, between_hands
from dominoes_tui.engine import Match, Rules
from dominoes_tui.engine.games import GAMES

from .self_play import expert_matches, some_decisions

SEEDS = range(80)
SEEDS_WITHOUT_SPLICING = range(800)
SPLICED_MATCHES = 6000
SHARE_OF_DECISIONS = 0.2
MOST_SLACK = 10  # Beyond this, more slack and more steepness only cancel out.

Scores = tuple[int, ...]


class Hand(NamedTuple):
    """Seats are counted from the leader's."""

    gains: list[tuple[int, int]]
    next_leader: int


def early_hands(states: list[Match]) -> Iterator[Hand]:
    """Those that began too far from the target for it to cut them short or change the play."""
    hands = [list(hand) for _, hand in groupby(states[1:], key=lambda match: match.hand_number)]
    for hand, following in zip(hands, [*hands[1:], hands[-1]], strict=True):
        if max(hand[0].scores) < hand[0].rules.target / 2:
            leader = hand[0].turn
            gains = [
                (int(seat != leader), now - then)
                for before, after in pairwise(hand)
                for seat, (then, now) in enumerate(zip(before.scores, after.scores, strict=True))
                if now > then
            ]
            yield Hand(gains, int(following[0].turn != leader))


def spliced(rules: Rules, hands: list[Hand], chance: Random) -> Iterator[tuple[Scores, int]]:
    """The scores between the hands of one match made of random hands, each with its winner.

    A match tells only who won it. Its hands, shuffled into thousands of others, tell far more.
    """
    scores, passed, leader = [0, 0], [], chance.randrange(2)
    while True:
        hand = chance.choice(hands)
        for seat, points in hand.gains:
            side = seat ^ leader
            scores[side] += points
            if scores[side] >= rules.target:
                yield from ((each, side) for each in passed)
                return
        passed.append(tuple(scores))
        leader ^= hand.next_leader


def spliced_results(rules: Rules, matches: list[list[Match]]) -> Counter[tuple[Scores, int]]:
    hands, chance = [hand for states in matches for hand in early_hands(states)], Random(0)
    return Counter(each for _ in range(SPLICED_MATCHES) for each in spliced(rules, hands, chance))


def played_results(matches: Iterator[list[Match]]) -> Counter[tuple[Scores, int]]:
    """For an exact finish. Players aim for it and spliced hands do not, so those mislead."""
    return Counter(
        (match.scores, winner)
        for states in matches
        if (winner := states[-1].winner) is not None
        for match in states[1:-1]
        if match.turn is None
    )


def fit_between_hands(rules: Rules, results: Counter[tuple[Scores, int]]) -> Fit:
    """The likeliest steepness and slack, by ever smaller steps downhill."""

    def surprise(fit: Fit) -> float:
        return -sum(
            times * log(between_hands(rules, scores, winner, fit))
            for (scores, winner), times in results.items()
        )

    fit, step = Fit(2.4, 0.4, 0), 0.32
    while step >= 0.01:
        near = [
            Fit(fit.steepness + across, min(max(fit.slack + along, 0), MOST_SLACK), 0)
            for across in (0, -step, step)
            for along in (0, -step, step)
        ]
        best = min(near, key=surprise)
        fit, step = best, step / 2 if best == fit else step
    return fit


def fit_optimism(rules: Rules, matches: list[list[Match]], fit: Fit) -> float:
    """By least squares, against the chance that the side really had when the hand ended."""
    chance, flattery, spread = Random(0), 0.0, 0.0
    for states in matches:
        for place in some_decisions(states, SHARE_OF_DECISIONS, chance):
            view = states[place].view(side := states[place].turn)
            assert side is not None
            weighing = Weighing(view, 0)
            prospect = Prospect.of(rules, weighing.finals(weighing.best), side, fit)
            ended = next(match for match in states[place:] if match.turn is None)
            real = between_hands(rules, ended.scores, side, fit)
            flattery += (prospect.mean - real) * prospect.deviation
            spread += prospect.deviation**2
    return flattery / spread


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    args = parser.parse_args()
    for game in args.games:
        rules = Rules.of(game)
        matches = list(expert_matches(rules, SEEDS, args.folder))
        if rules.game.exact_finish:
            results = played_results(expert_matches(rules, SEEDS_WITHOUT_SPLICING, args.folder))
        else:
            results = spliced_results(rules, matches)
        fit = fit_between_hands(rules, results)
        optimism = fit_optimism(rules, matches, fit)
        print(f'"{game}": Fit({fit.steepness:.2f}, {fit.slack:.2f}, {optimism:.3f}),', flush=True)


if __name__ == "__main__":
    main()
