"""The space below the felt: a rack, the hand-over, or every rack once the hand is over."""

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.reactive import var

from ...engine import Tile
from ...play.scene import Phase
from ...words.moves import turns, turns_since
from ...words.prompts import waiting
from .. import keys
from ..art.canvas import Canvas, shortened, width_of
from ..art.face_up import draw_face_up
from ..art.faces import HALF, Dress
from ..art.look import ACCENT, GOLD, MUTED, PLAIN, Ink
from ..art.tiles import draw_back, draw_tile
from ..widgets.bars import KeyClicked
from .part import TablePart, TileClicked, TileGrabbed, TileHovered

_SELECTED = Dress(edge="gold")
_DULL = Dress("dull", "dull_edge", pips="faded")
_BUTTONS = {Phase.COVERED: (keys.SHOW,), Phase.LAST_CALL: (keys.MUGGINS, keys.TO_SHEET)}


class Rack(TablePart):
    arrival = var(1.0)
    """How far the tiles just drawn have risen into the rack."""
    watch_arrival = TablePart.redraw

    def paint(self, canvas: Canvas) -> None:
        scene = self.scene
        if scene.face_up:
            draw_face_up(canvas, scene.face_up, scene.names, self.look)
        elif scene.view.seat is None or scene.phase is Phase.LAST_CALL:
            self._paint_buttons(canvas)
            self._paint_backs(canvas)
        else:
            self._paint_rack(canvas)

    def places(self) -> tuple[str, dict[Tile, Region]]:
        """The largest size at which the whole rack fits, and each tile's place at it."""
        tiles, (width, height) = self.scene.rack, self.size
        sizes = [("large", 9), ("medium", 5 + self.look.outlined), ("small", 0), ("slim", 0)]
        fitting = (
            (size, HALF[size][0] + gap)
            for size, rows in sizes
            if rows <= height
            for gap in (3, 2, 1)
            if len(tiles) * (HALF[size][0] + gap) - gap + 2 <= width
        )
        size, pitch = next(fitting, ("slim", 2))
        across = HALF[size][0]
        left = (width - (len(tiles) - 1) * pitch - across) // 2
        return size, {
            tile: Region(left + place * pitch, 1, across, height - 1)
            for place, tile in enumerate(tiles)
        }

    def _paint_rack(self, canvas: Canvas) -> None:
        scene, selected = self.scene, self.cursor.tile
        playable, drawn = {play.tile for play in scene.view.plays}, scene.drawn
        size, places = self.places()
        for tile, area in places.items():
            dress = _SELECTED if tile == selected else Dress()
            if scene.choosing and tile not in playable:
                dress = _DULL._replace(edge="gold") if tile == selected else _DULL
            sunk = round((1 - self.arrival) * (area.height - 1)) if tile in drawn else 0
            x, y = area.x, area.y + sunk
            draw_tile(canvas, x, y, tile, upright=True, size=size, look=self.look, dress=dress)
            if scene.choosing:
                self.offer(area.grow((0, 1, 0, 0)), TileClicked(tile))
        for tile, area in places.items():
            if tile == selected:
                canvas.text(area.x + area.width // 2, 0, "▼", ACCENT)
            elif tile in playable:
                canvas.text(area.x + area.width // 2, 0, "•", Ink("accent"))

    def _paint_buttons(self, canvas: Canvas) -> None:
        """They keep to the row above the tiles, where no click on a tile can land."""
        buttons = {
            key: [(f" {key.description} ", GOLD), (f" {self.app.get_key_display(key)}", MUTED)]
            for key in _BUTTONS.get(self.scene.phase, ())
        }
        room = canvas.width - 2 - sum(width_of(spans) + 2 for spans in buttons.values())
        words = shortened(waiting(self.scene), room)
        x = canvas.text(1 + (room - cell_len(words)) // 2, 0, words, ACCENT)
        for key, spans in buttons.items():
            x = self.button(canvas, x + 2, 0, spans, KeyClicked(key))

    def _paint_backs(self, canvas: Canvas) -> None:
        """The next rack face down, beside the latest turns."""
        view, names, seat = self.scene.view, self.scene.names, self.scene.waiting_for
        y = int(canvas.height > 6)
        told = turns(view.log, names)[y + 1 - canvas.height :]
        news = len(turns_since(seat, view.log, names)) or 1
        lines = [turn.words for turn in told] or [f"Hand {view.hand} is dealt."]
        longest = max(36, *map(cell_len, lines))
        held = 0 if seat is None else view.rack_sizes[seat]
        # As many backs as there are tiles, as wide as the words leave room for, or none at all.
        down = 5 if canvas.height > 6 else 3
        across = min(down, (canvas.width - longest - 4) // max(held, 1) - 1)
        backs, pitch = held if across > 0 else 0, across + 1
        x = max(1, (canvas.width - backs * pitch - longest) // 2)
        for place in range(backs):
            top = 1 + y + (self.look.outlined and not y)
            draw_back(canvas, Region(x + place * pitch, top, across, down), self.look)
        for row, line in enumerate(lines):
            ink = PLAIN if row >= len(lines) - news else MUTED
            canvas.write(x + backs * pitch + (2 if backs else 0), 1 + y + row, [(line, ink)])

    def on_mouse_move(self, event: events.MouseMove) -> None:
        under = self.gesture_at(event)
        if isinstance(under, TileClicked) and not event.button and under.tile != self.cursor.tile:
            self.post_message(TileHovered(under.tile))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        under = self.gesture_at(event)
        if isinstance(under, TileClicked) and event.button == 1:
            self.post_message(TileGrabbed(under.tile))
