"""A level against itself in another checkout: python -m tests.benchmarks.release CHECKOUT GAME...

Each deal is a match's first hand, played twice with the sides changed, so the tiles favour neither.
"""

import argparse
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

HERE, THERE = "dominoes_tui", "other_dominoes_tui"


def import_other(checkout):
    spec = spec_from_file_location(THERE, checkout / HERE / "__init__.py")
    sys.modules[THERE] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[THERE])


class Table:
    """One checkout's copy of the hand, so that its players get views of their own kind."""

    def __init__(self, package, game, house, seed):
        self.engine, self.bots = (import_module(f"{package}.{part}") for part in ("engine", "bots"))
        start = self.engine.Match.start(self.engine.Rules.of(game, None, house))
        self.match, _ = start.deal(start.shuffle(seed))

    def choose(self, level):
        view = self.match.view(self.match.turn)
        return str(self.bots.choose_move(view, self.engine.Level(level)))

    def play(self, move):
        self.match, _ = self.match.play(move)


def lead_gained(args, game, seed, side):
    """By this checkout's players, who have this side."""
    house = {"first_lead": "lot"} if args.any_lead else {}
    if game == "sniff":
        house["extra_draws"] = 3  # As setup has it.
    ours, theirs = (Table(package, game, house, seed) for package in (HERE, THERE))
    while (seat := ours.match.turn) is not None:
        move = (ours if ours.match.rules.side_of(seat) == side else theirs).choose(args.level)
        ours.play(move)
        theirs.play(move)
    assert ours.match.scores == theirs.match.scores
    return ours.match.scores[side] - ours.match.scores[1 - side]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("games", nargs="+", help="any that have two sides")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--any-lead", action="store_true", help="as in most later hands")
    args = parser.parse_args()
    import_other(args.checkout)
    for game in args.games:
        seeds = range(args.first_seed, args.first_seed + args.deals)
        leads = [fmean(lead_gained(args, game, seed, side) for side in (0, 1)) for seed in seeds]
        margin = 1.96 * stdev(leads) / sqrt(len(leads))
        print(f"{game}: {fmean(leads):+.2f} ± {margin:.2f} points a hand", flush=True)


if __name__ == "__main__":
    main()
