"""Commands: a table of names and what each does, and those that work at every prompt."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NoReturn

from ..engine import DominoesError
from ..records.values import as_number
from . import settings
from .console import Console, Quit
from .words import replies
from .words.commands import COMMANDS, command_named
from .words.vocabulary import NUMBERS, SMALL_WORDS, bare, chosen, means

Command = Callable[[str], Iterable[str] | None]
"""Is given the rest of the line, and gives lines to say. It refuses by raising DominoesError."""
Commands = Mapping[str, Command]
_LONGEST_PHRASE, _MOST_WORDS = 4, 12  # The phrase is such as `what do I have`.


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
    """Carry out the command that a line asks for, and return its name."""
    name, rest = _command_in(line.split(maxsplit=_MOST_WORDS), commands)
    if name is None:
        return None
    if name == "show" and not rest and not means(line, COMMANDS["show"].typed):
        rest = line  # With small words round it, it is not `show` alone.
    try:
        console.say_all(commands[name](rest) or ())
    except DominoesError as error:
        console.say(error.sentence)
    return name


def _command_in(words: list[str], commands: Commands) -> tuple[str | None, str]:
    """The command that the words begin with, once any small words are passed over, and the rest."""
    if words and means(bare(words[0]), SMALL_WORDS):
        name, after = _command_in(words[1:], commands)
        if name:
            return name, after
    for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
        phrase, rest = " ".join(words[:length]), words[length:]
        if name := command_named(bare(phrase) or phrase, commands):
            asked = _command_in(rest, commands) if name == "show" else (None, "")
            return asked if asked[0] else (name, " ".join(rest))  # `show score` is `score`.
    return None, ""


def number_in(text: str, allowed: range, *, if_none: str = "") -> int:
    """A number in figures or as a word. `if_none` is the refusal when none is allowed."""
    number = chosen(text, dict(enumerate(NUMBERS)))
    found = as_number(text) if number is None else number
    if not isinstance(found, int) or found not in allowed:
        raise DominoesError(replies.not_among(text, allowed) if allowed else if_none)
    return found


def _quit(_: str) -> NoReturn:
    raise Quit
