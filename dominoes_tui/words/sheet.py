"""What is written on the score sheet, and the whole of it as text."""

import time
from collections.abc import Sequence
from itertools import compress

from rich.cells import cell_len, set_cell_size

from ..language import tr, trc
from ..play.scene import Scene
from ..records.files import about, data_folder, why, write_atomically
from ..records.ledger import Ledger, Row
from .results import hand_account, rack_note, result, side_names
from .ways import title

_WIDEST_FIGURE = 8


def headings() -> tuple[str, str, str, str]:
    """Of the hand's number, its points in play, those at its end, and the score so far."""
    return (
        trc("column of at most 4 letters", "hand"),
        trc("column of at most 5 letters", "play"),
        trc("column of at most 5 letters", "end"),
        trc("column of at most 5 letters", "total"),
    )


def every_hand(sheet: Ledger, names: Sequence[str], width: int | None = None) -> list[str]:
    """A table of two head lines and a line a hand. Without `width`, no name is cut."""
    rules, sides = sheet.rules, side_names(sheet.rules, names)
    in_play = rules.game.points_for or any(row.scored for row in sheet.rows)
    shown = (in_play, rules.game.scores_leftovers, True)
    hand_head, *heads = headings()
    heads = list(compress(heads, shown))
    least = len(" ".join(heads))
    column = max(least, *map(cell_len, sides))
    if width is not None:
        column = min(max(column, 2 * least), (width - 4) // len(sides) - 3)
    rule = " | " if width is None else " │ "

    def line(first: object, cells: Sequence[str]) -> str:
        return rule.join([f"{first:>4}", *cells]).rstrip()

    def figures(*values: object) -> str:
        each = min(column // len(heads) - 1, _WIDEST_FIGURE)
        cells = (f"{v:>{max(each, len(head))}}" for v, head in zip(values, heads, strict=True))
        return " ".join(cells).rjust(column)

    def hand(row: Row, side: int) -> str:
        values = row.in_play[side] or "-", row.at_end[side] or "-", row.totals[side]
        return figures(*compress(values, shown))

    return [
        line("", [_to_the_right(name, column) for name in sides]),
        line(hand_head, [figures(*heads)] * len(sides)),
        *(
            line(number, [hand(row, side) for side in range(len(sides))])
            for number, row in enumerate(sheet.rows, 1)
        ),
    ]


def _to_the_right(name: str, width: int) -> str:
    spare = width - cell_len(name)
    return " " * spare + name if spare >= 0 else f"{set_cell_size(name, width - 1)}…"


def sheet_as_text(scene: Scene, sheet: Ledger) -> str:
    """The sheet for a file, with no rack of an unfinished hand."""
    sides = side_names(scene.rules, scene.names)
    lines = [tr("{game} to {target}", game=title(scene.rules), target=scene.rules.target)]
    lines += [f"{side}: {score}" for side, score in zip(sides, scene.view.scores, strict=True)]
    if scene.view.winner is not None:
        lines.append(result(scene))
    if scene.face_up:
        lines += ["", *hand_account(scene)]
        for name, rack in zip(scene.names, scene.face_up, strict=True):
            pieces = [f"{name}:", *(f"[{tile}]" for tile in rack), rack_note(scene, rack)]
            lines.append(" ".join(pieces).rstrip())
    return "\n".join([*lines, "", *every_hand(sheet, scene.names), ""])


def export(scene: Scene, sheet: Ledger) -> str:
    """Write the sheet into the data folder, and say where, or why not."""
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{scene.rules.game.name}.txt"
    path = data_folder() / "sheets" / name
    try:
        write_atomically(path, sheet_as_text(scene, sheet).encode())
    except OSError as error:
        # Translators: {problem} is a file's name and what is wrong with it.
        return tr("The sheet cannot be written to {problem}", problem=about(path, why(error)))
    return tr("The sheet is written to {path}", path=path)
