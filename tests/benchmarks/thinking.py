"""Processor time for a decision: python -m tests.benchmarks.thinking

Plays whole matches against `casual` and times each turn that offers a real choice.
"""

import argparse
import tracemalloc
from statistics import fmean, quantiles
from time import process_time

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.bots.compact.ends import Chart, chart_for
from dominoes_tui.coach.grading import advise, grade
from dominoes_tui.engine import Level, Match, Rules

TABLES = {
    "Block": Rules.of("block"),
    "Draw": Rules.of("draw"),
    "All Fives": Rules.of("all-fives"),
    "Sniff": Rules.of("sniff"),
    "Fives and Threes": Rules.of("fives-and-threes"),
    "All Fives, partnerships": Rules.of("all-fives", 4, {"teams": True}),
    "Puerto Rican": Rules.of("puerto-rican"),
    "Jamaican": Rules.of("jamaican"),
    "Cuban": Rules.of("cuban"),
    "Draw, double-nine": Rules.of("draw", 2, {"set": 9}),
}


def timed(times, function, *args):
    start = process_time()
    result = function(*args)
    times.append((process_time() - start) * 1000)
    return result


def measure(rules, decisions):
    times = {name: [] for name in ("expert", "strong", "master", "hint", "grade")}
    chart_for(rules)
    seed = 0
    while len(times["expert"]) < decisions:
        seed += 1
        match = Match.start(rules)
        while match.winner is None:
            if match.turn is None:
                match, _ = match.deal(match.shuffle(seed))
            view = match.view(match.turn)
            move = choose_move(view, Level.CASUAL)
            if view.seat == 0 and len(choices(view)) > 1:
                timed(times["strong"], choose_move, view, Level.STRONG)
                timed(times["master"], choose_move, view, Level.MASTER)
                timed(times["hint"], advise, view)
                timed(times["grade"], grade, view, move)
                move = timed(times["expert"], choose_move, view, Level.EXPERT)
            match, _ = match.play(move)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=200, help="at least, for each game")
    decisions = parser.parse_args().decisions
    print("| ms | expert: mean | p95 | strong: p95 | master: p95 | hint: p95 | grade: p95 |")
    print("|---" * 7 + "|")
    for title, rules in TABLES.items():
        times = measure(rules, decisions)
        slow = (quantiles(each, n=20, method="inclusive")[-1] for each in times.values())
        row = (f"{each:.0f} |" for each in (fmean(times["expert"]), *slow))
        print(f"| {title} |", *row, flush=True)
    building = []
    timed(building, Chart, TABLES["All Fives"])
    tracemalloc.start()
    Chart(TABLES["All Fives"])
    peak = tracemalloc.get_traced_memory()[1]
    print(f"The chart for a spinner: {building[0]:.0f} ms, {peak / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
