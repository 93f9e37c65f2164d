"""Every rack and the boneyard, face up, in the few rows below the felt."""

from collections.abc import Sequence
from itertools import chain

from rich.cells import cell_len

from ...language import tr, trc
from ...play.scene import FaceUp
from .canvas import Canvas, Spans, padded, width_of
from .faces import chip
from .look import ACCENT, BOLD, MUTED, PLAIN, Look


def draw_face_up(canvas: Canvas, face_up: FaceUp, names: Sequence[str], look: Look) -> None:
    """Spaced, close, without the boneyard, or with long racks cut: the first that fits."""
    labels = [*names, tr("Boneyard")]
    width, room = min(max(map(cell_len, labels)), 10), canvas.width - 2
    piles = [*(sorted(rack, reverse=True) for rack in face_up.racks), face_up.boneyard]
    each: list[list[Spans]] = []
    cut: list[Spans] = []
    for name, tiles in zip(labels, piles, strict=True):
        label: Spans = [(padded(name, width), BOLD)]
        pieces: list[Spans] = [[(str(tile), PLAIN)] for tile in tiles]
        if len(tiles) * 6 + width < room:
            pieces = [chip(tile, look) for tile in tiles] or [[(trc("tiles", "none"), MUTED)]]
        each.append(_flowed([label, *pieces], room, width + 1))
        if len(each[-1]) > 1:
            most = (room - width - 4) // 4
            pieces = [*pieces[:most], [(f"+{len(tiles) - most}", ACCENT)]]
        cut.append(_flowed([label, *pieces], room, 0)[0])
    spaced = [line for lines in each for line in ([], *lines)][1:]
    close, racks = list(chain(*each)), list(chain(*each[:-1]))
    fitting = (lines for lines in (spaced, close, racks) if len(lines) <= canvas.height)
    for y, line in enumerate(next(fitting, cut[:-1])):
        canvas.write(1, y, line)


def _flowed(pieces: Sequence[Spans], width: int, indent: int) -> list[Spans]:
    lines: list[Spans] = [[]]
    for piece in pieces:
        if width_of(lines[-1]) + width_of(piece) > width:
            lines.append([(" " * indent, PLAIN)])
        lines[-1] = [*lines[-1], *piece, (" ", PLAIN)]
    return lines
