"""Measures the coach's win chances: python -m tools.calibration FOLDER

It prints a table of docs/coach.md, from matches that had no part in the fit. They are kept in
FOLDER.
"""

import argparse
from collections import defaultdict
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from dominoes_tui.coach.grading import advise
from dominoes_tui.coach.likeness import nearest_game
from dominoes_tui.engine import Rules
from dominoes_tui.engine.games import GAMES

from .self_play import expert_matches, some_decisions

FIRST_SEED = 1000
BANDS = 5
# About seven decisions from each match, since those of one match share its result.
SHARES = {"block": 0.1, "draw": 0.1, "all-fives": 0.16, "sniff": 0.07, "fives-and-threes": 0.16}


class Forecast(NamedTuple):
    match: int
    chance: float
    won: bool


def band_cell(forecasts: list[Forecast]) -> str:
    """Given, won, the standard error of their gap with each match as one sample, and how many."""
    given, won = fmean(f.chance for f in forecasts), fmean(f.won for f in forecasts)
    surprises: defaultdict[int, float] = defaultdict(float)
    for each in forecasts:
        surprises[each.match] += each.won - each.chance - (won - given)
    error = sqrt(sum(each**2 for each in surprises.values())) / len(forecasts)
    return f"{given * 100:.1f} → {won * 100:.1f} ±{error * 100:.1f} ({len(forecasts)})"


def measure(game: str, seeds: range, folder: Path) -> str:
    """The game's row in the table."""
    rules, chance = Rules.of(game), Random(0)
    bands: list[list[Forecast]] = [[] for _ in range(BANDS)]
    for number, states in enumerate(expert_matches(rules, seeds, folder)):
        for place in some_decisions(states, SHARES[nearest_game(rules)], chance):
            view = states[place].view(states[place].turn)
            hint = advise(view)
            forecast = Forecast(number, hint.win, states[-1].winner == view.seat)
            bands[min(int(hint.win * BANDS), BANDS - 1)].append(forecast)
    cells = rules.game.title, f"{sum(map(len, bands)):,}", *map(band_cell, bands)
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    args = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + args.matches)
    for game in args.games:
        print(measure(game, seeds, args.folder), flush=True)


if __name__ == "__main__":
    main()
