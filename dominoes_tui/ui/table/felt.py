"""The felt: the line of play, its open ends, and ghosts of the tile being chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.geometry import Offset, Region, Size, clamp
from textual.message import Message
from textual.reactive import var

from ...engine import End, Play, Played
from ...engine.line import Line
from ...layout import Layout, lay_out, lay_out_in_place
from ...play.scene import Scene
from ...play.seats import Place
from ...words.count import shows_count
from ...words.grammar import Note, together
from ..art.canvas import Canvas
from ..art.card import clear_spot, draw_card, draw_confetti, draw_plaque, draw_points
from ..art.faces import Dress
from ..art.lettering import first_that_fits
from ..art.line import draw_laid, draw_line, draw_marker, on_the_way
from ..art.look import ACCENT, GOLD, Ink
from ..art.names import ways_to_write
from ..art.tiles import draw_tile
from .covered import next_name
from .part import LEAD_MARK, EndClicked, FeltCrossed, FeltReleased, TablePart
from .words import cheer, worth

_ORIGIN = Offset(1, 0)  # Inside the left rail.
_SETTLING = 0.6  # Seconds for the line to slide or shrink.
_RAIL = Ink(on="rail")
_GHOST = Dress("ghost", "join", pips="on_ghost", dashed=True)
_CHOSEN = Dress("chosen", "gold", pips="on_gold", dashed=True)


class _LaidOut(NamedTuple):
    line: Line
    size: Size
    layout: Layout
    futures: dict[Play, Layout | None]
    """For each play that has been pointed at, the layout with it in."""


class Felt(TablePart):
    GROUND = "felt"
    note: var[Note | None] = var(None)
    ending: var[Sequence[str]] = var(())
    """Once the match is won, the words under the winner's name. With none, there is no name."""
    carried_to: var[Offset | None] = var(None)
    """Where the cursor's tile has been dragged."""
    # Each of these runs from 0 to 1 and rests at 1.
    landing, settling, cheering, celebrating = var(1.0), var(1.0), var(1.0), var(1.0)
    watch_note = watch_ending = watch_carried_to = TablePart.redraw
    watch_landing = watch_settling = watch_cheering = watch_celebrating = TablePart.redraw

    class NoRoom(Message):
        """The note would cover the line."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.comes_from = Place.BOTTOM
        """The side of whoever laid the last tile."""
        self._still: tuple[object, Canvas, list[Dress]] | None = None
        self._shown: _LaidOut | None = None
        self._wanted: tuple[Line, Size, bool] | None = None
        self._moved_from: Layout | None = None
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
        self._targets, tiles, ends = {}, [], []
        if shown := self._shown:
            tiles = self._paint_line(canvas, shown.line, shown.layout)
            ends = self._paint_ends(canvas, shown, tiles)
            self._paint_lead(canvas, shown.layout, tiles)
            self._paint_cheer(canvas, ends + tiles)
            if self.carried_to is not None and (tile := self.cursor.tile):
                size = shown.layout.size
                x, y = self.carried_to - Offset(size.flat[0] // 2 - 1, (size.flat[1] - 1) // 2)
                draw_tile(canvas, x, y, tile, upright=False, size=size.name, look=self.look)
        else:
            _paint_rails(canvas)
        if self.celebrating < 1:
            draw_confetti(canvas, self.celebrating)
        if self.note:
            if not draw_card(canvas, self.note, tiles, ends):
                self.post_message(self.NoRoom())
        elif self.ending and self.landing == 1 and self.scene.view.winner is not None:
            self._paint_winner(canvas, self.scene.view.winner, tiles)
        elif self.landing == self.cheering == 1 and self.screen.query("Rack"):
            self._paint_next_name(canvas, ends + tiles)

    def _lay_out(self) -> None:
        """Bring the layout up to date. If a tile that is landing has moved others, they glide."""
        line, size, digits = self.scene.view.line, self.size - (2, 0), not self.look.small_pips
        if (line, size, digits) == self._wanted:
            return
        self._wanted, before = (line, size, digits), self._shown
        layout = lay_out(line, *size, digits=digits)
        self._shown, self._moved_from = _LaidOut(line, size, layout, {}) if layout else None, None
        one_more = before and before.line.laid == line.laid[:-1] and self.landing < 1
        if layout and before and one_more and before.layout.tiles != layout.tiles[:-1]:
            self._moved_from = before.layout
            self.run_animation("settling", _SETTLING, "in_out_cubic")

    def _paint_line(self, canvas: Canvas, line: Line, layout: Layout) -> list[Region]:
        """Returns the area of each tile."""
        if self._moved_from and self.settling < 1:
            layout = on_the_way(self._moved_from, layout, self.settling)
        areas = [Region(*placed.rect).translate(_ORIGIN) for placed in layout.tiles]
        look, lit, sides = self.look, self._lit_ends(), self._sides()
        flying = bool(areas) and self.landing < 1
        # A cursor or a tile in flight leaves the line as it was, and that is most of the drawing.
        state = (layout, line, flying, lit, sides, look, self.size)
        if not self._still or self._still[0] != state:
            still = Canvas(*self.size, self.GROUND)
            _paint_rails(still)
            dresses = draw_line(
                still,
                _ORIGIN,
                line,
                layout,
                look,
                show_count=shows_count(line.rules),
                lit=lit,
                sides=sides,
                in_the_air=flying,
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

    def _sides(self) -> list[int]:
        """In a partnership, the side that laid each tile."""
        view = self.scene.view
        sides = [view.rules.side_of(event.seat) for event in view.log if isinstance(event, Played)]
        return sides if view.rules.teams and len(sides) == len(view.line.laid) else []

    def _lit_ends(self) -> set[End | None]:
        """For a child, each end that one of their tiles fits, or all to show that none does."""
        if not (self.scene.for_a_child and self.scene.choosing):
            return set()
        return {play.end for play in self.scene.view.plays} or set(End)

    def _paint_lead(self, canvas: Canvas, layout: Layout, tiles: list[Region]) -> None:
        """Partners see which tile was led, by a mark on its lower edge."""
        moving = self.settling < 1 or (self.landing < 1 and len(tiles) == 1)
        if self.scene.rules.teams and tiles and not (moving or layout.folded):
            x, y = tiles[0].x + (tiles[0].width - 2) // 2, tiles[0].bottom - 1
            canvas.text(x, y, LEAD_MARK, ACCENT)

    def _paint_winner(self, canvas: Canvas, side: int, tiles: list[Region]) -> None:
        names = [player.name for player in self.scene.sides[side]]
        ways = zip(*(ways_to_write(name, self.scene.names) for name in names), strict=True)
        height = 8 if canvas.height > 20 else 4
        rows = first_that_fits(
            tuple(map(together, ways)), canvas.width - 6, height, self.look.ascii
        )
        draw_plaque(canvas, rows, Ink(f"side{side}"), tiles, self.ending)

    def _paint_cheer(self, canvas: Canvas, taken: list[Region]) -> None:
        """Points float away. A bonus is called out until the next move."""
        words, lasting = cheer(self.scene.view.log, self.scene.rules)
        if words and (lasting or self.cheering < 1):
            draw_points(canvas, taken, words, min(self.cheering, 0.99))

    def _paint_next_name(self, canvas: Canvas, taken: list[Region]) -> None:
        """Only letters too tall for the rack, such as Chinese ones, are laid on the felt."""
        rack = self.screen.query_one("Rack").size
        if not next_name(self.scene, rack.width - 2, rack.height - 1, self.look)[0]:
            draw_plaque(canvas, *next_name(self.scene, canvas.width // 2, 8, self.look), taken)

    def _paint_ends(self, canvas: Canvas, shown: _LaidOut, tiles: list[Region]) -> list[Region]:
        """The markers, the ghosts and their labels. Returns the areas that they take."""
        view = self.scene.view
        for end, marker in shown.layout.markers.items():
            self._targets[end] = [Region(*marker).translate(_ORIGIN)]
        if self._moved_from and self.settling < 1:
            return []
        plays, chosen = self.cursor.plays(view), self.cursor.play(view)
        futures = {play.end: self._future(shown, play) for play in plays}
        taken = self._paint_markers(canvas, futures) if view.turn is not None else []
        labels = []
        for play in sorted(plays, key=lambda play: play == chosen):
            if future := futures[play.end]:
                laid, placed = shown.line.after(play).laid[-1], future.tiles[-1]
                dress = _CHOSEN if play == chosen else _GHOST
                area = draw_laid(canvas, _ORIGIN, laid, placed, future, self.look, dress)
                beyond = Region(*future.markers[play.end or End.RIGHT]).translate(_ORIGIN)
            elif play.end:
                area = beyond = self._targets[play.end][0]
            else:
                continue
            if play.end:
                self._targets[play.end].append(area)
            labels.append((play, area, beyond))
            taken.append(area.grow((0, 1, 1, 0)) if future else area)
            self.offer(area.grow((0, 1, 0, 1)), EndClicked(play.end))
        for play, area, beyond in reversed(labels):
            words = f" {worth(view, play)} " if self.preview else " "
            pointed = play == chosen and len(plays) > 1
            pointed &= self.cursor.asking or not self.scene.for_a_child
            if self.preview or pointed:
                spot = clear_spot(canvas, len(words) + 2 * pointed, beyond, area, tiles + taken)
                ink = GOLD if play == chosen else Ink("on_felt", "marker", bold=True)
                words = _pointing(words, spot, area) if pointed else words
                self.button(canvas, spot.x, spot.y, [(words, ink)], EndClicked(play.end))
                taken.append(spot)
        for end, areas in self._targets.items():
            self.offer(areas[0], EndClicked(end))
        return taken

    def _paint_markers(
        self, canvas: Canvas, futures: dict[End | None, Layout | None]
    ) -> list[Region]:
        """At each open end that has no ghost. One that the tile fits all the same is lit."""
        line, taken = self.scene.view.line, []
        for end, number, place in () if self.scene.for_a_child else line.ends:
            in_the_air = self.landing < 1 and place == len(line.laid) - 1
            if not (futures.get(end) or in_the_air):
                taken.append(self._targets[end][0])
                draw_marker(canvas, taken[-1], number, self.look, lit=end in futures)
        return taken

    def _future(self, shown: _LaidOut, play: Play) -> Layout | None:
        """The layout with this play in it, if it moves no other tile."""
        if play not in shown.futures:
            shown.futures[play] = lay_out_in_place(
                shown.line.after(play), *shown.size, digits=not self.look.small_pips
            )
        return shown.futures[play]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(FeltCrossed(event.offset))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        event.stop()
        self.post_message(FeltReleased(event.offset))


def _pointing(words: str, label: Region, ghost: Region) -> str:
    """The words of a label, with an arrow to its ghost."""
    if label.y not in ghost.line_range:
        return (" ▼" if label.y < ghost.y else " ▲") + words
    return words + "▶ " if label.x < ghost.x else " ◀" + words


def _paint_rails(canvas: Canvas) -> None:
    for row in canvas.inks:
        row[0] = row[-1] = _RAIL
