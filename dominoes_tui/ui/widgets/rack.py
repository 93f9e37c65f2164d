"""The space below the table: a rack, the hand-over, or every rack once the hand is over."""

from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Region
from textual.reactive import reactive

from ...engine import Tile
from ..art.canvas import Canvas, Span, padded, shortened, width_of
from ..art.faces import HALF, Dress, chip
from ..art.look import ACCENT, BOLD, GOLD, MUTED, PLAIN, Ink
from ..art.tiles import draw_back, draw_tile
from ..art.writer import Writer
from ..text.words import turns, turns_since
from .at_table import AtTable
from .bars import Key

_SELECTED = Dress(edge="gold")
_DULL = Dress("dull", "dull_edge", pips="faded")


class Prompt(NamedTuple):
    """What the table is waiting for while no rack is shown."""

    words: str
    seat: int | None = None
    buttons: tuple[Key, ...] = ()


class TurnedUp(NamedTuple):
    racks: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]


def rack_order(tiles: tuple[Tile, ...]) -> list[Tile]:
    return sorted(tiles, reverse=True)


class Rack(AtTable):
    selected: reactive[Tile | None] = reactive(None)
    prompt: reactive[Prompt | None] = reactive(None)
    turned_up: reactive[TurnedUp | None] = reactive(None)
    drawn: reactive[tuple[Tile, ...]] = reactive(())
    arrival = reactive(1.0)
    """How far the tiles just drawn have risen into the rack."""

    def paint(self, canvas: Canvas) -> None:
        if self.turned_up:
            self._paint_turned_up(canvas, self.turned_up)
        elif self.prompt:
            self._paint_prompt(canvas, self.prompt)
        else:
            self._paint_rack(canvas)

    def _places(self) -> tuple[str, dict[Tile, Region]]:
        """The largest size at which the whole rack fits, and each tile's place at it."""
        tiles, (width, height) = rack_order(self.view.rack), self.size
        outlined = self.look.outlined
        sizes = [("large", 9), ("medium", 5 + outlined), ("small", 0), ("slim", 0)]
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
        playable = {play.tile for play in self.view.plays}
        size, places = self._places()
        for tile, area in places.items():
            dress = _SELECTED if tile == self.selected else Dress()
            if self.view.legal and tile not in playable:
                dress = _DULL._replace(edge="gold") if tile == self.selected else _DULL
            sunk = round((1 - self.arrival) * (area.height - 1)) if tile in self.drawn else 0
            x, y = area.x, area.y + sunk
            draw_tile(canvas, x, y, tile, upright=True, size=size, look=self.look, dress=dress)
            canvas.zones.append((area.grow((0, 1, 0, 0)), f"pick({tile.high}, {tile.low})"))
        for tile, area in places.items():
            if tile == self.selected:
                canvas.text(area.x + area.width // 2, 0, "▼", ACCENT)
            elif tile in playable:
                canvas.text(area.x + area.width // 2, 0, "•", Ink("accent"))

    def _paint_prompt(self, canvas: Canvas, prompt: Prompt) -> None:
        view = self.view
        buttons: list[tuple[list[Span], str]] = [
            ([(f" {key.label} ", GOLD), (f" {key.key}", MUTED)], key.action)
            for key in prompt.buttons
        ]
        room = canvas.width - 2 - sum(width_of(spans) + 2 for spans, _ in buttons)
        words = shortened(prompt.words, room)
        # The buttons keep to the row above the tiles, where no click on a tile can land.
        y = int(canvas.height > 6)
        x = canvas.text(1 + (room - cell_len(words)) // 2, 0, words, ACCENT)
        for spans, action in buttons:
            x = canvas.button(x + 2, 0, spans, action)
        told = turns(view.log, self.names)[y + 1 - canvas.height :]
        news = len(turns_since(prompt.seat, view.log, self.names)) or 1
        lines = [turn.words for turn in told] or [f"Hand {view.hand} is dealt."]
        longest = max(36, *map(cell_len, lines))
        held = 0 if prompt.seat is None else view.rack_sizes[prompt.seat]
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
            canvas.write(x + backs * pitch + 2 * bool(backs), 1 + y + row, [(line, ink)])

    def _paint_turned_up(self, canvas: Canvas, turned_up: TurnedUp) -> None:
        """A line each with gaps between, a line each, or one run of words: the first that fits."""
        spaced, close, run_on = pages = [Writer(canvas.width, self.look, 1) for _ in range(3)]
        width = min(max(8, *map(cell_len, self.names)), 10)
        piles = [*map(rack_order, turned_up.racks), turned_up.boneyard]
        words: list[list[Span]] = []
        for name, tiles in zip([*self.names, "Boneyard"], piles, strict=True):
            pieces = [[(str(tile), PLAIN)] for tile in tiles]
            words += [[(f"{shortened(name, width)}:", BOLD)], *pieces]
            if len(tiles) * 6 + width < close.width:
                pieces = [chip(tile, self.look) for tile in tiles] or [[("no tiles", MUTED)]]
            spaced.rows(bool(spaced.canvas.height))
            for page in (spaced, close):
                page.flow([(padded(name, width) + " ", BOLD)], pieces)
        run_on.flow([], words)
        fitting = (page for page in pages if page.canvas.height <= canvas.height)
        canvas.paste(0, 0, next(fitting, run_on).canvas)

    def _tile_under(self, event: events.MouseEvent) -> Tile | None:
        if self.prompt or self.turned_up:
            return None
        places = self._places()[1].items()
        return next((tile for tile, area in places if area.contains(event.x, event.y)), None)

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button and (tile := self._tile_under(event)) and tile != self.selected:
            await self.act(f"hover({tile.high}, {tile.low})")

    async def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1 and (tile := self._tile_under(event)):
            await self.act(f"grab({tile.high}, {tile.low})")

    async def on_mouse_up(self, event: events.MouseUp) -> None:
        event.stop()
        await self.act("put_down")
