"""`dominoes arena`: computer players against each other."""

import argparse
import json
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..arena import MOST_HANDS, Result, Tally, WorkerDiedError, results, tallies, usable_cores
from ..engine import Level, Rules
from ..language import tr, trc, trn
from ..play.house import starting_rules
from ..words.grammar import level_name
from ..words.ways import title
from .waiting import warn


class _Terminated(BaseException):
    """SIGTERM, raised as Python raises Ctrl+C."""


def run(args: argparse.Namespace) -> int:
    rules = starting_rules(args.game, len(args.seats), args.house)
    played: list[Result] = []
    stopped, status = None, 0
    try:
        with _termination_raised():
            _play(rules, args, played)
    except KeyboardInterrupt:
        stopped, status = tr("interrupted"), 128 + signal.SIGINT
    except _Terminated:
        stopped, status = tr("terminated"), 128 + signal.SIGTERM
    except WorkerDiedError:
        stopped, status = tr("a worker process was killed"), 1
    if stopped:
        warn(
            tr(
                "stopped after {done} of {total} matches: {cause}",
                done=len(played),
                total=args.matches,
                cause=stopped,
            )
        )
    if played and args.json:
        print(_as_json(rules, args.seats, args.seed, played, stopped))
    elif played:
        print(_as_text(rules, args.seats, args.seed, played))
    return status


@contextmanager
def _termination_raised() -> Iterator[None]:
    def terminate(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # `timeout` sends it twice.
        raise _Terminated

    if threading.current_thread() is not threading.main_thread():  # Only that one gets signals.
        yield
        return
    before = signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _play(rules: Rules, args: argparse.Namespace, played: list[Result]) -> None:
    """Add each result to `played` as it comes, so that a stop loses none."""
    jobs = min(args.jobs or usable_cores(), usable_cores())
    # Drawn by hand after each match: a refresh thread would be running when the workers fork.
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    with progress, closing(results(rules, args.seats, args.matches, args.seed, jobs)) as coming:
        bar = progress.add_task(title(rules), total=args.matches)
        for result in coming:
            played.append(result)
            progress.update(bar, advance=1, refresh=True)


def _as_json(
    rules: Rules, levels: list[Level], seed: int, played: list[Result], stopped: str | None
) -> str:
    return json.dumps(
        {
            "rules": {"game": rules.game.name, **rules.house_rules()},
            "matches": len(played),
            "unfinished": sum(result.winner is None for result in played),
            "stopped": stopped,
            "seed": seed,
            "sides": [
                {
                    "levels": side.levels,
                    "wins": side.wins,
                    "rate": round(side.rate, 4),
                    "interval": [round(limit, 4) for limit in side.interval],
                    "points": None if side.points is None else round(side.points, 3) + 0.0,
                    "margin": None if side.margin is None else round(side.margin, 3),
                }
                for side in tallies(rules, levels, played)
            ],
        }
    )


def _as_text(rules: Rules, levels: list[Level], seed: int, played: list[Result]) -> str:
    sides = tallies(rules, levels, played)
    names = [" + ".join(map(level_name, side.levels)) for side in sides]
    width = max(map(len, names))
    wins, rate, interval = trc("column", "wins"), trc("column", "rate"), tr("95% interval")
    wins_width, rate_width = max(7, len(wins)), max(6, len(rate))
    limits = (side.interval for side in sides)
    spans = [tr("{low:.1%} to {high:.1%}", low=low, high=high) for low, high in limits]
    span_width = max(map(len, [interval, *spans]))
    lines = [
        trn(
            "{game} to {target}, {n} match, seed {seed}",
            "{game} to {target}, {n} matches, seed {seed}",
            len(played),
            game=title(rules),
            target=rules.target,
            seed=seed,
        ),
        f"{'':{width}}  {wins:>{wins_width}}  {rate:>{rate_width}}  "
        f"{interval:{span_width}}  " + trc("column", "points a hand"),
    ]
    for name, side, span in zip(names, sides, spans, strict=True):
        lines.append(
            f"{name:{width}}  {side.wins:{wins_width}}  {side.rate:{rate_width}.1%}  "
            f"{span:{span_width}}  {_points_text(side)}"
        )
    if unfinished := sum(result.winner is None for result in played):
        lines.append(
            trn(
                "{n} match given up as unfinished after {hands:,} hands",
                "{n} matches given up as unfinished after {hands:,} hands",
                unfinished,
                hands=MOST_HANDS,
            )
        )
    return "\n".join(lines)


def _points_text(side: Tally) -> str:
    points = "-" if side.points is None else f"{side.points:+z.2f}"
    return points if side.margin is None else f"{points} +/- {side.margin:.2f}"
