"""`dominoes arena`: computer players against each other."""

import argparse
import json
import os
import sys

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..arena import Standing, standings, winners
from ..engine import Rules


def run(args: argparse.Namespace) -> int:
    rules = Rules.of(args.game, len(args.seats), args.house)
    cores = os.cpu_count() or 1
    jobs = min(args.jobs or cores, cores)
    won = []
    # Drawn by hand after each match: a refresh thread would be running when the workers fork.
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as progress:
        bar = progress.add_task(rules.game.title, total=args.matches)
        for winner in winners(rules, args.seats, args.matches, args.seed, jobs):
            won.append(winner)
            progress.update(bar, advance=1, refresh=True)
    sides = standings(rules, args.seats, won)
    print(_as_json(rules, args.seed, sides) if args.json else _as_text(rules, args.seed, sides))
    return 0


def _as_json(rules: Rules, seed: int, sides: list[Standing]) -> str:
    return json.dumps(
        {
            "rules": {"game": rules.game.name, **rules.house_rules()},
            "matches": sides[0].matches,
            "seed": seed,
            "sides": [
                {
                    "levels": side.levels,
                    "wins": side.wins,
                    "rate": round(side.rate, 4),
                    "interval": [round(limit, 4) for limit in side.interval],
                }
                for side in sides
            ],
        }
    )


def _as_text(rules: Rules, seed: int, sides: list[Standing]) -> str:
    matches = sides[0].matches
    names = [" + ".join(side.levels) for side in sides]
    width = max(map(len, names))
    lines = [
        f"{rules.game.title} to {rules.target}, {matches} match{'es' * (matches > 1)}, seed {seed}",
        f"{'':{width}}  {'wins':>7}  {'rate':>6}  95% interval",
    ]
    for name, side in zip(names, sides, strict=True):
        low, high = side.interval
        lines.append(f"{name:{width}}  {side.wins:7}  {side.rate:6.1%}  {low:.1%} to {high:.1%}")
    return "\n".join(lines)
