"""Measures the coach's reasons: python -m tools.reasons

It prints a table of docs/coach.md. With `--read`, it prints each reason under its position.
"""

import argparse
from collections import Counter
from itertools import cycle, islice
from random import Random
from statistics import quantiles

from dominoes_tui.bots import choose_move
from dominoes_tui.coach.grading import Hint, advise
from dominoes_tui.engine import Level, Rules, View
from dominoes_tui.words.moves import turns
from dominoes_tui.words.reasons import reason_words

from .self_play import strong_decisions

GAMES = ("block", "draw", "all-fives", "sniff", "fives-and-threes", "latin")
NAMES = ("Ann", "Bo", "Cy", "Di")


def print_position(view: View, hint: Hint) -> None:
    names = NAMES[: view.rules.seats]
    print(f"{view.rules.game.title}, {view.scores} of {view.rules.target}, racks {view.rack_sizes}")
    print(" ", "; ".join(turn.words for turn in turns(view.log, names, view.rules)))
    ends = " ".join(str(end.number) for end in view.line.ends)
    costs = ", ".join(f"{each.move} {each.cost:g}" for each in hint.options)
    print(f"  {names[view.seat or 0]} holds", *view.rack, f"· ends {ends} · {costs}")
    print(" ", reason_words(view, names, hint.reason))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100, help="choices in each game")
    parser.add_argument("--games", nargs="+", default=GAMES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", action="store_true")
    args = parser.parse_args()
    for game in args.games:
        tally, lengths = Counter[str](), []
        views = strong_decisions(Rules.of(game), Random(f"{game}/{args.seed}"))
        for view, level in islice(zip(views, cycle((Level.CASUAL, Level.STRONG))), args.moves):
            hint = advise(view, instead=[choose_move(view, level)])
            if args.read:
                print_position(view, hint)
            tally["level"] += hint.reason.level
            tally["fact"] += bool(hint.reason.cause or hint.reason.in_return)
            lengths.append(len(reason_words(view, NAMES, hint.reason)))
        if not args.read:
            cells = args.moves, tally["fact"], tally["level"], round(quantiles(lengths, n=20)[-1])
            print("", game, *cells, "", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
