"""Plays each level against the one below, for the rating's anchors: python -m tools.strength

Each cell is what `dominoes arena` gives for those two levels at seed 0. Copy the shares won into
dominoes_tui/training/rating.py.
"""

import argparse
from itertools import pairwise

from dominoes_tui.arena import results, tallies
from dominoes_tui.engine import Level, Rules

TABLES = {
    **{
        game: Rules.of(game) for game in ("block", "draw", "all-fives", "fives-and-threes", "sniff")
    },
    "sniff-limited": Rules.of("sniff", 2, {"extra_draws": 3}),
    "latin": Rules.of("latin"),
}
BELOW = {higher: lower for lower, higher in pairwise(Level)}
MATCHES = {Level.CASUAL: 2000, Level.STRONG: 400, Level.EXPERT: 200, Level.MASTER: 100}


def cell(rules: Rules, level: Level, matches: int, jobs: int) -> str:
    levels = [level, BELOW[level]] * (rules.seats // 2)
    ours, _ = tallies(rules, levels, list(results(rules, levels, matches, 0, jobs)))
    low, high = ours.interval
    points = f"{ours.points:+.1f} ± {ours.margin:.1f}"
    return f"{ours.rate:.1%} ({low * 100:.0f}–{high * 100:.0f}), {points}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--levels", nargs="+", type=Level, default=list(MATCHES))
    parser.add_argument("--matches", type=int, help="in place of each level's usual number")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    print("| |", *(f"{level} v {BELOW[level]} |" for level in args.levels))
    for game in args.games:
        cells = (cell(TABLES[game], n, args.matches or MATCHES[n], args.jobs) for n in args.levels)
        print(f"| `{game}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
