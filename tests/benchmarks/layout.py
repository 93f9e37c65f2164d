"""How well and how fast random hands are laid out: `python -m tests.benchmarks.layout`."""

import argparse
import platform
from itertools import pairwise
from operator import ne
from time import process_time

from dominoes_tui.engine import End, Rules
from dominoes_tui.layout import lay_out, lay_out_quickly, size_for
from dominoes_tui.layout.laying import forget
from tests.layout.checker import check, corner_doubles
from tests.layout.hands import (
    CUBAN,
    DRAW_NINE,
    GAMES,
    LONGEST_NINE,
    built_hand,
    hand_of,
    played_hand,
)

FELTS = ("78x16", "92x27", "98x25", "168x42")
COLUMNS = (
    "felt",
    "size",
    "fit",
    "kept size",
    "lead turned",
    "folded",
    "no tile moved",
    "plays that moved over three tiles",
    "doubles as corners",
    "ms a tile: median / p95 / p99 / worst",
    "previews at once",
    "ms a preview: median / p95 / p99 / worst",
)
HANDS = {
    "mixed": played_hand,
    **{game: lambda seed, game=game: played_hand(seed, [game]) for game in GAMES},
    "whole-set": lambda seed: built_hand(seed, Rules.of("all-fives" if seed % 2 else "draw")),
    "one-arm": lambda seed: built_hand(seed, Rules.of("all-fives"), 21, [End.RIGHT]),
    "cuban": lambda seed: hand_of(CUBAN, seed),
    "draw-nine": lambda seed: hand_of(DRAW_NINE, seed),
    "longest": lambda seed: built_hand(seed, DRAW_NINE, LONGEST_NINE),
}


def timed(times, function, *arguments):
    start = process_time()
    result = function(*arguments)
    times.append(1000 * (process_time() - start))
    return result


def spread(times):
    times = sorted(times)
    shares = (0.5, 0.95, 0.99, 1)
    return " / ".join(f"{times[int(share * (len(times) - 1))]:.1f}" for share in shares)


def measure(hands, width, height):
    """One row of the table. Every layout goes through the checker."""
    fit = kept = turned = folded = still = upsets = corners = doubles = previewed = 0
    tile_times, preview_times = [], []
    for lines in hands:
        forget()
        layouts = [timed(tile_times, lay_out, line, width, height) for line in lines]
        if None in layouts:
            continue
        for line, layout in zip(lines, layouts, strict=True):
            check(line, layout, width, height)
        fit += 1
        kept += layouts[-1].size == size_for(width, height)
        unfolded = [layout for layout in layouts if not layout.folded]
        turned += unfolded[-1].tiles[0].heading != layouts[0].tiles[0].heading
        folded += bool(layouts[-1].folded)
        moved = [sum(map(ne, old.tiles, new.tiles)) for old, new in pairwise(layouts)]
        still += not any(moved)
        upsets += sum(tiles > 3 for tiles in moved)
        corners += len(corner_doubles(lines[-1], layouts[-1]))
        doubles += sum(laid.tile.is_double and not laid.spinner for laid in lines[-1].laid)
        for line in lines[3::4]:
            for play in previews(line):
                shown = timed(preview_times, lay_out_quickly, line.after(play), width, height)
                previewed += shown is not None
    return (
        f"{width}x{height}",
        size_for(width, height).name,
        f"{fit} of {len(hands)}",
        str(kept),
        str(turned),
        str(folded),
        f"{still / len(hands):.1%}",
        f"{upsets / len(tile_times):.1%}",
        f"{corners / max(doubles, 1):.1%}",
        spread(tile_times),
        f"{previewed / max(len(preview_times), 1):.1%}",
        spread(preview_times or [0]),
    )


def previews(line):
    """One play on each end, as a player's cursor might show them."""
    down = {laid.tile for laid in line.laid}
    plays = (play for tile in line.rules.tiles if tile not in down for play in line.plays_for(tile))
    return {play.end: play for play in plays}.values()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("felts", nargs="*", default=FELTS, metavar="WIDTHxHEIGHT")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--kind", choices=HANDS, default="mixed")
    options = parser.parse_args()
    hands = [HANDS[options.kind](seed) for seed in range(options.hands)]
    tiles = sum(map(len, hands)) / len(hands)
    print(f"Python {platform.python_version()}; {options.kind}, {tiles:.1f} tiles a hand\n")
    print("|", " | ".join(COLUMNS), "|")
    print("|---" * len(COLUMNS) + "|")
    for felt in options.felts:
        print("|", " | ".join(measure(hands, *map(int, felt.split("x")))), "|", flush=True)


if __name__ == "__main__":
    main()
