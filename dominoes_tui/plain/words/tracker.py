"""The tracker, read out."""

from collections.abc import Iterator, Sequence

from ...coach.holds import who_holds
from ...coach.tracker import other_seats, track
from ...engine import Tile
from ...language import tr, trn
from ...play.scene import Scene
from ...words.grammar import listed, series
from ...words.lacks import lack_words
from ...words.tracker import chance_words, holder_words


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
    for tile, chances in holds.tiles.items() if number is not None and holds.uneven else ():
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
