"""The whole set laid out, to pick a rack or a drawn tile from."""

from collections.abc import Callable, Collection
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.reactive import var

from ...engine import DominoesError, Rules, Tile
from ...language import marked, tr
from .. import keys
from ..art.canvas import Canvas
from ..art.faces import BRIGHT, DULL, face_size
from ..art.look import ACCENT
from ..art.tiles import draw_tile
from ..screens.base import BaseScreen
from ..table.part import TileClicked
from ..widgets.bars import TitleBar
from ..widgets.painted import Painted

_PICKED = BRIGHT._replace(face="gold", edge="gold")


class _Tiles(Painted):
    DEFAULT_CSS = "_Tiles { height: 1fr; }"
    GROUND = "felt"
    picked: var[tuple[Tile, ...]] = var(())
    place = var(0)
    watch_picked = watch_place = Painted.redraw

    def __init__(self, rules: Rules, offered: Collection[Tile]) -> None:
        super().__init__()
        self.tiles, self._offered, self._set = rules.tiles[::-1], offered, rules.set
        self.across = 7 if rules.set == 6 else 8

    def paint(self, canvas: Canvas) -> None:
        look, rows = self.look.for_set(self._set), -(-len(self.tiles) // self.across)
        size = "medium" if canvas.width > 13 * self.across else "small"
        (width, height), pitch = face_size(size, upright=False), min(canvas.height // rows, 5)
        step = min(canvas.width // self.across, width + 4)
        for place, tile in enumerate(self.tiles):
            row, column = divmod(place, self.across)
            x = (canvas.width - step * self.across + step - width) // 2 + step * column
            y = (canvas.height - pitch * (rows - 1) - height) // 2 + pitch * row
            dress = _PICKED if tile in self.picked else BRIGHT if tile in self._offered else DULL
            dress = dress._replace(ringed=tile in self.picked)
            area = draw_tile(canvas, x, y, tile, upright=False, size=size, look=look, dress=dress)
            self.offer(area.grow((0, 1, 1, 1)), TileClicked(tile))
            if place == self.place:
                canvas.text(x - 1, y, "▶", ACCENT)


class TilesScreen(BaseScreen):
    """It closes once so many tiles are picked, and hands them to `take`, which may refuse them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *keys.NUMBERS,
        keys.reused(keys.CONFIRM, "pick", marked("pick"), marked("pick a tile, or put it back")),
        *(keys.LEFT, keys.RIGHT, keys.BACK),
        *(keys.in_the_menu(key) for key in (keys.UP, keys.DOWN)),
    ]

    def __init__(
        self,
        question: str,
        rules: Rules,
        wanted: int,
        take: Callable[[tuple[Tile, ...]], object],
        picked: tuple[Tile, ...] = (),
        offered: Collection[Tile] | None = None,
    ) -> None:
        super().__init__()
        self._title, self._tiles = TitleBar(question), _Tiles(rules, offered or rules.tiles)
        self._tiles.picked, self._wanted, self._take = picked, wanted, take
        self._typed: int | None = None
        self._show()

    def content(self) -> ComposeResult:
        yield from (self._title, self._tiles)

    def _show(self) -> None:
        told = [
            *map(str, self._tiles.picked),
            *([] if self._typed is None else [f"{self._typed}-…"]),
        ]
        self._title.note = " ".join(told) or tr("Type two numbers, or click.")

    def action_step(self, by: int) -> None:
        self._tiles.place = (self._tiles.place + by) % len(self._tiles.tiles)

    def action_row(self, by: int) -> None:
        self.action_step(by * self._tiles.across)

    def action_type(self, number: int) -> None:
        first, self._typed = self._typed, number if self._typed is None else None
        if first is not None and (tile := Tile.of(first, number)) in self._tiles.tiles:
            self._pick(tile)
        self._show()

    def action_pick(self) -> None:
        self._pick(self._tiles.tiles[self._tiles.place])

    @on(TileClicked)
    def _clicked(self, click: TileClicked) -> None:
        self._pick(click.tile)

    def _pick(self, tile: Tile) -> None:
        tiles, self._typed = self._tiles, None
        others = tuple(each for each in tiles.picked if each != tile)
        picked = others if tile in tiles.picked else (*others, tile)
        tiles.place = tiles.tiles.index(tile)
        if len(picked) < self._wanted:
            tiles.picked = picked
        elif len(picked) == self._wanted and self.is_active:
            self.app.pop_screen()
            try:
                self._take(picked)
            except DominoesError as error:
                self.app.warn(error.sentence)
        self._show()
