"""The parts of the score sheet."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from ...play.scene import Scene
from ...records.ledger import Ledger
from ...words.sheet import every_hand
from ..art.canvas import Canvas
from ..art.look import Look
from ..sizes import SMALLEST
from ..widgets.painted import Painted
from .first_page import first_page

_BARS = 2
"""The rows of the screen that the title and the keys take."""


class FirstPage(Painted):
    """What is in view when the sheet opens: the paper and the hand just played."""

    GROUND = "felt"
    series = var("", init=False)

    def __init__(self, scene: Scene, sheet: Ledger) -> None:
        super().__init__()
        self._scene, self._sheet = scene, sheet
        self._kept: tuple[tuple[int, int, Look], Canvas] | None = None

    def watch_series(self) -> None:
        self._kept = None
        self.redraw()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._drawn(width).height

    def paint(self, canvas: Canvas) -> None:
        canvas.paste(0, 0, self._drawn(canvas.width))

    def _drawn(self, width: int) -> Canvas:
        """The page's drawing, which both its height and its painting need."""
        wanted = width, max(self.app.size.height, SMALLEST.height) - _BARS, self.look
        if self._kept is None or self._kept[0] != wanted:
            self._kept = wanted, first_page(self._scene, self._sheet, self.series, *wanted)
        return self._kept[1]


def ledger(scene: Scene, sheet: Ledger, width: int) -> Content:
    """A row of figures for every hand."""
    names, heads, *hands = every_hand(sheet, scene.names, width)
    return Content.assemble(
        (f"{names}\n", "bold $name"), (heads, "$pencil"), "\n", "\n".join(hands)
    )
