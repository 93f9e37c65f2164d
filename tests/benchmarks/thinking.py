"""Processor time for a decision: python -m tests.benchmarks.thinking

It times turns that offer a real choice, from all through matches of strong players. A review is
timed to its first decision, for a person who sits last, with nothing worked out beforehand.
"""

import argparse
from itertools import islice
from random import Random
from statistics import fmean, quantiles
from time import process_time

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.compact import ends
from dominoes_tui.coach.grading import advise
from dominoes_tui.coach.review import Review
from dominoes_tui.coach.win_chance import typical_score
from dominoes_tui.engine import Level, Match, Player, Rules
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.play.replay import Replay
from dominoes_tui.records import Record
from tools.self_play import strong_decisions

TABLES = {
    **{game: Rules.of(game) for game in CHOICES},
    "all-fives, partners": Rules.of("all-fives", 4, {"teams": True}),
    "draw, double-nine": Rules.of("draw", 2, {"set": 9}),
}
REVIEWS = 10


def timed(function, *args):
    start = process_time()
    function(*args)
    return (process_time() - start) * 1000


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def first_decision(rules, seed):
    players = [Player(name, Level.STRONG) for name in "ABC"[: rules.seats - 1]]
    record, match = Record.start(rules, [*players, Player("Ann")], seed), Match.start(rules)
    record, (match, _) = record.with_deal(deal := match.shuffle(seed)), match.deal(deal)
    while match.turn is not None:
        move = choose_move(match.view(match.turn), Level.STRONG)
        record, (match, _) = record.with_move(move), match.play(move)
    ends._charts.clear()
    typical_score.cache_clear()
    return timed(next, Review(Replay(record)).step_by_step(1))


def measure(rules, decisions):
    review = max(first_decision(rules, seed) for seed in range(REVIEWS))
    views = list(islice(strong_decisions(rules, Random(0)), decisions))
    expert, master = ([timed(choose_move, view, n) for view in views] for n in list(Level)[-2:])
    hints = [timed(advise, view) for view in views]
    return fmean(expert), p95(expert), p95(master), fmean(hints), p95(hints), review


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=60, help="for each game")
    parser.add_argument("--games", nargs="+", choices=TABLES, default=list(TABLES))
    args = parser.parse_args()
    print("| ms | expert: mean | p95 | master: p95 | hint: mean | p95 | review: slowest |")
    for game in args.games:
        row = (f"{each:.0f} |" for each in measure(TABLES[game], args.decisions))
        print(f"| `{game}` |", *row, flush=True)


if __name__ == "__main__":
    main()
