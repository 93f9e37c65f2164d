"""Shares the rows in view between the paper and the hand just played."""

from ...play.scene import Scene
from ...records.ledger import Ledger
from ...words.results import result
from ..art.canvas import Canvas
from ..art.look import BOLD, GOLD, Look
from .columns import TwoColumns
from .last_hand import last_hand
from .paper import Paper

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
