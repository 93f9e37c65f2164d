"""The commands' arguments, turned into the engine's values."""

import argparse
import locale
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from typing import TypeVar

from .. import __version__
from ..engine import DominoesError, Level, Player
from ..engine.errors import quoted
from ..engine.players import check_typed
from ..engine.rules import RULE_VALUES
from ..engine.ways import CHOICES
from ..language import marked, tr, trc
from ..play.names import sides_in
from ..records.values import as_choice, as_number, as_one_of, as_rule

T = TypeVar("T")

_SEEDS = range(-(2**63), 2**64)
_SHELLS = ("bash", "zsh", "fish", "tcsh", "powershell")
_TYPED = (None, "play", "resume", "replay", "puzzles", "daily", "progress", "analyse")
"""The commands that open a screen, which `--plain` turns into a typed game."""
_LISTS = {"players": "Ann,Bo", "seats": "expert,casual"}


# Those that the game's commands can bring out, exactly as argparse has them.
MESSAGES = (
    marked("usage: "),
    marked("positional arguments"),
    marked("options"),
    marked("show this help message and exit"),
    marked("%(prog)s: error: %(message)s\n"),
    marked("argument %(argument_name)s: %(message)s"),
    marked("the following arguments are required: %s"),
    marked("expected one argument"),
    marked("ignored explicit argument %r"),
    marked("ambiguous option: %(option)s could match %(matches)s"),
    marked("invalid choice: %(value)r (choose from %(choices)s)"),
)


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse asks gettext's global domain, which goes by the environment and not our setting."""
    names = vars(argparse)
    before, names["_"] = names["_"], tr
    try:
        yield
    finally:
        names["_"] = before


@argparse_translated()
def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """A command's arguments, with `warnings` about those that may not mean what was meant."""
    root = parser()
    args, extra = root.parse_known_args(argv)
    if extra:
        root.error(_unrecognized(args, extra))
    args.house = {}
    for key, value in getattr(args, "rules", ()):
        if args.house.setdefault(key, value) != value:
            root.error(tr("{key} is given two different values", key=quoted(key)))
    players = getattr(args, "players", None) or []
    if len(players) == 1:
        raise DominoesError(tr("a match needs 2 to 4 players, with commas between them: Ann,Bo"))
    check_typed(players)
    args.warnings = [
        tr(
            "{name} is seated as a person: for a computer player write Bo:{level}",
            name=quoted(player.name),
            level=level,
        )
        for player in players
        if not player.bot and (level := as_choice(player.name).split("-")[-1]) in tuple(Level)
    ]
    wanted = args.plain or as_one_of(os.environ.get("DOMINOES_PLAIN", ""), (False, True)) is True
    if wanted and args.command in _TYPED and not getattr(args, "json", False):
        args.module = "typed"
    return args


def _unrecognized(args: argparse.Namespace, extra: list[str]) -> str:
    words = quoted(" ".join(extra))
    for key, example in _LISTS.items():
        if key in args and not extra[0].startswith("-"):
            return tr(
                "unrecognized arguments: {words}; use commas with no spaces, as in {example}",
                words=words,
                example=f"--{key} {example}",
            )
    return tr("unrecognized arguments: {words}", words=words)


