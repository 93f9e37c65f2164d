"""`dominoes completion`: a script that teaches a shell the commands."""

import argparse

import shtab

from ..engine import Level
from ..engine.rules import RULE_VALUES, spell
from ..engine.ways import CHOICES
from ..training.puzzles import THEMES
from .arguments import parser


def run(args: argparse.Namespace) -> int:
    root = parser()
    _offer_values(root)
    print(shtab.complete(root, args.shell))
    return 0


def _offer_values(command: argparse.ArgumentParser) -> None:
    """The real parser has no `choices` for these, since it takes other spellings too."""
    rules = [
        f"{key}={value}"
        for key, values in RULE_VALUES.items()
        for value in ([""] if isinstance(values, range) else map(spell, values))
    ]
    pairs = [f"{one},{other}" for one in Level for other in Level]
    offers = {
        "--game": [*CHOICES],
        "--level": [*map(str, Level)],
        "--rule": rules,
        "--seats": [*pairs, *(f"{pair},{pair}" for pair in pairs)],
        "--theme": [*map(str, THEMES)],
    }
    for action in command._actions:  # noqa: SLF001 (argparse has no other list of them)
        if isinstance(action.choices, dict):
            for each in action.choices.values():
                _offer_values(each)
        elif action.dest in ("file", "files"):
            vars(action)["complete"] = shtab.FILE
        elif action.option_strings:
            action.choices = offers.get(action.option_strings[0], action.choices)
