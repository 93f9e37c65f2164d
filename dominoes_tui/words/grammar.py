"""Lists, and the labels that many sentences share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine import Level
from ..language import folded, said, tr, trc, trn


class Note(NamedTuple):
    """A few words set apart: a card on the felt, or lines in the typed game."""

    title: str
    text: str = ""
    footnote: str = ""


def listed(items: Iterable[object]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, final = map(said, items)
    # Translators: if your "and" changes before some sounds, their spellings, with commas between.
    if others and _begins(final, trc("and changes before", "-")):
        return trc("changed and", "{others} and {last}", others=series(others), last=final)
    # Translators: the end of a list. {others} is one item, or several with commas between them.
    return tr("{others} and {last}", others=series(others), last=final) if others else final


def together(names: Sequence[str]) -> str:
    """A side's name: `Ann`, or `Ann & Cy`."""
    if len(names) == 1:
        return names[0]
    if _begins(names[1], trc("and changes before", "-")):
        return listed(names)
    # Translators: two partners.
    return tr("{one} & {other}", one=names[0], other=names[1])


def either(items: Iterable[object]) -> str:
    """`a`, `a or b`, `a, b or c`."""
    *others, final = map(said, items)
    # Translators: if your "or" changes before some sounds, their spellings, with commas between.
    if others and _begins(final, trc("or changes before", "-")):
        return trc("changed or", "{others} or {last}", others=series(others), last=final)
    # Translators: the end of a list. {others} is one item, or several with commas between them.
    return tr("{others} or {last}", others=series(others), last=final) if others else final


def neither(items: Iterable[object]) -> str:
    """As `either`, after "no". Some languages then have another word for "or"."""
    *others, final = map(said, items)
    if not others:
        return final
    return trc("after no, as in no 2 or 4", "{others} or {last}", others=series(others), last=final)


def _begins(item: str, beginnings: str) -> bool:
    return folded(item).startswith(tuple(map(folded, beginnings.split(","))))


def named_figure(name: str, figure: object) -> str:
    """`Ann 15`, but `Player 1: 15`, where two numbers would run together."""
    return f"{name}: {figure}" if name[-1:].isdigit() else f"{name} {figure}"


def series(items: Iterable[object]) -> str:
    """`a, b, c`."""
    return trc("between the items of a list", ", ").join(map(said, items))


def level_name(level: Level) -> str:
    """A computer player's level, in lower case."""
    return {
        Level.BEGINNER: trc("level", "beginner"),
        Level.CASUAL: trc("level", "casual"),
        Level.STRONG: trc("level", "strong"),
        Level.EXPERT: trc("level", "expert"),
        Level.MASTER: trc("level", "master"),
    }[level]


def skipped(problems: Sequence[str]) -> str:
    """The first of the files that could not be read, and how many more there are."""
    if len(problems) < 2:
        # Translators: {problem} is a file's name and what is wrong with it.
        return tr("Skipped {problem}", problem=problems[0]) if problems else ""
    return trn(
        "Skipped {problem} ({n:,} more like it)",
        "Skipped {problem} ({n:,} more like it)",
        len(problems) - 1,
        problem=problems[0],
    )
