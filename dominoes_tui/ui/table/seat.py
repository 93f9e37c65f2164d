"""One side of a table of three or four, and the player who sits there."""

from textual.geometry import Region

from ...engine.tiles import pips_in
from ...play.scene import Scene
from ...play.seats import Place, places
from ...words.grammar import counted
from ..art.canvas import Canvas, Span, padded
from ..art.faces import number_chip
from ..art.look import ACCENT, GOLD, MUTED, PLAIN, Ink
from ..art.racks import draw_backs, draw_faces
from .part import TablePart

_TOP_MARGIN, _TOP_PLATE = 14, 20


class SeatPanel(TablePart):
    GROUND = "rail"

    def __init__(self, scene: Scene, place: Place) -> None:
        super().__init__(scene)
        self._place = place
        self.add_class(f"-{place.name.lower()}")

    def paint(self, canvas: Canvas) -> None:
        if self._place not in (sitting := places(self.scene)):
            return
        seat, whole = sitting.index(self._place), Region(0, 0, canvas.width, canvas.height)
        if self._place is Place.TOP:
            self._paint_along(canvas, whole.shrink((0, _TOP_MARGIN, 0, _TOP_MARGIN)), seat)
        else:
            self._paint_down(canvas, whole, seat)

    def _paint_along(self, canvas: Canvas, area: Region, seat: int) -> None:
        self._paint_ground(canvas, area, seat)
        name, status, level, held = self._plate(seat, _TOP_PLATE - 10)
        canvas.write(area.x, 0, [name, (" ", PLAIN), level])
        canvas.write(area.x + 1, 1, [status], _TOP_PLATE - 6)
        canvas.write(area.x + 1, 2, [held])
        self._paint_tiles(canvas, area.shrink((0, _TOP_PLATE - 4, 0, _TOP_PLATE - 4)), seat)
        self._paint_passes(canvas, Region(area.right - 15, 0, 14, 3), seat)

    def _paint_down(self, canvas: Canvas, area: Region, seat: int) -> None:
        self._paint_ground(canvas, area, seat)
        name, *facts = self._plate(seat, area.width)
        canvas.write(0, 0, [name])
        scene, shown = self.scene, seat == self.scene.view.seat
        if self._place is Place.BOTTOM and shown and scene.rack and not scene.for_a_child:
            facts.append((counted(pips_in(scene.rack), "pip"), MUTED))
        for y, fact in enumerate((fact for fact in facts if fact[0]), 1):
            canvas.write(1, y, [fact], area.width - 2)
        if self._place is not Place.BOTTOM:
            self._paint_tiles(canvas, area.shrink((5, 0, 4, 0)), seat)
        elif not shown and scene.open_racks:  # A shown rack stands beside this seat.
            self._paint_tiles(canvas, area.shrink((3, 0, 0, 0)), seat)
        elif not shown:
            backs = "▮" * scene.view.rack_sizes[seat]
            canvas.write(1, 4, [(backs, Ink("boneyard"))], area.width - 2)
        self._paint_passes(canvas, Region(1, area.bottom - 3, area.width - 2, 3), seat)

    def _paint_ground(self, canvas: Canvas, area: Region, seat: int) -> None:
        beside_own_rack = self._place is Place.BOTTOM and seat == self.scene.view.seat
        canvas.fill(area, Ink(on="room" if beside_own_rack else "seat"))
        if seat == self.scene.to_act and not (beside_own_rack or self.look.outlined):
            canvas.fill(Region(area.x, 0, 1, area.height), Ink("gold"), "▌")
            canvas.fill(Region(area.right - 1, 0, 1, area.height), Ink("gold"), "▐")

    def _plate(self, seat: int, width: int) -> tuple[Span, Span, Span, Span]:
        """The name, whose turn it is or whose side they are on, the level and the tiles held."""
        scene, (name, level) = self.scene, (self.scene.names[seat], self.scene.players[seat].bot)
        side = scene.rules.side_of(seat)
        plate = padded(f" {name}", width), Ink("room", f"side{side}", bold=True)
        status = ("", MUTED)
        if seat == scene.to_act:
            plate, status = (padded(f"▶{name}", width), GOLD), ("to play", ACCENT)
        elif scene.rules.teams and sum(not player.bot for player in scene.players) != 1:
            status = f"& {scene.names[(seat + 2) % 4]}", MUTED
        elif scene.rules.teams and self._place is not Place.BOTTOM:
            status = "partner" if self._place is Place.TOP else "opponent", MUTED
        held = "" if scene.for_a_child else counted(scene.view.rack_sizes[seat], "tile")
        return plate, status, (level or "", MUTED), (held, PLAIN)

    def _paint_tiles(self, canvas: Canvas, room: Region, seat: int) -> None:
        if seat == self.scene.view.seat and not self.scene.face_up:
            canvas.text(room.x + (room.width - 7) // 2, room.y + room.height // 2, "in hand", MUTED)
        elif racks := self.scene.racks:
            tiles = sorted(racks[seat], reverse=True)
            draw_faces(canvas, room, tiles, self.look, self.out_of_reach)
        else:
            draw_backs(canvas, room, self.scene.view.rack_sizes[seat], self.look)

    def _paint_passes(self, canvas: Canvas, room: Region, seat: int) -> None:
        if not (numbers := self.passes(seat)):
            return
        canvas.text(room.x, room.y, "passed", MUTED)
        # Two rows of chips, or of bare digits when there are too many.
        pitch = 4 if len(numbers) <= 2 * ((room.width + 1) // 4) else 1
        across = (room.width + 1) // 4 if pitch > 1 else room.width
        for at, number in enumerate(numbers):
            x, y = room.x + at % across * pitch, room.y + 1 + at // across
            canvas.write(x, y, [number_chip(number, max(pitch - 1, 1))])
