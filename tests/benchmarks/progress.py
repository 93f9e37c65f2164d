"""How long progress takes to open with many matches: python -m tests.benchmarks.progress

A few matches are played and graded, and saved again and again up to the number asked for.
"""

import argparse
import os
import tempfile
from statistics import median
from time import perf_counter

from dominoes_tui.engine import Level
from dominoes_tui.training.analysis import Analysis, cache_path
from dominoes_tui.training.progress import progress_of
from tests.benchmarks.screens import game, timed, until_quiet, until_written
from tests.records.saves import saved
from tests.training.matches import whole_match

GAMES = ("all-fives", "block", "draw", "latin")


def seconds(work):
    start = perf_counter()
    work()
    return perf_counter() - start


def fill(matches):
    records = [whole_match(seed, name, style=Level.CASUAL) for seed, name in enumerate(GAMES)]
    for number in range(matches):
        saved(f"{number:06}.json", records[number % len(records)])
    print(f"first reading of {matches:,} matches: {seconds(Analysis):.1f} s")

    analysis = Analysis()
    grading = [
        seconds(lambda m=m: analysis.grade(m, "Ann")) for m in analysis.matches[: len(records)]
    ]
    print(f"grading one match: {min(grading):.1f} to {max(grading):.1f} s")
    known = list(analysis._known.values())
    for number, each in enumerate(known):
        each.graded.update(known[number % len(records)].graded)
    analysis._save()
    print(f"cache: {cache_path().stat().st_size / 1000:.0f} kB")


def opening():
    with game(size=(120, 40)) as terminal:
        until_written(terminal, "quit")
        until_quiet(terminal, 0.5)
        timed(terminal, "p", "Progress")
        return timed(terminal, "g", "Next opponent")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["DOMINOES_HOME"] = home
        fill(args.matches)
        times = [seconds(lambda: progress_of(Analysis(), "Ann")) for _ in range(9)]
        print(f"working out progress, once indexed: {median(times) * 1000:.0f} ms")
        opened = median(opening() for _ in range(9))
        print(f"from the key on setup to the rating on screen: {opened:.0f} ms")


if __name__ == "__main__":
    main()
