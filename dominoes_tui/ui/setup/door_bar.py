"""The bar along the top of setup: the game's name, and the ways to everything but a match."""

from ...language import tr
from .. import keys
from ..art.canvas import Canvas
from ..art.look import ACCENT, Ink
from ..widgets.bars import KeyClicked
from ..widgets.painted import Painted

DOORS = (keys.LEARN, keys.TRAIN, keys.MATCHES, keys.SETUP_SETTINGS)


class DoorBar(Painted):
    GROUND = "rail"

    def paint(self, canvas: Canvas) -> None:
        y = canvas.height // 2
        x = canvas.text(2, y, " ".join(tr("DOMINOES")), ACCENT)
        x = max(x, 21) if canvas.width < 120 else 27
        for key in DOORS:
            label = (f" {tr(key.description)}", Ink("on_rail"))
            spans = [(self.app.get_key_display(key), ACCENT), label]
            x = self.button(canvas, x + 3, y, spans, KeyClicked(key))
