"""The felt: the line of play, its open ends, and ghosts of the tile being chosen."""

from typing import NamedTuple

from textual import events, work
from textual.geometry import Offset, Region, Size, clamp
from textual.reactive import var

from ...engine import End, Play
from ...engine.line import Line
from ...layout import Layout, lay_out, lay_out_quickly
from ...play.scene import Scene
from ...play.seats import Place
from ...words.bonuses import cheer
from ...words.count import shows_count, worth
from ...words.grammar import Note
from ..art.canvas import Canvas
from ..art.card import draw_card, draw_plaque
from ..art.cheers import draw_confetti, draw_points
from ..art.faces import Dress
from ..art.line import draw_laid, draw_line, draw_marker
from ..art.look import GOLD, Ink
from ..art.tiles import draw_tile
from ..background import BackgroundJob
from .covered import next_name
from .part import EndClicked, FeltCrossed, FeltReleased, TablePart

_ORIGIN = Offset(1, 0)  # Inside the left rail.
_KEEP_CLEAR = 20  # A card would sooner hide this many cells of tiles than one of an end or ghost.
_RAIL = Ink(on="rail")
_GHOST = Dress("ghost", "on_felt", pips="on_ghost", dashed=True)
_CHOSEN = Dress("chosen", "gold", pips="on_gold", dashed=True)


class _LaidOut(NamedTuple):
    line: Line
    size: Size
    layout: Layout


