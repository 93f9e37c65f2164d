"""The corner beside the rack: the boneyard, the game and, once a hand is over, its sum."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from ...engine import Action, HandEnded
from ...language import tr, trc, trn
from ...words.results import hand_and_target
from ...words.ways import title
from .. import keys
from ..art.canvas import Canvas, Spans
from ..art.faces import number_chip
from ..art.look import ACCENT, BOLD, BUTTON, GOLD, MUTED, PLAIN, Ink
from ..art.names import short_name
from ..widgets.bars import KeyClicked
from .part import LEAD_MARK, BoneyardClicked, TablePart
from .words import lead_words, sum_terms

_UNSEEN_ROWS = 6


class _Rank(IntEnum):
    """When rows are short, the later kinds give way."""

    BUTTON = auto()
    FACT = auto()
    TITLE = auto()
    ORNAMENT = auto()


class _Row(NamedTuple):
    rank: _Rank
    spans: Spans
    draws: bool = False
    """Whether a click on it draws a tile, or passes."""


class Corner(TablePart):
    def paint(self, canvas: Canvas) -> None:
        scene, top = self.scene, max(0, (canvas.height - 4) // 2)
        if scene.face_up and scene.result and scene.result.parts and not scene.for_a_child:
            self._paint_sum(canvas, scene.result)
            return
        if self.seated and self.tracking and not scene.shared:
            self._paint_unseen(canvas)
            top = _UNSEEN_ROWS
        rows = [*self._title(), *self._lead(canvas.width - 1), *self._boneyard()]
        top = min(top, max(canvas.height - len(rows), 0))
        kept = sorted(rows, key=lambda row: row.rank)[: canvas.height - top]
        for y, row in enumerate((row for row in rows if row in kept), top):
            canvas.centre(y, row.spans)
            if row.draws and self.scene.choosing:
                self.offer(Region(0, y, canvas.width, 1), BoneyardClicked())

    def _title(self) -> Iterator[_Row]:
        """A low terminal has no title bar."""
        if self.screen.has_class("-low") and not self.scene.for_a_child:
            yield _Row(_Rank.TITLE, [(title(self.scene.rules), ACCENT)])
            if so_far := hand_and_target(self.scene):
                yield _Row(_Rank.TITLE, [(so_far, MUTED)])

    def _lead(self, width: int) -> Iterator[_Row]:
        """Partners play the whole hand round the lead."""
        view = self.scene.view
        if view.rules.teams and view.line.laid:
            lead = partial(lead_words, view.rules, view.line.laid[0].tile)
            names = self.scene.names
            name = short_name(names[view.leader], width - 2 - cell_len(lead("")), names)
            ink = Ink(f"side{view.rules.side_of(view.leader)}")
            yield _Row(_Rank.FACT, [(f"{LEAD_MARK} ", ACCENT), (lead(name), ink)])

    def _boneyard(self) -> Iterator[_Row]:
        scene, view, size = self.scene, self.scene.view, self.scene.view.boneyard_size
        if size and scene.rules.drawing == "never":
            asleep = trc("nobody may draw", "Boneyard {tiles}", tiles=size)
            yield _Row(_Rank.ORNAMENT, [(asleep, MUTED)], draws=True)
        elif size:
            label = tr("Spare tiles") if scene.for_a_child else tr("Boneyard {tiles}", tiles=size)
            yield _Row(_Rank.FACT, [(label, BOLD)], draws=True)
            yield _Row(_Rank.ORNAMENT, [("▮" * min(size, 15), Ink("boneyard"))], draws=True)
        if scene.choosing and Action.DRAW in view.legal:
            key = f"{self.app.get_key_display(keys.DRAW)} ", ACCENT
            draw = f" {tr(keys.DRAW.description)} ", BUTTON if view.plays else GOLD
            yield _Row(_Rank.BUTTON, [key, draw], draws=True)
        elif scene.choosing and Action.PASS in view.legal:
            yield _Row(_Rank.BUTTON, [("  " + trc("button", "Pass") + "  ", GOLD)], draws=True)
        if (left := scene.extra_draws_left) is not None:
            words = trn("{n} extra draw", "{n} extra draws", left) if left else tr("no extra draw")
            yield _Row(_Rank.BUTTON, [(words, MUTED)])

    def _paint_sum(self, canvas: Canvas, result: HandEnded) -> None:
        total = f" = {result.points} ", Ink("backdrop", f"side{result.winner}", bold=True)
        rows = [*((term, PLAIN) for term in sum_terms(result, self.scene.rules)), total][
            -canvas.height :
        ]
        for y, row in enumerate(rows, (canvas.height - len(rows) + 1) // 2):
            canvas.write(1, y, [row])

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
