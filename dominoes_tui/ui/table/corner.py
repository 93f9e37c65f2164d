"""The corner beside the rack: the boneyard, and what the title bar or the panel has no room for."""

from textual.geometry import Region

from ...engine import Action
from ...words.results import progress
from ...words.ways import title
from .. import keys
from ..art.canvas import Canvas, Span, width_of
from ..art.faces import number_chip
from ..art.look import ACCENT, BOLD, BUTTON, GOLD, MUTED, Ink
from ..widgets.bars import KeyClicked
from ..widgets.painted import Gesture
from .part import BoneyardClicked, TablePart


class Corner(TablePart):
    def paint(self, canvas: Canvas) -> None:
        scene, y = self.scene, max(0, (canvas.height - 4) // 2)
        if self.screen.has_class("-low"):
            canvas.centre(0, [(title(scene.rules), ACCENT)])
            canvas.centre(1, [("" if scene.for_a_child else progress(scene), MUTED)])
            y = 2
        elif self.seated and self.tracking:
            self._paint_unseen(canvas)
            y = canvas.height - 3
        size, asleep = scene.view.boneyard_size, scene.rules.drawing == "never"
        if size or not asleep:
            label = "Boneyard" if scene.for_a_child else f"Boneyard {size}"
            canvas.centre(y, [(label, MUTED if asleep else BOLD)])
            canvas.centre(y + 1, [("▮" * min(size, 15), Ink("faint" if asleep else "boneyard"))])
        if scene.choosing:
            self.offer(Region(0, y, canvas.width, 2), BoneyardClicked())
        buttons = self._buttons()
        x = (canvas.width + 1 - sum(width_of(spans) + 1 for spans, _ in buttons)) // 2
        for spans, gesture in buttons:
            x = self.button(canvas, x, y + 2, spans, gesture) + 1

    def _buttons(self) -> list[tuple[list[Span], Gesture]]:
        view, key = self.scene.view, self.app.get_key_display
        buttons: list[tuple[list[Span], Gesture]] = []
        if self.scene.choosing and Action.DRAW in view.legal:
            draw = [(f"{key(keys.DRAW)} ", ACCENT), (" Draw ", BUTTON if view.plays else GOLD)]
            buttons.append((draw, BoneyardClicked()))
        elif self.scene.choosing and Action.PASS in view.legal:
            buttons.append(([("  Pass  ", GOLD)], BoneyardClicked()))
        if any(each.binding.id == keys.SORT.id for each in self.screen.active_bindings.values()):
            buttons.append(([(key(keys.SORT), ACCENT), (" sort", MUTED)], KeyClicked(keys.SORT)))
        return buttons

    def _paint_unseen(self, canvas: Canvas) -> None:
        """How many tiles bear each number, in one row for seven numbers and two for ten."""
        view, unseen = self.scene.view, self.scene.view.unseen
        canvas.centre(0, [("NOT YET LAID" if view.seat is None else "UNSEEN BY YOU", MUTED)])
        rows, pitch = (1, 3) if 3 * len(view.rules.numbers) < canvas.width else (2, 4)
        across = -(-len(view.rules.numbers) // rows)
        for number in view.rules.numbers:
            row, column = divmod(number, across)
            x, y = (canvas.width - pitch * across + 1) // 2 + pitch * column, 3 - rows + 2 * row
            tiles = sum(number in tile for tile in unseen)
            canvas.write(x, y, [number_chip(number, 3)])
            canvas.text(x, y + 1, f"×{tiles}", BOLD if tiles else MUTED)
        self.offer(Region(0, 0, canvas.width, 5), KeyClicked(keys.TRACKER))
