"""What is written on the score sheet, and the whole of it as text."""

import time
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from ..engine import Rules
from ..play.scene import Scene
from ..records.files import about, data_folder, why, write_atomically
from ..records.ledger import Ledger, Row
from .bonuses import BONUS_NAMES
from .results import hand_account, love_call, rack_note, result, side_names
from .ways import title

IN_PLAY, THIS_HAND = "in play", "this hand"
HOUSE_KEY = "a stroke is 5, a house 50"
TALLY_KEY = "a stroke for each point"
TRACK_KEY = "a tile for each hand won"
PEG_KEY = "● now  ○ before  ◆ must be hit exactly"
_WIDEST_FIGURE = 8


def how(row: Row, side: int, rules: Rules, room: int) -> str:
    """How a side came by a hand's points, in the fullest words that fit."""
    scores = [str(each.points) for each in row.scored if rules.side_of(each.seat) == side]
    if rules.game.points_for:
        ways = [" ".join(f"{score:>2}" for score in scores), " ".join(scores)]
        return next((way for way in ways if len(way) <= room), f"{row.in_play[side]} in all")
    notes = [f"{row.in_play[side]} in play"] if scores else []
    if row.result and row.result.winner == side:
        bonuses = [BONUS_NAMES[part.kind] for part in row.result.parts if part.kind in BONUS_NAMES]
        notes += bonuses or ["block" if row.result.went_out is None else "went out"]
    wiped = ["back to 0"] if row.wiped else []  # It explains the total, so it gives way last.
    ways = [", ".join(notes[:most] + wiped) for most in range(len(notes), -1, -1)]
    return next((way for way in ways if len(way) <= room), "")


def standing(sheet: Ledger, side: int, winner: int | None) -> str:
    """What stands under a side's score: `needs 35`."""
    totals, rules = sheet.rows[-1].totals, sheet.rules
    if winner is not None:
        return "won" if side == winner else ""
    if rules.love and any(totals) and not totals[side]:
        return "on love"
    return f"needs {rules.target - totals[side]}" if totals[side] < rules.target else "plays on"


def stamp(sheet: Ledger, side: int, winner: int | None) -> str:
    """What is stamped across a side that has been beaten to love."""
    beaten = sheet.rules.love and winner is not None and not sheet.rows[-1].totals[side]
    return love_call(sheet.rules) if beaten else ""


def every_hand(sheet: Ledger, names: Sequence[str], width: int | None = None) -> list[str]:
    """A table of two head lines and a line a hand. Without `width`, no name is cut."""
    rules, sides = sheet.rules, side_names(sheet.rules, names)
    in_play = rules.game.points_for or rules.first_pass or rules.all_pass
    shown = {"play": in_play, "end": rules.game.scores_leftovers, "total": True}
    heads = [head for head in shown if shown[head]]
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
        values = {"play": row.in_play[side] or "-", "end": row.at_end[side] or "-"}
        return figures(*(values.get(head, row.totals[side]) for head in heads))

    return [
        line("", [_to_the_right(name, column) for name in sides]),
        line("hand", [figures(*heads)] * len(sides)),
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
    lines = [f"{title(scene.rules)} to {scene.rules.target}"]
    lines += [f"{side}: {score}" for side, score in zip(sides, scene.view.scores, strict=True)]
    if scene.view.winner is not None:
        lines.append(result(scene))
    if scene.face_up:
        lines += ["", *hand_account(scene)]
        for name, rack in zip(scene.names, scene.face_up.racks, strict=True):
            pieces = [f"{name}:", *(f"[{tile}]" for tile in rack), rack_note(scene, rack)]
            lines.append(" ".join(pieces).rstrip())
        if scene.face_up.boneyard:
            lines.append(" ".join(["Boneyard:", *(f"[{tile}]" for tile in scene.face_up.boneyard)]))
    return "\n".join([*lines, "", *every_hand(sheet, scene.names), ""])


def export(scene: Scene, sheet: Ledger) -> str:
    """Write the sheet into the data folder, and say where, or why not."""
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{scene.rules.game.name}.txt"
    path = data_folder() / "sheets" / name
    try:
        write_atomically(path, sheet_as_text(scene, sheet).encode())
    except OSError as error:
        return f"The sheet cannot be written to {about(path, why(error))}"
    return f"The sheet is written to {path}"
