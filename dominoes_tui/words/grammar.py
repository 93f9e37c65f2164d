"""Lists, plurals and sentences."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Note(NamedTuple):
    """A few words set apart: a card on the felt, or lines in the typed game."""

    title: str
    text: str = ""
    footnote: str = ""


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def skipped(problems: Sequence[str]) -> str:
    """The first of the files that could not be read, and how many more there are."""
    more = f" ({len(problems) - 1:,} more like it)" if len(problems) > 1 else ""
    return f"Skipped {problems[0]}{more}" if problems else ""


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
