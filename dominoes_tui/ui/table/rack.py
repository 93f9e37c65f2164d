"""The space below the felt: a rack, the hand-over, or every rack once the hand is over."""

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.reactive import var

from ...engine import Tile
from ...language import tr
from ...play.scene import Phase
from ...play.seats import Place, places
from ..art.canvas import Canvas, short_name
from ..art.face_up import draw_face_up
from ..art.faces import BRIGHT
from ..art.look import ACCENT, GOLD, Ink
from ..art.racks import draw_faces, stood
from ..art.tiles import draw_tile
from .covered import paint_covered
from .part import TablePart, TileClicked, TileDropped, TileGrabbed, TileHovered


class Rack(TablePart):
    arrival = var(1.0)
    """How far the tiles just drawn have risen into the rack."""
    sliding_to: var[int | None] = var(None)
    """The place in the rack that the cursor's tile has been dragged to."""
    watch_arrival = watch_sliding_to = TablePart.redraw
    _pressed: Tile | None = None
    _slid = False

    def paint(self, canvas: Canvas) -> None:
        scene = self.scene
        if scene.face_up:
            draw_face_up(canvas, scene.face_up, scene.names, self.look)
        elif scene.phase is Phase.LAST_CALL or (scene.view.seat is None and not scene.open_racks):
            paint_covered(self, canvas)
        else:
            canvas.text(1, 0, self._label(), GOLD)
            self._paint_rack(canvas)
            self._paint_open_racks(canvas)

    def places(self) -> tuple[str, dict[Tile, Region]]:
        """The size of the rack's tiles, and the place of each one in view."""
        scene, selected = self.scene, self.cursor.tile
        tiles, room = scene.rack, self._rooms()[0]
        if selected and self.sliding_to is not None:
            tiles = scene.order.with_moved(tiles, selected, self.sliding_to).of(tiles)
        # A rack too long even for slim tiles shows the part that the cursor is in.
        most = max((room.width - 1) // 2, 3)
        if len(tiles) > most:
            page = most - 2
            start = tiles.index(selected) // page * page if selected in tiles else 0
            tiles = tiles[start : start + page]
        return stood(tiles, room, self.look)

    def _others(self) -> list[int]:
        """The seats whose open racks have nowhere else to show."""
        scene = self.scene
        if self.seated or not scene.open_racks:
            return []
        return [
            seat
            for seat, place in enumerate(places(scene))
            if seat != scene.view.seat and place in (Place.TOP, Place.BOTTOM)
        ]

    def _label(self) -> str:
        """Whose rack this is, where the large seat beside it is someone else's."""
        scene, seat = self.scene, self.scene.view.seat
        if not self.seated or seat is None or places(scene)[seat] is Place.BOTTOM:
            return ""
        return " " + tr("{name}'s tiles", name=short_name(scene.names[seat], 10)) + " "

    def _rooms(self) -> tuple[Region, Region]:
        """The areas of the shown rack and of the open ones, below the row of marks."""
        view, (width, height) = self.scene.view, self.size
        own, others = len(view.rack), sum(view.rack_sizes[seat] + 1 for seat in self._others())
        theirs = width * others // (own + 1 + others) if own else width
        theirs = min(theirs, max(width - 2 * own - 1, width // 3))  # Slim tiles take two columns.
        left = cell_len(self._label())
        return Region(left, 1, width - left, height - 1).split_vertical(width - left - theirs)

    def _paint_rack(self, canvas: Canvas) -> None:
        scene, selected, look = self.scene, self.cursor.tile, self.look
        playable, drawn = {play.tile for play in scene.view.plays}, scene.drawn
        if scene.asks_what_fits:
            playable = set()
        size, places = self.places()
        # A picture needs a fifth row for its edge, and takes that of the marks.
        marked = not (look.pictures and size in ("medium", "snug") and canvas.height == 5)
        for tile, area in places.items():
            dress = BRIGHT if tile in playable or scene.asks_what_fits else self.out_of_reach
            if scene.for_a_child and tile in playable:
                high, low = (number in scene.view.line.numbers for number in tile)
                dress = dress._replace(counted=(high, low))
            if tile == selected:
                dress = dress._replace(edge="gold", ringed=marked and not look.outlined)
            sunk = round((1 - self.arrival) * (area.height - 1)) if tile in drawn else 0
            x, y = area.x, (area.y if marked else 0) + sunk
            draw_tile(canvas, x, y, tile, upright=True, size=size, look=look, dress=dress)
            if scene.choosing:
                self.offer(area.grow((0, 1, 0, 0)), TileClicked(tile))
        for tile, area in places.items():
            if not marked:
                for x, arrow in (area.x - 1, "▶"), (area.right + 1, "◀"):
                    if tile == selected and canvas.char_at(x, 2) == " ":
                        canvas.text(x, 2, arrow, ACCENT)
            elif tile == selected and look.outlined:
                canvas.text(area.x + area.width // 2, 0, "▼", ACCENT)
            elif tile == selected:
                canvas.text(area.x, 0, "▼".center(area.width), GOLD)
            elif tile in playable and look.outlined:  # A face in colour shows it by being bright.
                canvas.text(area.x + area.width // 2, 0, "•", Ink("accent"))
        self._paint_more(canvas, list(places))

    def _paint_more(self, canvas: Canvas, shown: list[Tile]) -> None:
        """An arrow at each end of the rack beyond which there are more tiles."""
        rack, room = self.scene.rack, self._rooms()[0]
        if len(shown) == len(rack):
            return
        first = min(map(rack.index, shown))
        for x, arrow, place in (room.x, "◀", first - 1), (room.right - 1, "▶", first + len(shown)):
            if 0 <= place < len(rack):
                self.button(canvas, x, 2, [(arrow, ACCENT)], TileHovered(rack[place]))

    def _paint_open_racks(self, canvas: Canvas) -> None:
        scene, others, room = self.scene, self._others(), self._rooms()[1]
        if not (others and scene.open_racks):
            return
        canvas.fill(Region(room.x, 0, room.width, canvas.height), Ink(on="bar"))
        width, look, dress = room.width // len(others), self.look, self.out_of_reach
        for column, seat in enumerate(others):
            tiles = sorted(scene.open_racks[seat], reverse=True)
            area = Region(room.x + column * width, room.y, width, room.height)
            ink = Ink(f"side{scene.rules.side_of(seat)}", bold=True)
            canvas.write(area.x + 1, 0, [(scene.names[seat], ink)], width - 1)
            if 2 * len(tiles) + 1 > width:
                draw_faces(canvas, area.shrink((0, 0, 0, 1)), tiles, look, dress)
                continue
            size, places = stood(tiles, area, look)
            for tile, (x, y, _, _) in places.items():
                draw_tile(canvas, x, y, tile, upright=True, size=size, look=look, dress=dress)

    def _tile_at(self, event: events.MouseEvent) -> Tile | None:
        under = self.gesture_at(event)
        return under.tile if isinstance(under, TileClicked) else None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed, self._slid = self._tile_at(event) if event.button == 1 else None, False
        if self._pressed:
            self.post_message(TileGrabbed(self._pressed))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:
            self._pressed = None
        if (tile := self._tile_at(event)) in (None, self._pressed or self.cursor.tile):
            return
        assert tile
        if not self._pressed:
            self.post_message(TileHovered(tile))
        elif self._pressed in (shown := list(self.places()[1])):
            self.sliding_to = min(map(self.scene.rack.index, shown)) + shown.index(tile)

    def on_mouse_up(self) -> None:
        self._slid = self.sliding_to is not None
        if self._pressed and self.sliding_to is not None:
            self.post_message(TileDropped(self._pressed, self.sliding_to))

    def on_click(self, event: events.Click) -> None:
        if self._slid:  # Textual calls it a click wherever in the widget the button comes up.
            event.prevent_default()
