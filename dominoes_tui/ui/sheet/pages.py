"""The parts of the score sheet."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from ...play.scene import Scene
from ...records.ledger import Ledger
from ...words.results import result
from ...words.sheet import every_hand
from ..art.canvas import Canvas
from ..art.look import BOLD, GOLD, Look
from ..sizes import SMALLEST
from ..widgets.painted import Painted
from .columns import TwoColumns
from .last_hand import last_hand
from .paper import Paper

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


_ROOMY = 28


def first_page(
    scene: Scene, sheet: Ledger, series: str, width: int, room: int, look: Look
) -> Canvas:
    make_paper = TwoColumns if scene.rules.teams else Paper
    headlines = [(f" ★ {result(scene)} ★ ", GOLD)] if scene.view.winner is not None else []
    headlines += [(series, BOLD)] if series else []
    gap = int(room >= _ROOMY)
    top = gap + (len(headlines) + gap if headlines else 0)
    # The paper takes what the hand leaves it, and the hand is drawn smaller before it is cut.
    for hand in last_hand(scene, width - 4, look):
        left = room - top - gap - hand.height
        paper = make_paper(sheet, scene.names, scene.view.winner, width - 2, left)
        if paper.height <= left and not paper.cramped:
            break
    canvas = Canvas(width, top, "felt")
    for y, headline in enumerate(headlines, gap):
        canvas.centre(y, [headline])
    _lay(canvas, 1, paper.drawn(look), gap=int(gap or paper.height < left))
    _lay(canvas, 2, hand, gap=int(0 < hand.height < room - canvas.height))
    return canvas


def _lay(canvas: Canvas, x: int, part: Canvas, gap: int) -> None:
    y = canvas.height
    canvas.grow(y + part.height + gap)
    canvas.paste(x, y, part)
