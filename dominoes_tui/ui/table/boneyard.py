"""The corner beside the rack: the boneyard, and the game when there is no title bar."""

from textual.geometry import Region

from ...engine import Action
from ...words.results import progress
from ...words.ways import title
from .. import keys
from ..art.canvas import Canvas
from ..art.look import ACCENT, BOLD, BUTTON, GOLD, MUTED, Ink
from .part import BoneyardClicked, TablePart


class Boneyard(TablePart):
    def paint(self, canvas: Canvas) -> None:
        view, y = self.scene.view, max(0, (canvas.height - 4) // 2)
        if self.screen.has_class("-low"):
            canvas.centre(0, [(title(view.rules), ACCENT)])
            canvas.centre(1, [(progress(self.scene), MUTED)])
            y = 2
        asleep = view.rules.drawing == "never"
        canvas.centre(y, [(f"Boneyard {view.boneyard_size}", MUTED if asleep else BOLD)])
        canvas.centre(
            y + 1, [("▮" * min(view.boneyard_size, 14), Ink("faint" if asleep else "boneyard"))]
        )
        if not self.scene.choosing:
            return
        if Action.DRAW in view.legal:
            key = (f"{self.app.get_key_display(keys.DRAW)} ", ACCENT)
            canvas.centre(y + 2, [key, ("  Draw  ", BUTTON if view.plays else GOLD)])
        elif Action.PASS in view.legal:
            canvas.centre(y + 2, [("   Pass   ", GOLD)])
        self.offer(Region(0, y, canvas.width, 3), BoneyardClicked())
