"""How well and how fast hands are laid out: `python -m tests.benchmarks.layout`."""

import argparse
import gc
import platform
from collections import Counter
from itertools import pairwise
from time import process_time

from textual.geometry import Offset

from dominoes_tui.engine import Level
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.layout import lay_out
from dominoes_tui.layout.laying import forget
from dominoes_tui.play.plan import FIRST_GAME
from dominoes_tui.ui.art.canvas import Canvas
from dominoes_tui.ui.art.faces import BRIGHT, face
from dominoes_tui.ui.art.line import draw_line
from dominoes_tui.ui.art.look import Look
from tests.layout.checker import check, lengthwise
from tests.layout.hands import CHILDS, built_hand, hand_of, reshapes, rules_of

# In terminals of 80x24 and 120x40: for two people, one against the computer, and three or four.
FELTS = (("78x16", "118x27", "92x27"), ("78x16", "98x25"))
GAMES = (*CHOICES, FIRST_GAME)
COLUMNS = (
    "game",
    "players",
    "felt",
    "size",
    "plays in that size",
    "hands that fall to digits",
    "hands with no tile moved",
    "hands reshaped",
    "doubles lengthwise",
    "hands folded",
    "ms a play: p95 / worst",
)


def shown(line, felt, look, times):
    """The layout, with the time taken to find it and to draw it."""
    start = process_time()
    layout = lay_out(line, *felt, digits=not look.small_pips)
    draw_line(Canvas(*felt, "felt"), Offset(), line, layout, look, show_count=True)
    times.append(1000 * (process_time() - start))
    return layout


def measure(hands, felt, look):
    """The figures of one row. The last layout of each hand goes through the checker."""
    times, sizes, counts = [], [], Counter()
    for lines in hands:
        forget()
        layouts = [shown(line, felt, look, times) for line in lines]
        check(lines[-1], layouts[-1], *felt)
        sizes += [layout.size.name for layout in layouts]
        counts["digits"] += has_pips(layouts[0], look) and not has_pips(layouts[-1], look)
        counts["still"] += all(new.tiles[:-1] == old.tiles for old, new in pairwise(layouts))
        counts["reshaped"] += reshapes(layouts)
        counts["folded"] += bool(layouts[-1].folded)
        counts["doubles"] += sum(laid.tile.is_double for laid in lines[-1].laid)
        counts["lengthwise"] += len(lengthwise(lines[-1], layouts[-1]))
    times.sort()
    return (
        sizes[0],
        f"{sizes.count(sizes[0]) / len(sizes):.0%}",
        f"{counts['digits'] / len(hands):.1%}" if has_pips(layouts[0], look) else "all digits",
        f"{counts['still'] / len(hands):.0%}",
        f"{counts['reshaped'] / len(hands):.1%}",
        f"{counts['lengthwise'] / max(counts['doubles'], 1):.0%}",
        f"{counts['folded'] / len(hands):.1%}",
        f"{times[int(0.95 * len(times))]:.0f} / {times[-1]:.0f}",
    )


def has_pips(layout, look):
    """Judged by a face that is really drawn."""
    drawn = face((1, 1), False, layout.size.name, BRIGHT, look).plain_text()
    return "•" in drawn or "●" in drawn


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("felts", nargs="*", metavar="WIDTHxHEIGHT")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--games", default=",".join(GAMES), help="with commas between them")
    parser.add_argument("--players", type=int, help="in place of each game's usual number")
    parser.add_argument("--digits", action="store_true")
    parser.add_argument("--whole-set", action="store_true", help="random lines of 28 tiles")
    options = parser.parse_args()
    print(f"Python {platform.python_version()}\n")
    print("|", " | ".join(COLUMNS), "|")
    print("|---" * len(COLUMNS) + "|")
    for game in options.games.split(","):
        rules = CHILDS if game == FIRST_GAME else rules_of(game, options.players)
        hands = [
            built_hand(seed, rules) if options.whole_set else hand_of(rules, seed, Level.CASUAL)
            for seed in range(options.hands)
        ]
        gc.freeze()  # A game holds one hand, so it never has to collect among all of these.
        look = Look(digits=options.digits).for_set(rules.set)
        for felt in options.felts or FELTS[rules.seats > 2]:
            row = measure(hands, tuple(map(int, felt.split("x"))), look)
            print("|", " | ".join((game, str(rules.seats), felt, *row)), "|", flush=True)


if __name__ == "__main__":
    main()
