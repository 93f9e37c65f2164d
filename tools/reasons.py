"""Measures the coach's reasons: python -m tools.reasons

It prints a table of docs/coach.md. With `--read`, it prints each reason under its position.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from dominoes_tui.bots.choices import choices
from dominoes_tui.coach.causes import compared
from dominoes_tui.coach.grading import Grade, grade
from dominoes_tui.coach.reasons import Figure, Measure, Reason
from dominoes_tui.coach.weighing import Weighing
from dominoes_tui.engine import Rules, View
from dominoes_tui.words.moves import turns
from dominoes_tui.words.reasons import reason_words

from .self_play import strong_decisions

GAMES = ("block", "draw", "all-fives", "sniff", "fives-and-threes", "latin")
NAMES = ("Ann", "Bo", "Cy", "Di")
FRESH_SEED = 1


def costly_moves(rules: Rules, seed: int) -> Iterator[tuple[View, Grade]]:
    """Moves picked at random that cost something, all through matches of strong players."""
    chance = Random(f"{rules}/{seed}")
    for view in strong_decisions(rules, chance):
        graded = grade(view, chance.choice(choices(view)))
        if graded and graded.cost:
            yield view, graded


def holds_on_fresh_deals(view: View, reason: Reason, figure: Figure) -> bool:
    assert reason.rival is not None
    fresh = compared(view, Weighing(view, FRESH_SEED), reason.move, reason.rival)
    again = fresh.figure(figure.what)
    return (again.best - again.other) * (figure.best - figure.other) > 0


def print_position(view: View, graded: Grade) -> None:
    names = NAMES[: view.rules.seats]
    print(f"{view.rules.game.title}, {view.scores} of {view.rules.target}, racks {view.rack_sizes}")
    print(" ", "; ".join(turn.words for turn in turns(view.log, names, view.rules)))
    ends = " ".join(str(end.number) for end in view.line.ends)
    print(f"  {names[view.seat or 0]} holds", *view.rack, f"· ends {ends} · cost {graded.cost}")
    print(" ", reason_words(view, names, graded.reason))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100, help="costly moves in each game")
    parser.add_argument("--games", nargs="+", default=GAMES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", action="store_true")
    args = parser.parse_args()
    for game in args.games:
        tally: Counter[str] = Counter()
        for view, graded in islice(costly_moves(Rules.of(game), args.seed), args.moves):
            reason = graded.reason
            if args.read:
                print_position(view, graded)
                continue
            tally["unexplained"] += not reason.explained
            tally["with a cause"] += bool(reason.figure and reason.cause)
            # What a play scores is the same on any deal, so checking it would flatter the rest.
            if reason.figure and reason.figure.what is not Measure.SCORES:
                tally["checked"] += 1
                tally["held"] += holds_on_fresh_deals(view, reason, reason.figure)
        if not args.read:
            cells = args.moves, tally["unexplained"], tally["with a cause"]
            held = f"{tally['held']} of {tally['checked']}"
            print("", game, *cells, held, "", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
