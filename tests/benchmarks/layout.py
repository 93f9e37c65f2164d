"""How well and how fast hands are laid out: `python -m tests.benchmarks.layout`."""

import argparse
import platform
from itertools import pairwise
from time import process_time

from textual.geometry import Offset

from dominoes_tui.engine import Level
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.layout import lay_out
from dominoes_tui.layout.laying import forget
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.line import draw_line
from dominoes_tui.ui.art.look import Look
from tests.layout.checker import check
from tests.layout.hands import hand_of, reshapes, rules_of

# In terminals of 80x24 and 120x40, for two players and for more.
FELTS = (("78x16", "92x27"), ("76x16", "98x25"))
COLUMNS = (
    "game",
    "felt",
    "size",
    "plays in that size",
    "plays with pips",
    "hands with no tile moved",
    "hands reshaped",
    "hands folded",
    "ms a play: p95 / worst",
)


def shown(line, felt, digits, times):
    """The layout, with the time taken to find it and to draw it."""
    start = process_time()
    layout = lay_out(line, *felt, digits=digits)
    draw_line(Canvas(*felt, "felt"), Offset(), line, layout, Look(digits=digits), show_count=True)
    times.append(1000 * (process_time() - start))
    return layout


def measure(hands, felt, digits):
    """The figures of one row. The last layout of each hand goes through the checker."""
    times, sizes, still, reshaped, folded = [], [], 0, 0, 0
    for lines in hands:
        forget()
        layouts = [shown(line, felt, digits, times) for line in lines]
        check(lines[-1], layouts[-1], *felt)
        sizes += [layout.size.name for layout in layouts]
        still += all(new.tiles[:-1] == old.tiles for old, new in pairwise(layouts))
        reshaped += reshapes(layouts)
        folded += bool(layouts[-1].folded)
    times.sort()
    return (
        sizes[0],
        f"{sizes.count(sizes[0]) / len(sizes):.0%}",
        "" if digits else f"{1 - sizes.count('small') / len(sizes):.0%}",
        *(f"{count / len(hands):.0%}" for count in (still, reshaped, folded)),
        f"{times[int(0.95 * len(times))]:.0f} / {times[-1]:.0f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("felts", nargs="*", metavar="WIDTHxHEIGHT")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--games", default=",".join(CHOICES), help="with commas between them")
    parser.add_argument("--players", type=int, help="in place of each game's usual number")
    parser.add_argument("--digits", action="store_true")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}\n")
    print("|", " | ".join(COLUMNS), "|")
    print("|---" * len(COLUMNS) + "|")
    for game in options.games.split(","):
        rules = rules_of(game, options.players)
        hands = [hand_of(rules, seed, Level.CASUAL) for seed in range(options.hands)]
        for felt in options.felts or FELTS[rules.seats > 2]:
            row = measure(hands, tuple(map(int, felt.split("x"))), options.digits)
            print("|", " | ".join((game, felt, *row)), "|", flush=True)


if __name__ == "__main__":
    main()