class Felt(TablePart):
    GROUND = "felt"
    note: var[Note | None] = var(None)
    carried_to: var[Offset | None] = var(None)
    """Where the cursor's tile has been dragged."""
    # Each of these runs from 0 to 1 and rests at 1.
    landing, cheering, celebrating = var(1.0), var(1.0), var(1.0)
    watch_note = watch_carried_to = TablePart.redraw
    watch_landing = watch_cheering = watch_celebrating = TablePart.redraw

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.comes_from = Place.BOTTOM
        """The side of whoever laid the last tile."""
        self._still: tuple[object, Canvas, list[Dress]] | None = None
        self._shown: _LaidOut | None = None
        self._wanted: tuple[Line, Size] | None = None
        self._targets: dict[End, list[Region]] = {}

    def ends_in_screen_order(self) -> list[End]:
        self.catch_up()
        places = {end: areas[0].offset for end, areas in self._targets.items()}
        return sorted(End, key=lambda end: places.get(end, Offset()))

    def distance(self, end: End | None, at: Offset) -> int:
        """From a point to an end's marker or ghost, in columns; a row counts as two."""
        areas = self._targets.get(end, []) if end else []
        gaps = (
            abs(clamp(at.x, a.x, a.right - 1) - at.x)
            + 2 * abs(clamp(at.y, a.y, a.bottom - 1) - at.y)
            for a in areas
        )
        return min(gaps, default=1000)

    def paint(self, canvas: Canvas) -> None:
        self._lay_out()
        self._targets, taken = {}, []
        if shown := self._shown:
            taken = self._paint_line(canvas, shown.line, shown.layout)
            if shown.line == self.scene.view.line:
                taken = self._paint_ends(canvas, shown) + taken
                self._paint_cheer(canvas, taken)
            if self.carried_to is not None and (tile := self.cursor.tile):
                size = shown.layout.size
                x, y = self.carried_to - Offset(size.flat[0] // 2 - 1, (size.flat[1] - 1) // 2)
                draw_tile(canvas, x, y, tile, upright=False, size=size.name, look=self.look)
        else:
            _paint_rails(canvas)
        if self.celebrating < 1:
            draw_confetti(canvas, self.celebrating)
        if self.note:
            draw_card(canvas, self.note, taken)
        elif self.landing == self.cheering == 1:
            self._paint_next_name(canvas, taken)

    def _lay_out(self) -> None:
        """Bring the layout up to date, keeping the last one in view during a slow repair."""
        line, size = wanted = self.scene.view.line, Size(self.size.width - 2, self.size.height)
        if wanted == self._wanted:
            return
        self._wanted = wanted
        self.workers.cancel_node(self)
        if layout := lay_out_quickly(line, *size):
            self._shown = _LaidOut(line, size, layout)
        else:
            self._repair(line, size)

    @work(exclusive=True, description="repair")
    async def _repair(self, line: Line, size: Size) -> None:
        if layout := await BackgroundJob(lay_out, line, size.width, size.height):
            self._shown = _LaidOut(line, size, layout)
            self.redraw()

    def _paint_line(self, canvas: Canvas, line: Line, layout: Layout) -> list[Region]:
        areas = [Region(*placed.rect).translate(_ORIGIN) for placed in layout.tiles]
        look, current = self.look, line == self.scene.view.line
        flying = bool(areas) and self.landing < 1 and current
        # A cursor or a tile in flight leaves the line as it was, and that is most of the drawing.
        lit = self._lit_ends() if current else set()
        state = (layout, line, flying, lit, look, self.size)
        if not self._still or self._still[0] != state:
            still, count = Canvas(*self.size, self.GROUND), shows_count(line.rules)
            _paint_rails(still)
            dresses = draw_line(
                still, _ORIGIN, line, layout, look, show_count=count, lit=lit, in_the_air=flying
            )
            self._still = state, still, dresses
        _, still, dresses = self._still
        canvas.paste(0, 0, still)
        if flying:
            across, down = self.comes_from.value
            side = Offset((1 + across) * canvas.width // 2, (1 + down) * canvas.height // 2)
            origin = _ORIGIN + (side - areas[-1].offset) * (1 - self.landing)
            draw_laid(canvas, origin, line.laid[-1], layout.tiles[-1], layout, look, dresses[-1])
        return areas

    def _lit_ends(self) -> set[End | None]:
        """For a child, every end that one of their tiles fits."""
        return {play.end for play in self.scene.view.plays if self.scene.for_a_child}

    def _paint_cheer(self, canvas: Canvas, taken: list[Region]) -> None:
        """Points float away. A bonus is called out until the next move."""
        words, lasting = cheer(self.scene.view.log)
        if words and (lasting or self.cheering < 1):
            draw_points(canvas, taken, words, min(self.cheering, 0.99))

    def _paint_next_name(self, canvas: Canvas, taken: list[Region]) -> None:
        """Only letters too tall for the rack, such as Chinese ones, are laid on the felt."""
        rack = self.screen.query_one("Rack").size
        if not next_name(self.scene, rack.width - 2, rack.height - 1, self.look)[0]:
            draw_plaque(canvas, *next_name(self.scene, canvas.width // 2, 8, self.look), taken)

    def _paint_ends(self, canvas: Canvas, shown: _LaidOut) -> list[Region]:
        """The markers and the ghosts. Returns the areas that a card should keep clear."""
        view, line = self.scene.view, shown.line
        for end, marker in shown.layout.markers.items():
            self._targets[end] = [Region(*marker).translate(_ORIGIN)]
        plays, chosen = self.cursor.plays(view), self.cursor.play(view)
        futures = {play.end: self._future(shown, play) for play in plays}
        if view.turn is not None:
            for end, number, place in line.ends:
                in_the_air = self.landing < 1 and place == len(line.laid) - 1
                if not (futures.get(end) or in_the_air):
                    lit = end in futures or end in self._lit_ends()
                    needs = None if self.scene.for_a_child else number
                    draw_marker(canvas, self._targets[end][0], needs, self.look, lit=lit)
        labels, taken = [], []
        for play in sorted(plays, key=lambda play: play == chosen):
            if future := futures[play.end]:
                laid, placed = line.after(play).laid[-1], future.tiles[-1]
                dress = _CHOSEN if play == chosen else _GHOST
                area = draw_laid(canvas, _ORIGIN, laid, placed, future, self.look, dress)
                beyond = Region(*future.markers[play.end or End.RIGHT]).translate(_ORIGIN)
            elif play.end:
                area = self._targets[play.end][0]
                beyond = area.translate((0, -1 if area.y else area.height))
            else:
                continue
            if play.end:
                self._targets[play.end].append(area)
            labels.append((play, beyond, _arrow(beyond, area) if len(plays) > 1 else ""))
            taken += [area, beyond]
            self.offer(area.grow((0, 1, 0, 1)), EndClicked(play.end))
        for play, beyond, arrow in labels:
            self._paint_label(canvas, play, beyond, arrow, chosen=play == chosen)
        for end, areas in self._targets.items():
            self.offer(areas[0], EndClicked(end))
            taken.append(areas[0])
        return taken * _KEEP_CLEAR

    def _future(self, shown: _LaidOut, play: Play) -> Layout | None:
        """The layout with this play in it, if that is quick to find and moves no other tile."""
        future = lay_out_quickly(shown.line.after(play), *shown.size)
        return future if future and future.tiles[:-1] == shown.layout.tiles else None

    def _paint_label(
        self, canvas: Canvas, play: Play, area: Region, arrow: str, *, chosen: bool
    ) -> None:
        words = f" {worth(self.scene.view, play)} " if self.preview else ""
        if chosen:
            words = words + arrow if arrow == "▶" else arrow + words
        x = area.x + (area.width - len(words) + 1) // 2
        if len(words) > area.width:  # Grow away from the tiles.
            crowded = canvas.char_at(area.right, area.y) != " " or (
                area.right < canvas.width and canvas.inks[area.y][area.right].on != "felt"
            )
            x = area.right - len(words) if crowded else area.x
        x, y = clamp(x, 0, canvas.width - len(words)), area.y + (area.height - 1) // 2
        ink = GOLD if chosen else Ink("on_felt", "marker", bold=True)
        self.button(canvas, x, y, [(words, ink)], EndClicked(play.end))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(FeltCrossed(event.offset))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        event.stop()
        self.post_message(FeltReleased(event.offset))


def _arrow(label: Region, ghost: Region) -> str:
    if label.right <= ghost.x or label.x >= ghost.right:
        return "▶" if label.x < ghost.x else "◀"
    return "▼" if label.y < ghost.y else "▲"


def _paint_rails(canvas: Canvas) -> None:
    for row in canvas.inks:
        row[0] = row[-1] = _RAIL
