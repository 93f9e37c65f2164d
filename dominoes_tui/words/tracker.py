"""The tracker's words: what each player lacks, who holds what, and how likely the rest is."""

from collections.abc import Iterator, Sequence

from ..coach.holds import Deduction, Holder, who_holds
from ..coach.tracker import other_seats, track
from ..engine import Tile
from ..language import tr, trc, trn
from ..play.scene import Scene
from .grammar import listed, series
from .lacks import lack_words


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


def spoken_tracker(scene: Scene, number: int | None = None) -> Iterator[str]:
    """What is known and likely of the open numbers or, given a number, of each of its tiles."""
    view, names, tracked = scene.view, scene.names, track(scene.view)
    for lack in tracked.lacks:
        if number is None or number in lack.numbers:
            yield lack_words(lack, names)
    if number is None:
        counts = (_so_many(len(tiles), each) for each, tiles in enumerate(tracked.unseen))
        yield tr("Unseen: {tiles}.", tiles=listed(counts))
    elif tracked.unseen[number]:
        yield tr("Unseen: {tiles}.", tiles=listed(tracked.unseen[number]))
    else:
        yield tr("Every {number} has been seen.", number=number)
    if not (seats := other_seats(view)):
        return

    def by_seat(chances: Sequence[float]) -> str:
        return series(f"{names[seat]} {chance_words(chances[seat])}" for seat in seats)

    def asked(tile: Tile) -> bool:
        return number is None or number in tile

    holds = who_holds(view)
    yield from (holder_words(each, names) for each in holds.holders if any(map(asked, each.tiles)))
    for each in view.line.numbers if number is None else [number]:
        if any(chances := holds.numbers[each]):
            # Translators: {chances} is a list such as "Bo 40%, Cy no, Di yes".
            yield tr("Holding any {number}: {chances}.", number=each, chances=by_seat(chances))
    for tile, chances in holds.tiles.items() if number is not None else ():
        if asked(tile) and 0 < max(chances) < 1:
            yield tr("Holding {tile}: {chances}.", tile=tile, chances=by_seat(chances))


def _so_many(tiles: int, number: int) -> str:
    return (
        # Translators: so many tiles with this number on them. So are the next nine.
        trn("{n} blank", "{n} blanks", tiles),
        trn("{n} one", "{n} ones", tiles),
        trn("{n} two", "{n} twos", tiles),
        trn("{n} three", "{n} threes", tiles),
        trn("{n} four", "{n} fours", tiles),
        trn("{n} five", "{n} fives", tiles),
        trn("{n} six", "{n} sixes", tiles),
        trn("{n} seven", "{n} sevens", tiles),
        trn("{n} eight", "{n} eights", tiles),
        trn("{n} nine", "{n} nines", tiles),
    )[number]
