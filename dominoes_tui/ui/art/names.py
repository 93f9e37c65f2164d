"""Shorter ways to write a name, which still tell it from the others at the table."""

import re
from collections.abc import Sequence

from rich.cells import cell_len

from .canvas import shortened


def ways_to_write(name: str, among: Sequence[str] = ()) -> tuple[str, str, str]:
    """`Ann Lee`, `Ann` and `A` or, beside another Ann, `Ann Lee`, `Ann L` and `AL`."""
    first, initial = name.split()[0], _telling_initial(name, among)
    return name, f"{first} {initial}".strip(), first[0] + initial


def short_name(name: str, width: int, among: Sequence[str] = ()) -> str:
    """`Player 2` becomes `P2`, since a cut would lose all that tells it from `Player 1`."""
    if cell_len(name) > width and _telling_initial(name, among):
        _, familiar, initials = ways_to_write(name, among)
        name = familiar if cell_len(familiar) <= width else initials
    elif cell_len(name) > width:
        name = re.sub(r"\b([^\W\d])\w+ (\d)\b", r"\1\2", name)
    return shortened(name, width)


def _telling_initial(name: str, among: Sequence[str]) -> str:
    """That of the first word to set a name apart from those with the same first name."""
    words = name.split()
    namesakes = [other.split() for other in among if other != name and other.split()[0] == words[0]]
    for place, word in enumerate(words if namesakes else ()):
        if not any(each.startswith(word[0]) for it in namesakes for each in it[place : place + 1]):
            return word[0]
    return ""
