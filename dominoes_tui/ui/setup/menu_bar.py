"""The bar along the top of setup: the game's name, and the ways to everything but a match."""

from textual.binding import Binding
from textual.reactive import var

from ...language import tr
from .. import keys
from ..art.canvas import Canvas, Span, width_of
from ..art.look import ACCENT, Ink
from ..widgets.bars import KeyClicked
from ..widgets.painted import Painted

MENU_KEYS = (keys.LEARN, keys.TRAIN, keys.MATCHES, keys.SETUP_SETTINGS)


class MenuBar(Painted):
    GROUND = "rail"
    other_language = var("")
    """The own name of the language that the switch at the right end changes to."""

    def paint(self, canvas: Canvas) -> None:
        y, right = canvas.height // 2, canvas.width
        if self.other_language:
            switch = self._spans(keys.LANGUAGE, self.other_language)
            right -= width_of(switch) + 1
            self.button(canvas, right, y, switch, KeyClicked(keys.LANGUAGE))
        items = {key: self._spans(key, tr(key.description)) for key in MENU_KEYS}
        x = canvas.text(2, y, " ".join(tr("DOMINOES")), ACCENT)
        spare = right - x - sum(map(width_of, items.values()))
        gap = max(min(spare // (len(items) + 1), 3), 1)
        # In line with the words below, if there is room.
        x = min(21 if canvas.width < 120 else 27, x + spare - gap * (len(items) + 1))
        for key, spans in items.items():
            x = self.button(canvas, x + gap, y, spans, KeyClicked(key))

    def _spans(self, key: Binding, label: str) -> list[Span]:
        return [(self.app.get_key_display(key), ACCENT), (f" {label}", Ink("on_rail"))]
