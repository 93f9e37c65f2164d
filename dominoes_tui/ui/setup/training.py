"""The ways from setup to puzzles, the daily deal and progress. It carries on the menu's band."""

from textual.geometry import Size

from .. import keys
from ..art.canvas import Canvas, width_of
from ..art.look import ACCENT, Ink
from ..widgets.bars import KeyClicked
from ..widgets.painted import Painted
from .menu import band_height

KEYS = (keys.PUZZLES, keys.DAILY, keys.PROGRESS)


class TrainingBand(Painted):
    GROUND = "rail"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return band_height(viewport.height - 1)

    def paint(self, canvas: Canvas) -> None:
        x = canvas.width + 2
        for key in reversed(KEYS):
            label = f" {key.description.capitalize()}", Ink("on_rail", bold=True)
            spans = [(self.app.get_key_display(key), ACCENT), label]
            x -= width_of(spans) + 4
            self.button(canvas, x, canvas.height // 2, spans, KeyClicked(key))
