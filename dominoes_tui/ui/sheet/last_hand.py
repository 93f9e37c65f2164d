"""The hand just played, on the felt: its result, its arithmetic and the tiles that were left."""

from collections.abc import Iterator

from rich.cells import cell_len
from textual.content import Content

from ...engine import Tile
from ...play.scene import Scene
from ...words.results import hand_account, rack_note
from ..art.canvas import Canvas, Spans, padded, width_of
from ..art.faces import Dress, chip, face
from ..art.look import BOLD, Ink, Look
from ..art.tiles import draw_tile

_ON_FELT = Ink("on_felt")


def last_hand(scene: Scene, width: int, look: Look) -> Iterator[Canvas]:
    """Ways to draw it, from the handsomest to the shortest."""
    if scene.face_up is None:
        yield Canvas(width, 0, "felt")
        return
    look = look.for_set(scene.rules.set)
    racks = [sorted(rack, reverse=True) for rack in scene.face_up]
    left = [(n, rack, rack_note(scene, rack)) for n, rack in zip(scene.names, racks, strict=True)]
    label = max(map(cell_len, scene.names)) + 1
    pitch = face((0, 0), False, "snug", Dress(), look).width + 2
    longest = max(len(rack) * pitch + len(note) for _, rack, note in left)
    for style in ("pips", "lines", "run on")[label + 1 + longest > width :]:
        canvas = Canvas(width, 0, "felt")
        for place, text in enumerate(hand_account(scene)):
            for line in Content(text).wrap(width):
                canvas.text(0, _new_rows(canvas, 1), line.plain, _ON_FELT if place else BOLD)
        _new_rows(canvas, int(style == "pips"))
        if style == "run on":
            _flow(canvas, _run_on(left, width, look), 0)
        else:
            for name, rack, note in left:
                if style == "pips" and rack:
                    _draw_in_pips(canvas, name, label, rack, note, look)
                elif style == "lines":
                    whose: Spans = [(padded(name, label - 1), BOLD)]
                    chips = (chip(tile, look) for tile in rack)
                    _flow(canvas, [whose, *chips, [(note, _ON_FELT)]], label)
        yield canvas


def _new_rows(canvas: Canvas, count: int) -> int:
    canvas.grow(canvas.height + count)
    return canvas.height - count


def _draw_in_pips(
    canvas: Canvas, name: str, label: int, rack: list[Tile], note: str, look: Look
) -> None:
    size = face((0, 0), False, "snug", Dress(), look)
    pitch = size.width + 2
    y = _new_rows(canvas, size.height + (2 if look.outlined else 1)) + look.outlined
    canvas.text(0, y + (size.height - 1) // 2, name, BOLD)
    for place, tile in enumerate(rack):
        x = label + look.outlined + place * pitch
        draw_tile(canvas, x, y, tile, upright=False, size="snug", look=look)
    canvas.text(label + 1 + len(rack) * pitch, y + (size.height - 1) // 2, note, _ON_FELT)


def _run_on(left: list[tuple[str, list[Tile], str]], width: int, look: Look) -> Iterator[Spans]:
    """A rack is parted from its name and its sum only if it is too long for any row."""
    for name, rack, note in left:
        chips = (chip(tile, look) for tile in rack)
        pieces: list[Spans] = [[(name, BOLD)], *chips, [(note, _ON_FELT)]]
        whole = [span for piece in pieces for span in (*piece, (" ", _ON_FELT))]
        if rack:
            yield from [whole] if width_of(whole) <= width else pieces


def _flow(canvas: Canvas, pieces: Iterator[Spans] | list[Spans], indent: int) -> None:
    x, y = 0, _new_rows(canvas, 1)
    for piece in pieces:
        if x + width_of(piece) > canvas.width:
            x, y = indent, _new_rows(canvas, 1)
        x = canvas.write(x, y, piece) + 1
