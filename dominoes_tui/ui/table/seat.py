"""One side of a large table of three or four, and the player who sits there."""

from textual.geometry import Region

from ...language import tr
from ...play.scene import Scene
from ...play.seats import Place, places
from ...words.grammar import level_name
from ..art.canvas import Canvas, Span, padded
from ..art.faces import number_chip
from ..art.look import MUTED, PLAIN, Ink
from ..art.names import short_name
from ..art.racks import draw_backs, draw_faces
from .part import TablePart
from .plates import name_ink, score_chip, tiles_left
from .words import pips_left

_TOP_MARGIN, _TOP_PLATE = 11, 23


class SeatPanel(TablePart):
    GROUND = "rail"

    def __init__(self, scene: Scene, place: Place) -> None:
        super().__init__(scene)
        self._place = place
        self.add_class(f"-{place.name.lower()}")

    def paint(self, canvas: Canvas) -> None:
        if self._place not in (sitting := places(self.scene)):
            return
        seat, area = sitting.index(self._place), Region(0, 0, canvas.width, canvas.height)
        if self._place is Place.TOP:
            self._paint_along(canvas, area.shrink((0, _TOP_MARGIN, 0, _TOP_MARGIN)), seat)
        else:
            self._paint_down(canvas, area, seat)

    def _paint_along(self, canvas: Canvas, area: Region, seat: int) -> None:
        self._paint_ground(canvas, area, seat)
        name, score, level, held = self._plate(seat, _TOP_PLATE)
        partner = tr("partner") if self.scene.rules.teams else "", MUTED
        canvas.write(area.x, 0, [name])
        canvas.write(area.x + 1, 1, [score, (" ", PLAIN), held])
        canvas.write(area.x + 1, 2, [partner, (" " * bool(partner[0]), PLAIN), level])
        self._paint_tiles(canvas, area.shrink((0, 16, 0, _TOP_PLATE + 1)), seat)
        self._paint_passes(canvas, Region(area.right - 15, 0, 14, 3), seat)

    def _paint_down(self, canvas: Canvas, area: Region, seat: int) -> None:
        self._paint_ground(canvas, area, seat)
        name, *facts = self._plate(seat, area.width)
        canvas.write(0, 0, [name])
        for y, fact in enumerate((fact for fact in facts if fact[0]), 1):
            canvas.write(1, y, [fact], area.width - 1)
        self._paint_tiles(canvas, area.shrink((5, 0, 4, 0)), seat)
        self._paint_passes(canvas, Region(1, area.bottom - 3, area.width - 2, 3), seat)

    def _paint_ground(self, canvas: Canvas, area: Region, seat: int) -> None:
        canvas.fill(area, Ink(on="seat"))
        if seat == self.scene.to_act and not self.look.outlined:
            canvas.fill(Region(area.x, 0, 1, area.height), Ink("gold"), "▌")
            canvas.fill(Region(area.right - 1, 0, 1, area.height), Ink("gold"), "▐")

    def _plate(self, seat: int, width: int) -> tuple[Span, Span, Span, Span]:
        """The name, the score, the level, and the tiles or the pips that are left."""
        scene, level = self.scene, self.scene.players[seat].bot
        name = "▶" if seat == scene.to_act else " "
        name += short_name(scene.names[seat], width - 1, scene.names)
        pips = pips_left(scene, seat)
        return (
            (padded(name, width), name_ink(scene, seat)),
            score_chip(scene, seat, self.look),
            (level_name(level) if level else "", MUTED),
            (pips, PLAIN) if pips else tiles_left(scene, seat, self.look, PLAIN),
        )

    def _paint_tiles(self, canvas: Canvas, room: Region, seat: int) -> None:
        if racks := self.scene.racks:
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
