"""Commands: a table of names and what each does, and those that work at every prompt."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NoReturn

from ..engine import DominoesError
from ..records.values import as_number
from ..words.spoken import replies
from ..words.spoken.commands import command_named
from ..words.spoken.vocabulary import MY, NUMBERS, chosen, means
from . import settings
from .console import Console, Quit

Command = Callable[[str], Iterable[str] | None]
"""Is given the rest of the line, and gives lines to say. It refuses by raising DominoesError."""
Commands = Mapping[str, Command]


def with_general(console: Console, commands: Commands, about: Sequence[str] = ()) -> Commands:
    """These commands and the ones that work everywhere. `about` opens the help."""
    table: Commands = {
        **commands,
        "repeat": lambda _: [*console.last_said],
        "speech": lambda _: settings.switch_speech(console),
        "settings": lambda rest: settings.change(console, rest),
        "help": lambda topic: replies.help_on(table, topic, about),
        "quit": _quit,
    }
    return table


def obey(console: Console, line: str, commands: Commands) -> str | None:
    """Carry out the command that a line begins with, and return its name."""
    word, rest = _first_word(line)
    if means(word, MY):
        word, rest = _first_word(rest)
    name = command_named(word.strip(".!?¡¿") or word, commands)
    if name is None:
        return None
    try:
        console.say_all(commands[name](rest) or ())
    except DominoesError as error:
        console.say(error.sentence)
    return name


def number_in(text: str, allowed: range, *, if_none: str = "") -> int:
    """A number in figures or as a word. `if_none` is the refusal when none is allowed."""
    number = chosen(text, dict(enumerate(NUMBERS)))
    found = as_number(text) if number is None else number
    if not isinstance(found, int) or found not in allowed:
        raise DominoesError(replies.not_among(text, allowed) if allowed else if_none)
    return found


def _first_word(line: str) -> tuple[str, str]:
    word, rest, *_ = *line.split(maxsplit=1), "", ""
    return word, rest


def _quit(_: str) -> NoReturn:
    raise Quit
