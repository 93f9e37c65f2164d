"""Who holds what, as text in a narrow column: the certain holders, and tables of chances."""

from collections.abc import Sequence

from rich.cells import cell_len, chop_cells

from ...coach.holds import Holds
from ...coach.tracker import other_seats
from ...language import tr
from ...play.scene import Scene
from ...words.tracker import chance_words, holder_words
from ..art.canvas import Span
from ..art.look import BOLD, MUTED, PLAIN, Ink

_Row = tuple[str, Sequence[float]]
_NARROWEST = 3
_LIKELY = 0.5


def summary(scene: Scene, holds: Holds, width: int) -> list[Span]:
    """The chance that each seat can play on each open number, then every certain holder."""
    rows = [
        # Translators: a row of a table: the chance that each player holds any tile with a 6.
        (tr("any {number}", number=number), holds.numbers[number])
        for number in scene.view.line.numbers
    ]
    certain = [(f"{holder_words(holder, scene.names)}\n", PLAIN) for holder in holds.holders]
    return [*_table(scene, rows, width), *certain]


def each_tile(scene: Scene, holds: Holds, width: int) -> list[Span]:
    """Every tile whose holder is in doubt, those that fit an open end first."""
    open_numbers = set(scene.view.line.numbers)
    doubtful = [tile for tile, chances in holds.tiles.items() if 0 < max(chances) < 1]
    doubtful.sort(key=open_numbers.isdisjoint)
    table = _table(scene, [(str(tile), holds.tiles[tile]) for tile in doubtful], width)
    if table and scene.view.boneyard_size:
        # Translators: over a table of chances that add up to less than 100%.
        return [(tr("Else in the boneyard.") + "\n", MUTED), *table]
    return table


def _table(scene: Scene, rows: Sequence[_Row], width: int) -> list[Span]:
    """A column for each other seat. A name too long for its column goes on more lines."""
    if not rows:
        return []
    seats, indent = other_seats(scene.view), max(cell_len(label) for label, _ in rows)
    widths = [max(cell_len(scene.names[seat]), _NARROWEST) for seat in seats]
    while indent + sum(widths) + len(seats) > width and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    columns = list(zip(seats, widths, strict=True))
    names = [chop_cells(scene.names[seat], wide) for seat, wide in columns]
    spans: list[Span] = []
    for line in range(max(map(len, names))):
        spans.append((" " * indent, PLAIN))
        for (seat, wide), name in zip(columns, names, strict=True):
            part = name[line] if line < len(name) else ""
            spans.append((_right(part, wide), Ink(f"side{scene.rules.side_of(seat)}")))
        spans.append(("\n", PLAIN))
    for label, chances in rows:
        spans.append((label + " " * (indent - cell_len(label)), PLAIN))
        for seat, wide in columns:
            ink = BOLD if chances[seat] > _LIKELY else MUTED
            spans.append((_right(chance_words(chances[seat]), wide), ink))
        spans.append(("\n", PLAIN))
    return spans


def _right(text: str, width: int) -> str:
    return " " * max(width + 1 - cell_len(text), 1) + text