@argparse_translated()
def parser() -> argparse.ArgumentParser:
    plain = tr("type moves and hear lines of text, for screen readers; or set DOMINOES_PLAIN=1")
    root = argparse.ArgumentParser(
        prog="dominoes",
        description=tr("Dominoes in the terminal. With no command, opens the setup."),
    )
    # From Python 3.14 it would write colour, and from 3.15 add a guess that is only in English.
    vars(root).update(color=False, suggest_on_error=False)
    root.set_defaults(module="play")
    root.add_argument(
        "--version",
        action="version",
        version=f"dominoes {__version__}",
        help=tr("show program's version number and exit"),
    )
    root.add_argument("--plain", action="store_true", help=plain)
    commands = root.add_subparsers(dest="command", metavar=trc("in --help", "COMMAND"))

    def command(name: str, module: str, summary: str, *aliases: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, aliases=aliases, help=summary, description=summary)
        vars(added).update(color=False, suggest_on_error=False)
        added.set_defaults(module=module)
        added.add_argument("--plain", action="store_true", default=argparse.SUPPRESS, help=plain)
        return added

    play = command("play", "play", tr("go straight to the table"))
    _add_rules(play)
    play.add_argument(
        "--players",
        required=True,
        type=_players,
        metavar=trc("in --help", "NAMES"),
        help=tr("2 to 4 names, such as Ann,Bo; Bo:expert seats a computer player"),
    )
    play.add_argument("--seed", type=_seed, metavar="N", help=tr("fixes the deals"))

    resume = command("resume", "play", tr("go on with the latest unfinished match, or with FILE"))
    resume.add_argument("file", nargs="?", metavar=trc("in --help", "FILE"))

    replay = command("replay", "replay", tr("step through a saved match"))
    replay.add_argument("files", nargs="+", metavar=trc("in --help", "FILE"))
    replay.add_argument("--json", action="store_true", help=tr("print one line for each file"))

    hint = command("hint", "hint", tr("the move a computer player would make"))
    hint.add_argument(
        "file",
        metavar=trc("in --help", "FILE"),
        help=tr("a record or a position, or - to read one a line"),
    )
    hint.add_argument("--json", action="store_true", help=tr("print one line of JSON"))
    hint.add_argument(
        "--level",
        type=_level,
        default=Level.EXPERT,
        metavar=trc("in --help", "LEVEL"),
        help=", ".join(Level),
    )
    hint.add_argument("--move", metavar=trc("in --help", "MOVE"), help=tr("say why not this one"))
    hint.add_argument("--seed", type=_seed, default=0, metavar="N")

    review = command("review", "review", tr("grade the decisions of a record's finished hands"))
    review.add_argument("file", metavar=trc("in --help", "FILE"))
    review.add_argument("--json", action="store_true", help=tr("print one line of JSON"))
    review.add_argument("--all", action="store_true", help=tr("list the computer's decisions too"))

    summary = tr("enter a hand from a real table, or go on with the one in FILE")
    analyse = command("analyse", "analyse", summary, "analyze")
    analyse.add_argument("file", nargs="?", metavar=trc("in --help", "FILE"))
    analyse.set_defaults(command="analyse")

    arena = command("arena", "arena", tr("play computer players against each other"))
    _add_rules(arena)
    arena.add_argument(
        "--seats",
        required=True,
        type=_each(_level),
        metavar=trc("in --help", "LEVELS"),
        help=tr("as in expert,casual"),
    )
    arena.add_argument("--matches", required=True, type=_count, metavar="N")
    arena.add_argument("--seed", type=_seed, default=0, metavar="N")
    arena.add_argument(
        "--jobs", type=_count, metavar="N", help=tr("processes (default: one a core)")
    )
    arena.add_argument("--json", action="store_true", help=tr("print one line of JSON"))

    puzzles = command("puzzles", "training", tr("the puzzles that are due, then new ones"))
    progress = command("progress", "training", tr("your rating, accuracy and mistakes"))
    for personal in (puzzles, progress):
        personal.add_argument(
            "--player",
            type=_in_locale,
            metavar=trc("in --help", "NAME"),
            help=tr("default: whoever played last"),
        )
    puzzles.add_argument(
        "--theme",
        metavar=trc("in --help", "THEME"),
        help=tr("only those of a theme: score, block, count, shed, partner or endgame"),
    )
    puzzles.add_argument(
        "--game", metavar=trc("in --help", "GAME"), help=tr("only those of this game")
    )

    daily = command("daily", "training", tr("the daily deal, the same for everybody"))
    daily.add_argument(
        "--date", type=_date, metavar=trc("in --help", "YYYY-MM-DD"), help=tr("default: today")
    )

    completion = command(
        "completion", "completion", tr("print a script that completes these commands")
    )
    completion.add_argument("shell", type=as_choice, choices=_SHELLS)
    return root


def _add_rules(command: argparse.ArgumentParser) -> None:
    command.set_defaults(rules=[])
    command.add_argument(
        "--game", required=True, metavar=trc("in --help", "GAME"), help=", ".join(CHOICES)
    )
    command.add_argument(
        "--target",
        dest="rules",
        action="append",
        type=lambda text: _rule(f"target={text}"),
        metavar="N",
        help=tr("the score that wins"),
    )
    command.add_argument(
        "--rule",
        dest="rules",
        action="append",
        type=_rule,
        metavar=trc("in --help", "KEY=VALUE"),
        help=tr("a house rule: {keys}", keys=", ".join(RULE_VALUES)),
    )


def _rule(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(tr("write KEY=VALUE, not {text}", text=quoted(text)))
    return as_rule(key, value.strip())


def _level(text: str) -> Level:
    try:
        return Level.parse(text)
    except DominoesError as error:
        with_tip = tr("{error}; put commas between seats", error=error)
        raise argparse.ArgumentTypeError(with_tip if len(text.split()) > 1 else error) from None


def _in_locale(text: str) -> str:
    """Python's UTF-8 mode leaves undecoded the letters of a name that is typed in Latin-1."""
    encoding = locale.getencoding()
    return re.sub(
        "[\udc80-\udcff]",
        lambda byte: os.fsencode(byte[0]).decode(encoding, "surrogateescape"),
        text,
    )


def _players(text: str) -> list[Player]:
    """With bare commas, as a script writes them, a name may have `and` in it."""
    text = _in_locale(text)
    sides = [text.split(",")] if re.search(r",(?! \S)", text) else sides_in(text)
    return [*map(_player, sides[0] if len(sides) == 1 else text.split(","))]


def _player(text: str) -> Player:
    name, colon, level = text.rpartition(":")
    return Player(name, _level(level)) if colon else Player(text)


def _date(text: str) -> date:
    # Only a date that starts with its year is taken: 01/02 is another day in another country.
    if found := re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)", text.strip()):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise argparse.ArgumentTypeError(
        tr("{text} is not a date: write YYYY-MM-DD, year first", text=quoted(text))
    )


def _each(read: Callable[[str], T]) -> Callable[[str], list[T]]:
    return lambda text: [read(part) for part in text.split(",")]


def _whole_number(allowed: range, refusal: str) -> Callable[[str], int]:
    def read(text: str) -> int:
        if isinstance(number := as_number(text), int) and number in allowed:
            return number
        raise argparse.ArgumentTypeError(tr(refusal, text=quoted(text)))

    return read


_seed = _whole_number(_SEEDS, marked("{text} is not a whole number that fits in 64 bits"))
_count = _whole_number(
    range(1, 1_000_001), marked("{text} is not a whole number from 1 to 1000000")
)
