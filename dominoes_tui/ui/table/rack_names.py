"""Whose tiles are below the felt: one owner at the left, or a name over each open rack."""

from rich.cells import cell_len
from textual.geometry import Region

from ...engine.tiles import pips_in
from ...language import tr
from ...play.scene import Phase, Scene
from ...play.seats import at_bottom
from ..art.canvas import Canvas, padded, width_of
from ..art.card import wrapped
from ..art.look import PLAIN, Look
from ..art.names import short_name
from .plates import name_ink, score_chip, tiles_left
from .words import pips_left

_LEAST_FOR_FACTS, _LEAST_FOR_A_NAME, _MOST_FOR_A_NAME = 9, 6, 12
_STANDING_TILE = 4
"""Columns, with the gap."""


def owner_width(scene: Scene) -> int:
    """The same all match. One person against one computer player knows whose rack it is."""
    if scene.rules.seats == 2 and not scene.shared:
        return 0
    has_facts = scene.rules.seats > 2 or scene.for_another
    longest = max(cell_len(it.name) for it in scene.players if not (it.bot and scene.shared))
    return max(min(longest, _MOST_FOR_A_NAME), _LEAST_FOR_FACTS * has_facts) + 2


def paint_owner(canvas: Canvas, scene: Scene, width: int, look: Look) -> None:
    """A hand-over has the name already, and the top rail has the facts of two players."""
    seat, rows = at_bottom(scene), []
    if scene.for_another:
        seat = scene.to_act or 0
    if scene.phase not in (Phase.COVERED, Phase.LAST_CALL):
        for line in wrapped(scene.names[seat], width - 2)[:3]:
            rows.append((padded(f" {line}", width), name_ink(scene, seat)))
    if scene.for_another:
        # Translators: under a name, beside the tiles that they can have laid. At most 9 letters.
        rows.append((tr("may have"), PLAIN))
    elif scene.rules.seats > 2:
        rows.append(score_chip(scene, seat, look))
        if pips := pips_left(scene, seat):
            rows.append((pips, PLAIN))
        elif scene.view.seat is None:
            rows.append(tiles_left(scene, seat, look, PLAIN))
    for y, row in enumerate(rows, 1):
        canvas.write(int(cell_len(row[0]) < width), y - (len(rows) >= canvas.height), [row])


def side_by_side(scene: Scene, room: Region) -> dict[int, Region]:
    """The columns of each rack that lies face up, always in the order of the seats."""
    held = dict(enumerate(scene.view.rack_sizes))
    if scene.ended:
        held = {seat: tiles for seat, tiles in held.items() if tiles}
    needs = {
        seat: max(_STANDING_TILE * tiles + 2, _MOST_FOR_A_NAME) for seat, tiles in held.items()
    }
    if (shown := scene.view.seat) in needs and sum(needs.values()) > room.width and not scene.ended:
        # The tiles to choose from stay as large as they can, and the others lie in rows.
        spare = room.width - _MOST_FOR_A_NAME * (len(needs) - 1)
        own = min(needs.pop(shown), max(spare, room.width // 2))
        needs = {
            seat: (room.width - own) * need // sum(needs.values()) for seat, need in needs.items()
        }
        needs[shown] = own
    elif max(needs.values(), default=0) * len(needs) <= room.width:
        needs = dict.fromkeys(needs, 1)
    columns, x = {}, room.x
    for seat in held:
        columns[seat] = Region(
            x, room.y, room.width * needs[seat] // sum(needs.values()), room.height
        )
        x = columns[seat].right
    return columns


def paint_heading(canvas: Canvas, scene: Scene, seat: int, column: Region) -> None:
    """A rack's owner, and its pips if they count. Over a narrow rack they are a figure alone."""
    name, pips, room = scene.names[seat], pips_left(scene, seat), column.width - 3
    if scene.result and pips and min(cell_len(name), _LEAST_FOR_A_NAME) + cell_len(pips) > room:
        pips = str(pips_in(scene.result.racks[seat]))
    name = short_name(name, room - cell_len(pips), scene.names)
    spans = [(f" {name} ", name_ink(scene, seat)), (pips, PLAIN)]
    canvas.write(column.x + (column.width - width_of(spans)) // 2, 0, spans)
