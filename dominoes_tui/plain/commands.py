"""Commands: a table of names and what each does, and those that work at every prompt."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NoReturn

from ..engine import DominoesError
from ..records.values import as_number
from ..words.grammar import sentence
from ..words.spoken import commands as typed
from . import settings
from .console import Console, Quit

Command = Callable[[str], Iterable[str] | None]
"""Is given the rest of the line, and gives lines to say. It refuses by raising DominoesError."""
Commands = Mapping[str, Command]

_SHORT = {
    "s": "rack",
    "e": "ends",
    "m": "moves",
    "t": "tracker",
    "h": "hint",
    "u": "undo",
    "n": "next",
    "b": "back",
    "q": "quit",
    "?": "help",
    "exit": "quit",
    "again": "repeat",
    "hand": "rack",
    "count": "ends",
    "scores": "score",
    "tiles": "rack",
    "others": "boneyard",
    "status": "table",
    "board": "table",
    "last": "history",
    "menu": "new",
    "resume": "continue",
}


def with_general(console: Console, commands: Commands, about: Iterable[str] = ()) -> Commands:
    """These commands and the ones that work everywhere. `about` opens the help."""

    def help_on(topic: str) -> Iterator[str]:
        name = topic.lower() if topic.lower() in table else _SHORT.get(topic.lower(), topic.lower())
        yield from () if name in table else about
        yield from typed.help_on(table, name)

    table: Commands = {
        **commands,
        "repeat": lambda _: [*console.last_said],
        "speech": lambda _: settings.switch_speech(console),
        "settings": lambda rest: settings.change(console, rest),
        "help": help_on,
        "quit": _quit,
    }
    return table


def obey(console: Console, line: str, commands: Commands) -> str | None:
    """Carry out the command that a line begins with, and return its name."""
    line = re.sub(r"(?i)^my\s+", "", line)
    word, rest = (*line.split(maxsplit=1), "", "")[:2]
    word = word.lower().rstrip(".!?") or word
    name = word if word in commands else _SHORT.get(word, "")
    if name not in commands:
        return None
    try:
        console.say_all(commands[name](rest) or ())
    except DominoesError as error:
        console.say(sentence(str(error)))
    return name


def number_in(text: str, allowed: range, what: str) -> int:
    number = as_number(text)
    if not isinstance(number, int) or number not in allowed:
        raise DominoesError(typed.not_among(text, what, allowed))
    return number


def _quit(_: str) -> NoReturn:
    raise Quit
