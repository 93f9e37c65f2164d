"""The corner beside the rack: the boneyard, and the game when there is no title bar."""

from textual.geometry import Region
from textual.reactive import reactive

from ...engine import Action
from ..art.canvas import Canvas
from ..art.look import ACCENT, BOLD, BUTTON, GOLD, MUTED, Ink
from .at_table import AtTable


class Boneyard(AtTable):
    titled = reactive(True)

    def paint(self, canvas: Canvas) -> None:
        view, y = self.view, max(0, (canvas.height - 4) // 2)
        if self.titled:
            canvas.centre(0, [(view.rules.game.title, ACCENT)])
            canvas.centre(1, [(f"hand {view.hand} · to {view.rules.target}", MUTED)])
            y = 2
        asleep = view.rules.drawing == "never"
        canvas.centre(y, [(f"Boneyard {view.boneyard_size}", MUTED if asleep else BOLD)])
        canvas.centre(
            y + 1, [("▮" * min(view.boneyard_size, 14), Ink("faint" if asleep else "boneyard"))]
        )
        if Action.DRAW in view.legal:
            canvas.centre(y + 2, [("d ", ACCENT), ("  Draw  ", BUTTON if view.plays else GOLD)])
        elif Action.PASS in view.legal:
            canvas.centre(y + 2, [("   Pass   ", GOLD)])
        if view.legal:
            action = "confirm" if Action.PASS in view.legal else "draw"
            canvas.zones.append((Region(0, y, canvas.width, 3), action))
