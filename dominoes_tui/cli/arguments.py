"""The commands' arguments, turned into the engine's values."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import TypeVar

from .. import __version__
from ..engine import DominoesError, Level, Player
from ..engine.errors import quoted
from ..engine.players import check_typed
from ..engine.rules import RULE_VALUES
from ..engine.ways import CHOICES
from ..records.values import as_choice, as_number, as_one_of, as_rule

T = TypeVar("T")

_SEEDS = range(-(2**63), 2**64)
_SHELLS = ("bash", "zsh", "fish", "tcsh", "powershell")
_TYPED = (None, "play", "resume", "replay", "puzzles", "daily", "progress")
"""The commands that open a screen, which `--plain` turns into a typed game."""
_PLAIN = "type moves and hear lines of text, for screen readers; or set DOMINOES_PLAIN=1"
_LISTS = {"players": "Ann,Bo", "seats": "expert,casual"}


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """A command's arguments, with `warnings` about those that may not mean what was meant."""
    root = parser()
    args, extra = root.parse_known_args(argv)
    if extra:
        problem = f"unrecognized arguments: {quoted(' '.join(extra))}"
        for key, example in _LISTS.items():
            if key in args and not extra[0].startswith("-"):
                problem += f"; use commas with no spaces, as in --{key} {example}"
        root.error(problem)
    args.house = {}
    for key, value in getattr(args, "rules", ()):
        if args.house.setdefault(key, value) != value:
            root.error(f"{quoted(key)} is given two different values")
    players = getattr(args, "players", None) or []
    if len(players) == 1:
        raise DominoesError("a match needs 2 to 4 players, with commas between them: Ann,Bo")
    check_typed(players)
    args.warnings = [
        f"{quoted(player.name)} is seated as a person: for a computer player write Bo:{level}"
        for player in players
        if not player.bot and (level := as_choice(player.name).split("-")[-1]) in tuple(Level)
    ]
    wanted = args.plain or as_one_of(os.environ.get("DOMINOES_PLAIN", ""), (False, True)) is True
    if wanted and args.command in _TYPED and not getattr(args, "json", False):
        args.module = "typed"
    return args


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="dominoes", description="Dominoes in the terminal. With no command, opens the setup."
    )
    root.set_defaults(module="play")
    root.add_argument("--version", action="version", version=f"dominoes {__version__}")
    root.add_argument("--plain", action="store_true", help=_PLAIN)
    commands = root.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module)
        added.add_argument("--plain", action="store_true", default=argparse.SUPPRESS, help=_PLAIN)
        return added

    play = command("play", "play", "go straight to the table")
    _add_rules(play)
    players = play.add_argument(
        "--players",
        *("--p", "--pl", "--pla"),  # Scripts may rely on these, which --plain would make ambiguous.
        required=True,
        type=_each(_player),
        metavar="NAMES",
        help="2 to 4 names, such as Ann,Bo; Bo:expert seats a computer player",
    )
    players.option_strings = ["--players"]  # The others stay out of help and completion.
    play.add_argument("--seed", type=_seed, metavar="N", help="fixes the deals")

    resume = command("resume", "play", "go on with the latest unfinished match, or with FILE")
    resume.add_argument("file", nargs="?", metavar="FILE")

    replay = command("replay", "replay", "step through a saved match")
    replay.add_argument("files", nargs="+", metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print one line for each file")

    hint = command("hint", "hint", "the move a computer player would make")
    hint.add_argument("file", metavar="FILE", help="a record, or - to read one record a line")
    hint.add_argument("--json", action="store_true", help="print one line of JSON")
    hint.add_argument("--level", type=_level, default=Level.EXPERT, help=", ".join(Level))
    hint.add_argument("--seed", type=_seed, default=0, metavar="N")

    review = command("review", "review", "grade the decisions of a record's finished hands")
    review.add_argument("file", metavar="FILE")
    review.add_argument("--json", action="store_true", help="print one line of JSON")
    review.add_argument("--all", action="store_true", help="list the computer's decisions too")

    arena = command("arena", "arena", "play computer players against each other")
    _add_rules(arena)
    arena.add_argument(
        "--seats", required=True, type=_each(_level), metavar="LEVELS", help="as in expert,casual"
    )
    arena.add_argument("--matches", required=True, type=_count, metavar="N")
    arena.add_argument("--seed", type=_seed, default=0, metavar="N")
    arena.add_argument("--jobs", type=_count, metavar="N", help="processes (default: one a core)")
    arena.add_argument("--json", action="store_true", help="print one line of JSON")

    puzzles = command("puzzles", "training", "the puzzles that are due, then fresh ones")
    progress = command("progress", "training", "your rating and accuracy, and are the deals fair?")
    for personal in (puzzles, progress):
        personal.add_argument("--player", metavar="NAME", help="default: whoever played last")
    puzzles.add_argument("--theme", help="only fresh ones: score, block, count, shed or partner")

    daily = command("daily", "training", "the daily deal, the same for everybody")
    daily.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")

    completion = command("completion", "completion", "print a script that completes these commands")
    completion.add_argument("shell", type=as_choice, choices=_SHELLS)
    return root


def _add_rules(command: argparse.ArgumentParser) -> None:
    command.set_defaults(rules=[])
    command.add_argument("--game", required=True, help=", ".join(CHOICES))
    command.add_argument(
        "--target",
        dest="rules",
        action="append",
        type=lambda text: _rule(f"target={text}"),
        metavar="N",
        help="the score that wins",
    )
    command.add_argument(
        "--rule",
        dest="rules",
        action="append",
        type=_rule,
        metavar="KEY=VALUE",
        help=f"a house rule: {', '.join(RULE_VALUES)}",
    )


def _rule(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write KEY=VALUE, not {quoted(text)}")
    return as_rule(key, value.strip())


def _level(text: str) -> Level:
    try:
        return Level.parse(text)
    except DominoesError as error:
        tip = "; put commas between seats" if len(text.split()) > 1 else ""
        raise argparse.ArgumentTypeError(f"{error}{tip}") from None


def _player(text: str) -> Player:
    name, colon, level = text.rpartition(":")
    return Player(name, _level(level)) if colon else Player(text)


def _date(text: str) -> date:
    # Only a date that starts with its year is taken: 01/02 is another day in another country.
    if found := re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)", text.strip()):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date: write YYYY-MM-DD, year first")


def _each(read: Callable[[str], T]) -> Callable[[str], list[T]]:
    return lambda text: [read(part) for part in text.split(",")]


def _whole_number(allowed: range, described: str) -> Callable[[str], int]:
    def read(text: str) -> int:
        if isinstance(number := as_number(text), int) and number in allowed:
            return number
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number {described}")

    return read


_seed = _whole_number(_SEEDS, "that fits in 64 bits")
_count = _whole_number(range(1, 1_000_001), "from 1 to 1000000")
