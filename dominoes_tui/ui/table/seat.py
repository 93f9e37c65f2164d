"""One side of a table of three or four, and the player who sits there."""

from rich.cells import cell_len
from textual.geometry import Region

from ...language import tr, trn
from ...play.scene import Scene
from ...play.seats import Place, places
from ...words.grammar import level_name
from ...words.seats import role
from ..art.canvas import Canvas, Span, padded, shortened
from ..art.faces import number_chip
from ..art.look import ACCENT, MUTED, PLAIN, Ink
from ..art.racks import draw_backs, draw_faces
from .part import TablePart
from .rail_seats import name_plate, paint_bottom, paint_side, paint_top

_TOP_MARGIN, _TOP_PLATE = 14, 20


class SeatPanel(TablePart):
    GROUND = "rail"

    def __init__(self, scene: Scene, place: Place) -> None:
        super().__init__(scene)
        self._place = place
        self.add_class(f"-{place.name.lower()}")

    def paint(self, canvas: Canvas) -> None:
        if self._place is Place.TOP and not self.seated:
            paint_top(self, canvas)
            return
        if self._place not in (sitting := places(self.scene)):
            return
        seat, whole = sitting.index(self._place), Region(0, 0, canvas.width, canvas.height)
        if not self.seated:
            (paint_bottom if self._place is Place.BOTTOM else paint_side)(self, canvas, seat)
        elif self._place is Place.TOP:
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
        canvas.fill(area, Ink(on="backdrop" if beside_own_rack else "seat"))
        if seat == self.scene.to_act and not (beside_own_rack or self.look.outlined):
            canvas.fill(Region(area.x, 0, 1, area.height), Ink("gold"), "▌")
            canvas.fill(Region(area.right - 1, 0, 1, area.height), Ink("gold"), "▐")

    def _plate(self, seat: int, width: int) -> tuple[Span, Span, Span, Span]:
        """The name, their place in the order of play, the level and the tiles held."""
        scene, level = self.scene, self.scene.players[seat].bot
        name, ink = name_plate(scene, seat, width + (seat != scene.to_act))
        status = role(scene, seat, partners=True), MUTED
        if seat == scene.to_act:
            status = tr("to play"), ACCENT  # Translators: under the name of whoever has the turn.
        held = (
            "" if scene.for_a_child else trn("{n} tile", "{n} tiles", scene.view.rack_sizes[seat])
        )
        plate = padded(name.rstrip(), width), ink
        return plate, status, (level_name(level) if level else "", MUTED), (held, PLAIN)

    def _paint_tiles(self, canvas: Canvas, room: Region, seat: int) -> None:
        if seat == self.scene.view.seat and not self.scene.face_up:
            # Translators: at a seat whose tiles are being shown in the rack below.
            words = shortened(tr("in hand"), room.width)
            x = room.x + (room.width - cell_len(words)) // 2
            canvas.text(x, room.y + room.height // 2, words, MUTED)
        elif racks := self.scene.racks:
            tiles = sorted(racks[seat], reverse=True)
            draw_faces(canvas, room, tiles, self.look, self.out_of_reach)
        else:
            draw_backs(canvas, room, self.scene.view.rack_sizes[seat], self.look)

    def _paint_passes(self, canvas: Canvas, room: Region, seat: int) -> None:
        if not (numbers := self.passes(seat)):
            return
        # Translators: above the numbers that a player passed on.
        canvas.write(room.x, room.y, [(tr("passed"), MUTED)], room.width)
        # Two rows of chips, or of bare digits when there are too many.
        pitch = 4 if len(numbers) <= 2 * ((room.width + 1) // 4) else 1
        across = (room.width + 1) // 4 if pitch > 1 else room.width
        for at, number in enumerate(numbers):
            x, y = room.x + at % across * pitch, room.y + 1 + at // across
            canvas.write(x, y, [number_chip(number, max(pitch - 1, 1))])
