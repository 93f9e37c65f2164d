"""The score sheet as plain text."""

from collections.abc import Sequence

from ..play.scene import Scene
from ..records.sheet import Sheet
from .results import hand_account, rack_pips, result, side_names
from .ways import title


def hand_lines(sheet: Sheet, names: Sequence[str]) -> list[str]:
    """One line a hand: what each side made in play and at the end, and its total."""
    sides = side_names(sheet.rules, names)
    return [
        f"Hand {number}: "
        + "; ".join(
            f"{name} {row.in_play[side]} + {row.at_end[side]}, total {row.totals[side]}"
            for side, name in enumerate(sides)
        )
        for number, row in enumerate(sheet.rows, 1)
    ]


def sheet_as_text(scene: Scene, sheet: Sheet) -> str:
    """The sheet for a file, with no rack of an unfinished hand."""
    sides = side_names(scene.rules, scene.names)
    lines = [f"{title(scene.rules)} to {scene.rules.target}"]
    lines += [f"{side}: {score}" for side, score in zip(sides, scene.view.scores, strict=True)]
    if scene.view.winner is not None:
        lines.append(result(scene))
    if scene.face_up:
        lines += ["", *hand_account(scene)]
        for name, rack in zip(scene.names, scene.face_up.racks, strict=True):
            lines.append(" ".join([f"{name}:", *(f"[{tile}]" for tile in rack), rack_pips(rack)]))
        lines.append(" ".join(["Boneyard:", *(f"[{tile}]" for tile in scene.face_up.boneyard)]))
    return "\n".join([*lines, "", *hand_lines(sheet, scene.names), ""])
