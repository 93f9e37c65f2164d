"""Find the puzzles that come with the game: python -m tools.puzzles

Computer players play first hands of many games. A position is kept only if, under each of
several seeds, the coach picks the same move for the same theme and calls every other a mistake.
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import cycle, zip_longest
from pathlib import Path
from time import process_time
from typing import NamedTuple

import msgspec

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.choices import book_order, choices
from dominoes_tui.coach.grading import advise
from dominoes_tui.coach.reasons import Theme
from dominoes_tui.engine import Match, Move, Player, Rules, View
from dominoes_tui.records import Record, dump_record
from dominoes_tui.training.built_in import PATH, PLAYED_BY, BuiltInPuzzle
from dominoes_tui.training.mistakes import CLEAR, position_key

TABLES = (
    *map(Rules.of, ("block", "draw", "all-fives", "sniff", "fives-and-threes", "bones")),
    *map(Rules.of, ("latin", "dominican", "jamaican", "puerto-rican", "cuban")),
    Rules.of("all-fives", 4, {"teams": True}),
)
SEEDS = range(4)
_FEWEST_CHOICES = 3
_MOST_OF_ONE_TABLE = 0.35


class Found(NamedTuple):
    hardness: tuple[bool, int]
    fresh: BuiltInPuzzle


def clearly_best(view: View) -> tuple[Move, Theme] | None:
    found = set()
    for seed in SEEDS:
        hint = advise(view, seed=seed)
        if not hint.reason.theme or any(each.verdict not in CLEAR for each in hint.options[1:]):
            return None
        found.add((hint.move, hint.reason.theme))
    return found.pop() if len(found) == 1 else None


def positions(rules: Rules, seed: int) -> Iterator[tuple[Record, View, Move]]:
    """Each turn of one hand, with the move that was made there."""
    record = Record.start(rules, [Player(name) for name in "ABCD"[: rules.seats]], seed)
    deal = Match.start(rules).shuffle(seed)
    record, (match, _) = record.with_deal(deal), Match.start(rules).deal(deal)
    while match.turn is not None:
        view = match.view(match.turn)
        move = choose_move(view, PLAYED_BY)
        yield record, view, move
        record, (match, _) = record.with_move(move), match.play(move)


def promising(view: View, move: Move, wanted: Collection[Theme]) -> bool:
    """A guess that takes no search, from how many moves there are."""
    others = [other for other in choices(view) if other != move]
    if len(others) + 1 < _FEWEST_CHOICES or len({play.tile for play in view.plays}) < 2:
        return False
    return bool(wanted)


def puzzle_in(rules: Rules, seed: int, wanted: Collection[Theme]) -> Found | None:
    """At most one a hand, since one puzzle would show the answer to an earlier."""
    for record, view, move in positions(rules, seed):
        if promising(view, move, wanted) and (clear := clearly_best(view)) and clear[1] in wanted:
            best, theme = clear
            raw = msgspec.Raw(dump_record(record).strip())
            hardness = best != book_order(view)[0], len(choices(view))
            return Found(hardness, BuiltInPuzzle(position_key(view), theme, str(best), raw))
    return None


def suits(rules: Rules, theme: Theme) -> bool:
    if theme is Theme.COUNT:
        return len(rules.tiles) == 28  # Only there does each number have seven tiles.
    return rules.teams or theme is not Theme.PARTNER


def search(each: int, hands: int) -> list[BuiltInPuzzle]:
    found: dict[Theme, list[Found]] = {theme: [] for theme in Theme}
    taken: Counter[tuple[Rules, Theme]] = Counter()
    for seed, rules in zip(range(hands), cycle(TABLES)):
        wanted = [
            theme
            for theme in Theme
            if len(found[theme]) < each
            and taken[rules, theme] < _MOST_OF_ONE_TABLE * each
            and suits(rules, theme)
        ]
        if wanted and (puzzle := puzzle_in(rules, seed, wanted)):
            found[puzzle.fresh.theme].append(puzzle)
            taken[rules, puzzle.fresh.theme] += 1
            counts = ", ".join(f"{theme} {len(kept)}" for theme, kept in found.items())
            print(f"hand {seed + 1}, {process_time():.0f} s: {counts}", flush=True)
    ranked = (sorted(kept, key=lambda puzzle: puzzle.hardness) for kept in found.values())
    return [puzzle.fresh for turn in zip_longest(*ranked) for puzzle in turn if puzzle]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=30, help="puzzles of each theme")
    parser.add_argument("--hands", type=int, default=3000, help="the most hands to look through")
    parser.add_argument("--out", type=Path, default=PATH)
    args = parser.parse_args()
    args.out.write_bytes(msgspec.json.Encoder().encode_lines(search(args.each, args.hands)))


if __name__ == "__main__":
    main()
