"""The space below the felt: a rack, the hand-over, or every rack once the hand is over."""

from collections.abc import Mapping, Sequence

from textual import events
from textual.geometry import Region
from textual.reactive import var

from ...engine import Tile
from ...play.scene import Phase
from ...play.seats import at_bottom
from ..art.canvas import Canvas
from ..art.faces import BRIGHT, HALF
from ..art.look import ACCENT, GOLD, Ink
from ..art.racks import draw_faces, stood
from ..art.tiles import draw_tile
from .covered import paint_covered
from .part import TablePart, TileClicked, TileDropped, TileGrabbed, TileHovered
from .rack_names import owner_width, paint_heading, paint_owner, side_by_side


class Rack(TablePart):
    arrival = var(1.0)
    """How far the tiles just drawn have risen into the rack."""
    sliding_to: var[int | None] = var(None)
    """The place in the rack that the cursor's tile has been dragged to."""
    watch_arrival = watch_sliding_to = TablePart.redraw
    _pressed: Tile | None = None
    _slid = False

    def paint(self, canvas: Canvas) -> None:
        scene, rooms = self.scene, self._rooms()
        shown = None if scene.face_up else scene.view.seat
        for room in [*rooms.values()][1::2]:  # So that one rack is not read into the next.
            canvas.fill(room.grow((1, 0, 0, 0)), Ink(on="bar"))
        if self._covered:
            paint_covered(self, canvas, self._owner_width if scene.rules.seats > 2 else 0)
        elif shown is not None:
            self._paint_rack(canvas)
        if racks := scene.racks:
            self._paint_face_up(canvas, {rooms[at]: racks[at] for at in rooms if at != shown})
        if self._side_by_side:
            for seat, room in rooms.items():
                paint_heading(canvas, scene, seat, room)
        elif self._owner_width:
            paint_owner(canvas, scene, self._owner_width, self.look)

    def places(self) -> tuple[str, dict[Tile, Region]]:
        """The size of the rack's tiles, and the place of each one in view."""
        scene, selected = self.scene, self.cursor.tile
        tiles, room = scene.rack, self._rooms()[at_bottom(scene)]
        if selected and self.sliding_to is not None:
            tiles = scene.order.with_moved(tiles, selected, self.sliding_to).of(tiles)
        # A rack too long even for slim tiles shows the part that the cursor is in.
        most = max((room.width - 1) // 2, 3)
        if len(tiles) > most:
            page = most - 2
            start = tiles.index(selected) // page * page if selected in tiles else 0
            tiles = tiles[start : start + page]
        return stood(tiles, room, self.look)

    @property
    def _covered(self) -> bool:
        scene = self.scene
        return scene.phase is Phase.LAST_CALL or (scene.view.seat is None and not scene.racks)

    @property
    def _side_by_side(self) -> bool:
        """Whether every rack is face up here, having no seat round the felt to lie at."""
        return bool(self.scene.racks) and not (self.seated or self._covered)

    @property
    def _owner_width(self) -> int:
        return owner_width(self.scene)

    def _rooms(self) -> dict[int, Region]:
        """By seat, the area of each rack that is drawn here, below the row of marks."""
        whole = self.size.region.shrink((1, 0, 0, 0))
        if self._side_by_side:
            return side_by_side(self.scene, whole)
        return (
            {}
            if self._covered
            else {at_bottom(self.scene): whole.shrink((0, 0, 0, self._owner_width))}
        )

    def _paint_rack(self, canvas: Canvas) -> None:
        scene, selected, look = self.scene, self.cursor.tile, self.look
        playable, drawn = {play.tile for play in scene.view.plays}, scene.drawn
        if scene.asks_what_fits:
            playable = set()
        size, places = self.places()
        # A picture needs a fifth row for its edge, and takes that of the marks.
        tall = look.pictures and size in ("medium", "snug") and canvas.height == 5
        marked = self._side_by_side or not tall
        for tile, area in places.items():
            dress = BRIGHT if tile in playable or scene.asks_what_fits else self.out_of_reach
            if scene.for_a_child and tile in playable:
                high, low = (number in scene.view.line.numbers for number in tile)
                dress = dress._replace(counted=(high, low))
            if tile == selected:
                dress = dress._replace(
                    edge="gold", ringed=self._side_by_side or (marked and not look.outlined)
                )
            sunk = round((1 - self.arrival) * (area.height - 1)) if tile in drawn else 0
            x, y = area.x, (area.y if marked else 0) + sunk
            draw_tile(canvas, x, y, tile, upright=True, size=size, look=look, dress=dress)
            if scene.choosing:
                self.offer(area.grow((0, 1, 0, 0)), TileClicked(tile))
        # Over open racks the names have the row of marks, and the ring shows the chosen tile.
        for tile, area in () if self._side_by_side else places.items():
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
        rack, room = self.scene.rack, self._rooms()[at_bottom(self.scene)]
        if len(shown) == len(rack):
            return
        first = min(map(rack.index, shown))
        for x, arrow, place in (room.x, "◀", first - 1), (room.right - 1, "▶", first + len(shown)):
            if 0 <= place < len(rack):
                self.button(canvas, x, 2, [(arrow, ACCENT)], TileHovered(rack[place]))

    def _paint_face_up(self, canvas: Canvas, racks: Mapping[Region, Sequence[Tile]]) -> None:
        """All stand at one size. Those with no room to stand lie in rows."""
        look, dress = self.look, self.out_of_reach
        standing = {room: stood(sorted(it, reverse=True), room, look) for room, it in racks.items()}
        size = min((size for size, _ in standing.values()), key=HALF.__getitem__, default="")
        for room, (_, places) in standing.items():
            if size == "slim":
                draw_faces(canvas, room.shrink((0, 0, 0, 1)), [*places], look, dress)
                continue
            for tile, area in places.items():
                x = area.x + (area.width - HALF[size][0]) // 2
                draw_tile(canvas, x, room.y, tile, upright=True, size=size, look=look, dress=dress)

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
