"""The corner beside the rack: the boneyard, and what the rest of the table has no room for."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from ...engine import Action
from ...language import tr, trc
from ...words.results import hand_and_target
from ...words.ways import title
from .. import keys
from ..art.canvas import Canvas, Spans, padded, short_name, shortened, width_of
from ..art.faces import number_chip
from ..art.look import ACCENT, BOLD, BUTTON, GOLD, MUTED, Ink
from ..widgets.bars import KeyClicked
from .part import BoneyardClicked, TablePart
from .scoreboard import score_chip

_UNSEEN_ROWS = 6


class _Need(IntEnum):
    """When rows are short, the later kinds give way."""

    SCORE = auto()
    BUTTON = auto()
    BONEYARD = auto()
    TITLE = auto()
    ORNAMENT = auto()


class _Row(NamedTuple):
    need: _Need
    spans: Spans
    draws: bool = False
    """Whether a click on it draws a tile, or passes."""


class Corner(TablePart):
    def paint(self, canvas: Canvas) -> None:
        top = max(0, (canvas.height - 4) // 2)
        if self.seated and self.tracking:
            self._paint_unseen(canvas)
            top = _UNSEEN_ROWS
        rows = [*self._scores(canvas.width - 1), *self._title(canvas.width - 1), *self._boneyard()]
        top = min(top, max(canvas.height - len(rows), 0))
        kept = sorted(rows, key=lambda row: row.need)[: canvas.height - top]
        for y, row in enumerate((row for row in rows if row in kept), top):
            canvas.centre(y, row.spans)
            if row.draws and self.scene.choosing:
                self.offer(Region(0, y, canvas.width, 1), BoneyardClicked())

    def _scores(self, width: int) -> Iterator[_Row]:
        """The top rail has them, unless three or four players sit on it."""
        scene = self.scene
        if scene.rules.seats == 2 or self.seated:
            return
        for side in range(scene.rules.sides):
            chip = score_chip(self, side, len(str(max(scene.view.scores))))
            room = width - width_of([chip]) - 1
            names = [scene.names[seat] for seat in scene.rules.seats_of(side)]
            together = next(
                words
                for most in range(room, -1, -1)
                for between in (" & ", "/")
                if cell_len(words := between.join(short_name(name, most) for name in names)) <= room
            )
            yield _Row(_Need.SCORE, [(f"{padded(together, room)} ", Ink(f"side{side}")), chip])

    def _title(self, width: int) -> Iterator[_Row]:
        """A low terminal has no title bar."""
        scene, game = self.scene, title(self.scene.rules)
        if scene.for_a_child or not self.screen.has_class("-low"):
            return
        so_far, short = (
            hand_and_target(scene),
            tr("{game} to {target}", game=game, target=scene.rules.target),
        )
        if so_far and scene.rules.seats > 2 and cell_len(short) <= width:
            yield _Row(_Need.TITLE, [(short, MUTED)])
            return
        yield _Row(_Need.TITLE, [(game, ACCENT)])
        if so_far:
            yield _Row(_Need.TITLE, [(shortened(so_far, width), MUTED)])

    def _boneyard(self) -> Iterator[_Row]:
        scene, view = self.scene, self.scene.view
        size = view.boneyard_size
        label = tr("Boneyard") if scene.for_a_child else tr("Boneyard {tiles}", tiles=size)
        if scene.rules.drawing != "never":
            yield _Row(_Need.BONEYARD, [(label, BOLD)], draws=True)
            yield _Row(_Need.ORNAMENT, [("▮" * min(size, 15), Ink("boneyard"))], draws=True)
        elif size:
            yield _Row(_Need.ORNAMENT, [(label, MUTED)], draws=True)
        if scene.choosing and Action.DRAW in view.legal:
            key = f"{self.app.get_key_display(keys.DRAW)} ", ACCENT
            draw = f" {tr(keys.DRAW.description)} ", BUTTON if view.plays else GOLD
            yield _Row(_Need.BUTTON, [key, draw], draws=True)
        elif scene.choosing and Action.PASS in view.legal:
            yield _Row(_Need.BUTTON, [("  " + trc("button", "Pass") + "  ", GOLD)], draws=True)

    def _paint_unseen(self, canvas: Canvas) -> None:
        """How many tiles bear each number, in one row for seven numbers and two for ten."""
        view, unseen = self.scene.view, self.scene.view.unseen
        heading = tr("Not yet laid") if view.seat is None else tr("Unseen by you")
        canvas.centre(0, [(heading.upper(), MUTED)])
        rows, pitch = (1, 3) if 3 * len(view.rules.numbers) < canvas.width else (2, 4)
        across = -(-len(view.rules.numbers) // rows)
        for number in view.rules.numbers:
            row, column = divmod(number, across)
            x, y = (canvas.width - pitch * across + 1) // 2 + pitch * column, 3 - rows + 2 * row
            tiles = sum(number in tile for tile in unseen)
            canvas.write(x, y, [number_chip(number, 3)])
            canvas.text(x, y + 1, f"×{tiles}", BOLD if tiles else MUTED)
        self.offer(Region(0, 0, canvas.width, _UNSEEN_ROWS - 1), KeyClicked(keys.TRACKER))
