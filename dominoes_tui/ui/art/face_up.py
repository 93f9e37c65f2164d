"""Every rack and the boneyard, face up, in the few rows below the felt."""

from collections.abc import Sequence
from itertools import chain

from rich.cells import cell_len

from ...play.scene import FaceUp
from .canvas import Canvas, Spans, padded, width_of
from .faces import chip
from .look import BOLD, MUTED, PLAIN, Look


def draw_face_up(canvas: Canvas, face_up: FaceUp, names: Sequence[str], look: Look) -> None:
    """Spaced, close, without the boneyard, or with long racks cut: the first that fits."""
    width, room = min(max(8, *map(cell_len, names)), 10), canvas.width - 2
    piles = [*(sorted(rack, reverse=True) for rack in face_up.racks), face_up.boneyard]
    each: list[list[Spans]] = []
    for name, tiles in zip([*names, "Boneyard"], piles, strict=True):
        pieces: list[Spans] = [[(str(tile), PLAIN)] for tile in tiles]
        if len(tiles) * 6 + width < room:
            pieces = [chip(tile, look) for tile in tiles] or [[("none", MUTED)]]
        each.append(_flowed([[(padded(name, width), BOLD)], *pieces], room, width + 1))
    spaced = [line for lines in each for line in ([], *lines)][1:]
    close, racks = list(chain(*each)), list(chain(*each[:-1]))
    cut = [[*first, ("…" if more else "", PLAIN)] for first, *more in each[:-1]]
    fitting = (lines for lines in (spaced, close, racks) if len(lines) <= canvas.height)
    for y, line in enumerate(next(fitting, cut)):
        canvas.write(1, y, line)


def _flowed(pieces: Sequence[Spans], width: int, indent: int) -> list[Spans]:
    lines: list[Spans] = [[]]
    for piece in pieces:
        if width_of(lines[-1]) + width_of(piece) > width:
            lines.append([(" " * indent, PLAIN)])
        lines[-1] = [*lines[-1], *piece, (" ", PLAIN)]
    return lines
