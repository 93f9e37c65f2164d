"""Measures how often a computer partner covers your double: python -m tools.partners

The leader opens with the double of which they hold most, and `strong` answers. It counts the deals
in which the partner can both keep that number open and cover it.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

from dominoes_tui.bots import choose_move
from dominoes_tui.engine import Level, Match, Play, Rules, View

TABLES = {
    **{way: Rules.of(way) for way in ("latin", "dominican", "puerto-rican", "jamaican", "cuban")},
    **{game: Rules.of(game, 4, {"teams": True}) for game in ("draw", "fives-and-threes")},
}
"""A double that is a spinner cannot be covered in two turns."""
LEVELS = list(Level)[1:]


def keeps_the_lead(view: View, move: object) -> bool:
    return not isinstance(move, Play) or view.line.laid[0].outer in view.line.after(move).numbers


def openings(rules: Rules) -> Iterator[View]:
    """The partner's view at its first turn."""
    start = Match.start(Rules.of(rules.game.name, 4, {**rules.house_rules(), "first_lead": "lot"}))
    for seed in count():
        match, _ = start.deal(start.shuffle(seed))
        rack, partner = match.view(match.turn).rack, (match.turn + 2) % 4
        if doubles := [tile for tile in rack if tile.is_double]:
            lead = max(doubles, key=lambda double: (sum(double.high in t for t in rack), double))
            match, _ = match.play(Play(lead))
            while match.turn != partner:
                match, _ = match.play(choose_move(match.view(match.turn), Level.STRONG))
            view = match.view(partner)
            if len({keeps_the_lead(view, play) for play in view.plays}) == 2:
                yield view


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--levels", nargs="+", type=Level, default=LEVELS)
    parser.add_argument("--openings", type=int, default=200)
    args = parser.parse_args()
    print("| covered |", " | ".join(args.levels), "|")
    for game in args.games:
        views = list(islice(openings(TABLES[game]), args.openings))
        covered = (
            sum(not keeps_the_lead(view, choose_move(view, level)) for view in views)
            for level in args.levels
        )
        print(f"| `{game}` |", *(f"{n / len(views):.0%} |" for n in covered), flush=True)


if __name__ == "__main__":
    main()
