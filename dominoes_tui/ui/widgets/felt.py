"""The felt: the line of play, its open ends, and ghosts of the tile being chosen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.geometry import Offset, Region, Size, clamp
from textual.reactive import reactive

from ...engine import End, Play, Tile, View
from ...engine.line import Line
from ...layout import Layout, lay_out, lay_out_quickly
from ..art.canvas import Canvas
from ..art.card import Card, draw_card
from ..art.cheers import draw_confetti, draw_points
from ..art.faces import Dress
from ..art.line import draw_laid, draw_line, draw_marker
from ..art.look import GOLD, Ink
from ..art.plain_line import draw_plain_line
from ..art.tiles import draw_tile
from ..text.words import shows_count
from ..thinking import think
from .at_table import AtTable

_ORIGIN = Offset(1, 0)  # Inside the left rail.
_KEEP_CLEAR = 20  # A card would sooner hide this many cells of tiles than one of an end or ghost.
_RAIL = Ink(on="rail")
_GHOST = Dress("ghost", "on_felt", pips="on_ghost", dashed=True)
_CHOSEN = Dress("chosen", "gold", pips="on_gold", dashed=True)


class Ghost(NamedTuple):
    """A tile shown where it would go."""

    play: Play
    chosen: bool
    label: str = ""


class _Laid(NamedTuple):
    """A line and its layout at one size. With no layout, nothing fitted."""

    line: Line
    size: Size
    layout: Layout | None


class Felt(AtTable):
    GROUND = "felt"
    ghosts: reactive[tuple[Ghost, ...]] = reactive(())
    card: reactive[Card | None] = reactive(None)
    carried: reactive[tuple[Tile, Offset] | None] = reactive(None)
    scored: reactive[tuple[Line, int] | None] = reactive(None)
    """The latest points, and the line whose last tile made them."""
    # Each of these runs from 0 to 1 and rests at 1.
    landing = reactive(1.0)
    cheering = reactive(1.0)
    celebrating = reactive(1.0)

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(view, names)
        self._shown: _Laid | None = None
        self._wanted: tuple[Line, Size] | None = None
        self._targets: dict[End, list[Region]] = {}

    def ends_in_screen_order(self) -> list[End]:
        self._repaint()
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
        for row in canvas.inks:
            row[0] = row[-1] = _RAIL
        self._lay_out()
        self._targets = {}
        shown, taken = self._shown, []
        if shown and shown.layout:
            taken = self._paint_line(canvas, shown.line, shown.layout)
        elif shown:
            for end, area in draw_plain_line(canvas, shown.line).items():
                self._targets[end] = [area]
        if shown and shown.line == self.view.line:
            taken += self._paint_ends(canvas, shown)
        if self.carried:
            tile, (x, y) = self.carried
            draw_tile(canvas, x - 3, y, tile, upright=False, size="small", look=self.look)
        if self.celebrating < 1:
            draw_confetti(canvas, self.celebrating)
        if self.card:
            draw_card(canvas, self.card, taken)

    def _lay_out(self) -> None:
        """Bring the layout up to date, keeping the last one in view during a slow repair."""
        line, size = wanted = self.view.line, Size(self.size.width - 2, self.size.height)
        if wanted == self._wanted or self.app.too_small:
            return
        self._wanted = wanted
        self.workers.cancel_node(self)
        if layout := lay_out_quickly(line, *size):
            self._shown = _Laid(line, size, layout)
        else:
            self.run_worker(partial(self._repair, line, size))  # type: ignore[arg-type]

    async def _repair(self, line: Line, size: Size) -> None:
        self._shown = _Laid(line, size, await think(lambda stop: lay_out(line, *size, stop)))
        self.refresh()

    def _paint_line(self, canvas: Canvas, line: Line, layout: Layout) -> list[Region]:
        areas = [Region(*placed.rect).translate(_ORIGIN) for placed in layout.tiles]
        lift = Offset()
        if areas and self.landing < 1 and line == self.view.line:
            # The tile comes in from the rack's side of the table.
            way = Offset(canvas.width // 2, canvas.height) - areas[-1].offset
            lift = way * ((1 - self.landing) * 0.6)
        count = shows_count(line.rules)
        draw_line(canvas, _ORIGIN, line, layout, self.look, show_count=count, lift=lift)
        if self.cheering < 1 and self.scored and self.scored[0] == line:
            draw_points(canvas, areas, self.scored[1], self.cheering)
        return areas

    def _paint_ends(self, canvas: Canvas, shown: _Laid) -> list[Region]:
        line, layout = shown.line, shown.layout
        if layout:
            for end, marker in layout.markers.items():
                self._targets[end] = [Region(*marker).translate(_ORIGIN)]
        ghosts = {ghost.play.end: ghost for ghost in self.ghosts}
        futures = {end: self._future(shown, ghost.play) for end, ghost in ghosts.items()}
        if self.view.turn is not None:
            for end, number, place in line.ends:
                in_the_air = self.landing < 1 and place == len(line.laid) - 1
                if not (futures.get(end) or in_the_air):
                    draw_marker(canvas, self._targets[end][0], number, self.look, lit=end in ghosts)
        labels, taken = [], []
        for ghost in sorted(self.ghosts, key=lambda ghost: ghost.chosen):
            at, future = ghost.play.end, futures[ghost.play.end]
            if future:
                laid, placed = line.after(ghost.play).laid[-1], future.tiles[-1]
                dress = _CHOSEN if ghost.chosen else _GHOST
                area = draw_laid(canvas, _ORIGIN, laid, placed, future, self.look, dress)
                beyond = Region(*future.markers[at or End.RIGHT]).translate(_ORIGIN)
            elif at:
                area = self._targets[at][0]
                beyond = area.translate((0, -1 if area.y else area.height))
            else:
                continue
            if at:
                self._targets[at].append(area)
            labels.append((ghost, beyond))
            taken += [area, beyond] * _KEEP_CLEAR
            canvas.zones.append((area.grow((0, 1, 0, 1)), f"lay_on('{at or ''}')"))
        for ghost, beyond in labels:
            self._paint_label(canvas, ghost, beyond)
        for end, areas in self._targets.items():
            canvas.zones.append((areas[0], f"lay_on('{end}')"))
            taken += areas[:1] * _KEEP_CLEAR
        return taken

    def _future(self, shown: _Laid, play: Play) -> Layout | None:
        """The layout with this play in it, if that is quick to find and moves no other tile."""
        if shown.layout is None:
            return None
        future = lay_out_quickly(shown.line.after(play), *shown.size)
        return future if future and future.tiles[:-1] == shown.layout.tiles else None

    def _paint_label(self, canvas: Canvas, ghost: Ghost, area: Region) -> None:
        pointer = "▶" * (ghost.chosen and len(self.ghosts) > 1)
        words = f"{pointer} {ghost.label} " if ghost.label else pointer
        x = area.x + (area.width - len(words) + 1) // 2
        if len(words) > area.width:  # Grow away from the tiles.
            crowded = canvas.char_at(area.right, area.y) != " " or (
                area.right < canvas.width and canvas.inks[area.y][area.right].on != "felt"
            )
            x = area.right - len(words) if crowded else area.x
        x, y = clamp(x, 0, canvas.width - len(words)), area.y + (area.height - 1) // 2
        canvas.text(x, y, words, GOLD if ghost.chosen else Ink("on_felt", "marker", bold=True))
        canvas.zones.append((Region(x, y, len(words), 1), f"lay_on('{ghost.play.end or ''}')"))

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        await self.act(f"move_over({event.x}, {event.y})")

    async def on_mouse_up(self, event: events.MouseUp) -> None:
        event.stop()
        await self.act(f"drop({event.x}, {event.y})")
