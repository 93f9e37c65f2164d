"""The tracker's words: what each player lacks, who holds what, and how likely the rest is."""

from collections.abc import Sequence

from ..coach.holds import Deduction, Holder
from ..language import tr, trc, trn
from .grammar import listed


def holder_words(holder: Holder, names: Sequence[str]) -> str:
    """Who must hold some tiles, and the deduction."""
    count, values = len(holder.tiles), {"name": names[holder.seat], "tiles": listed(holder.tiles)}
    if holder.why is Deduction.ONLY_RACK:
        return tr("{name} has {tiles}: no other tile is hidden.", **values)
    if holder.why is Deduction.FILLS_RACK:
        return tr("{name} has {tiles}: every other tile is ruled out.", **values)
    if holder.why is Deduction.NO_ROOM:
        return tr("{name} has {tiles}: otherwise too few tiles could fill the racks.", **values)
    first, *others = holder.lacking
    values |= {"one": names[first.seat], "number": str(first.number)}
    if not others:
        return tr("{name} has {tiles}: {one} has no {number}.", **values)
    if all(other.number == first.number for other in others):
        return tr("{name} has {tiles}: nobody else has a {number}.", **values)
    if len(others) > 1:
        return trn(
            "{name} has {tiles}: each of the others lacks one of its numbers.",
            "{name} has {tiles}: each of the others lacks one of their numbers.",
            count,
            **values,
        )
    values |= {"other": names[others[0].seat], "second": str(others[0].number)}
    return tr("{name} has {tiles}: {one} has no {number}, and {other} has no {second}.", **values)


def chance_words(chance: float) -> str:
    """Only a certainty is a word, and no doubt is rounded to 0% or 100%."""
    if chance in (0, 1):
        return trc("holds the tile", "yes") if chance else trc("holds the tile", "no")
    return tr("{percent}%", percent=min(max(round(chance * 100), 1), 99))
