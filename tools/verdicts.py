"""Measures whether the coach's verdicts hold: python -m tools.verdicts

Positions come from all through matches of strong players, and every move of each is graded under
three seeds. A mistake or blunder under any seed is *overturned* if it is best under another.
"""

import argparse
from collections import Counter
from itertools import islice
from random import Random

from dominoes_tui.bots.choices import choices
from dominoes_tui.coach.grading import accuracy, advise, grade
from dominoes_tui.engine import Rules
from dominoes_tui.engine.ways import CHOICES

from .self_play import strong_decisions

SEEDS = 3
SERIOUS = {"mistake", "blunder"}


def measure(game: str, positions: int, seed: int) -> list[str]:
    """The game's row in the table."""
    chance, tally, random_grades = Random(f"{game}/{seed}"), Counter(), []
    for view in islice(strong_decisions(Rules.of(game), chance), positions):
        moves = choices(view)
        random_grades.append(graded := grade(view, chance.choice(moves)))
        tally["marked down"] += graded.verdict != "best"
        tally["marked as serious"] += graded.verdict in SERIOUS
        opinions = [graded.options, *(advise(view, seed=each).options for each in range(1, SEEDS))]
        for move in moves:
            verdicts = {
                each.verdict for options in opinions for each in options if each.move == move
            }
            if verdicts & SERIOUS:
                tally["serious"] += 1
                tally["overturned"] += "best" in verdicts
    overturned, serious = tally["overturned"], tally["serious"]
    return [
        f"{overturned} of {serious} ({overturned / max(serious, 1):.1%})",
        f"{tally['marked down'] / positions:.0%}",
        f"{tally['marked as serious'] / positions:.0%}",
        f"{accuracy(random_grades):.0f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=list(CHOICES))
    parser.add_argument("--positions", type=int, default=300, help="in each game")
    parser.add_argument("--seed", type=int, default=0, help="chooses the positions")
    args = parser.parse_args()
    print("| game | overturned | random moves marked down | as a mistake or worse | accuracy |")
    for game in args.games:
        print(
            f"| `{game}` |", " | ".join(measure(game, args.positions, args.seed)), "|", flush=True
        )


if __name__ == "__main__":
    main()
