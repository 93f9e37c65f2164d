"""What the rack shows while it is covered: who is next, the way on and the latest turns."""

from rich.cells import cell_len

from ...language import tr
from ...play.scene import Phase, Scene
from ...words.moves import turns
from .. import keys
from ..art.canvas import Canvas, Span, shortened, width_of
from ..art.card import wrapped
from ..art.lettering import first_that_fits, large
from ..art.look import ACCENT, GOLD, MUTED, PLAIN, Ink, Look
from ..widgets.bars import KeyClicked
from .part import TablePart
from .words import turns_since, waiting

_BUTTONS = {Phase.COVERED: (keys.SHOW,), Phase.LAST_CALL: (keys.MUGGINS, keys.TO_SHEET)}
_NARROWEST_TURNS = 24


def next_name(scene: Scene, width: int, height: int, look: Look) -> tuple[tuple[str, ...], Ink]:
    """Whom the terminal is to be passed to, in large letters if they fit, and in their colour."""
    if scene.phase is not Phase.COVERED or scene.waiting_for is None:
        return (), PLAIN
    rows = large(scene.names[scene.waiting_for], width, height, scene.names, ascii=look.ascii)
    return rows, Ink(f"side{scene.rules.side_of(scene.waiting_for)}")


def paint_covered(rack: TablePart, canvas: Canvas, left: int) -> None:
    """Draw from the column `left` on."""
    room = canvas.width - left - 2
    _paint_buttons(rack, canvas)
    view, names, seat = rack.scene.view, rack.scene.names, rack.scene.waiting_for
    top = 1 + (canvas.height > 6)
    told = turns(view.log, names, view.rules)[top - canvas.height :]
    lines = [turn.words for turn in told]
    rows, ink = next_name(rack.scene, room, canvas.height - 1, rack.look)
    if rows and lines and seat is not None:  # Narrower letters leave room for the latest turns.
        narrow = room - _NARROWEST_TURNS - 8, canvas.height - 1, rack.look.ascii
        rows = first_that_fits((names[seat],), *narrow) or rows
    width = len(rows[0]) + 3 if rows else 0
    if width + _NARROWEST_TURNS > room:
        lines = []
    longest = max(map(cell_len, lines), default=-3)
    x = left + 1 + max(room - width - longest, 0) // 2
    for y, letters in enumerate(rows, min(top, canvas.height - len(rows))):
        canvas.text(x, y, letters, ink)
    x += width
    news = len(turns_since(seat, view, names)) or 1
    log: list[Span] = []
    for age, line in enumerate(reversed(lines)):
        parts = wrapped(line, canvas.width - x - 1)
        if log and top + len(log) + len(parts) > canvas.height:
            break
        log[:0] = [(part, PLAIN if age < news else MUTED) for part in parts]
    for y, span in enumerate(log, top):
        canvas.write(x, y, [span])


def _paint_buttons(rack: TablePart, canvas: Canvas) -> None:
    """They keep to the row above the tiles, where no click on a tile can land."""
    buttons = {
        key: [(f" {tr(key.description)} ", GOLD), (f" {rack.app.get_key_display(key)}", MUTED)]
        for key in _BUTTONS.get(rack.scene.phase, ())
    }
    room = canvas.width - 2 - sum(width_of(spans) + 2 for spans in buttons.values())
    if len(buttons) > 1 and room < cell_len(waiting(rack.scene)):  # The bar below has them all.
        room += width_of(buttons.popitem()[1]) + 2
    words = shortened(waiting(rack.scene), room)
    x = canvas.text(1 + (room - cell_len(words)) // 2, 0, words, ACCENT)
    for key, spans in buttons.items():
        x = rack.button(canvas, x + 2, 0, spans, KeyClicked(key))
