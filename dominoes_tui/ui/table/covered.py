"""What the rack shows while it is covered: who is next, the way on and the latest turns."""

from rich.cells import cell_len
from textual.geometry import Region

from ...language import tr
from ...play.scene import Phase, Scene
from ...words.moves import turns, turns_since
from ...words.prompts import waiting
from .. import keys
from ..art.canvas import Canvas, Span, shortened, width_of
from ..art.card import wrapped
from ..art.lettering import large
from ..art.look import ACCENT, GOLD, MUTED, PLAIN, Ink, Look
from ..art.tiles import draw_back
from ..widgets.bars import KeyClicked
from .part import TablePart

_BUTTONS = {Phase.COVERED: (keys.SHOW,), Phase.LAST_CALL: (keys.MUGGINS, keys.TO_SHEET)}
_NARROWEST_TURNS = 24


def next_name(scene: Scene, width: int, height: int, look: Look) -> tuple[tuple[str, ...], Ink]:
    """Whom the terminal is to be passed to, in large letters if they fit, and in their colour."""
    if scene.phase is not Phase.COVERED or scene.waiting_for is None:
        return (), PLAIN
    rows = large(scene.names[scene.waiting_for], width, height, ascii=look.ascii)
    return rows, Ink(f"side{scene.rules.side_of(scene.waiting_for)}")


def paint_covered(rack: TablePart, canvas: Canvas) -> None:
    _paint_buttons(rack, canvas)
    view, names, seat = rack.scene.view, rack.scene.names, rack.scene.waiting_for
    top = 1 + (canvas.height > 6)
    told = turns(view.log, names, view.rules)[top - canvas.height :]
    lines = [turn.words for turn in told] or [tr("Hand {hand} is dealt.", hand=view.hand)]
    longest = max(_NARROWEST_TURNS, *map(cell_len, lines))
    rows, ink = next_name(rack.scene, canvas.width - 2, canvas.height - 1, rack.look)
    if rows:
        width = len(rows[0])
        if width + _NARROWEST_TURNS + 5 > canvas.width:
            lines, longest = [], -3
        x = max(1, (canvas.width - width - longest - 3) // 2)
        for y, letters in enumerate(rows, min(top, canvas.height - len(rows))):
            canvas.text(x, y, letters, ink)
        x += width + 3
    else:
        x = _paint_backs(canvas, 0 if seat is None else view.rack_sizes[seat], longest, rack.look)
    news = len(turns_since(seat, view, names)) or 1
    log: list[Span] = []
    for age, line in enumerate(reversed(lines)):
        parts = wrapped(line, canvas.width - x)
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


def _paint_backs(canvas: Canvas, held: int, words: int, look: Look) -> int:
    """As wide as the words leave room for, or not at all. Returns the words' column."""
    tall = canvas.height > 6
    down = 5 if tall else 3
    across = min(down, (canvas.width - words - 4) // max(held, 1) - 1)
    backs, pitch = held if across > 0 else 0, across + 1
    x = max(1, (canvas.width - backs * pitch - words) // 2)
    for place in range(backs):
        top = 2 if tall or look.outlined else 1
        draw_back(canvas, Region(x + place * pitch, top, across, down), look)
    return x + backs * pitch + (2 if backs else 0)
