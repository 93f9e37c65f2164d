"""Shares the rows in view between the paper, the hand just played and the race."""

from ...play.scene import Scene
from ...records.ledger import Ledger
from ...words.results import result, side_names
from ..art.canvas import Canvas
from ..art.look import GOLD, Look
from .last_hand import last_hand
from .paper import Paper
from .race import draw_race

_ROOMY = 28
_RACE_HEIGHTS, _RACE_OUT_OF_VIEW = range(5, 17), 8


def first_page(scene: Scene, sheet: Ledger, width: int, room: int, look: Look) -> Canvas:
    won = "" if scene.view.winner is None else f" ★ {result(scene)} ★ "
    gap = int(room >= _ROOMY)
    top = gap + (1 + gap if won else 0)
    # The paper takes what the hand leaves it, and the hand is drawn smaller before it is cut.
    for hand, needed in last_hand(scene, width - 4, look):  # noqa: B007 - the last is kept
        left = room - top - gap - needed
        paper = Paper(sheet, scene.names, scene.view.winner, width - 2, left)
        if paper.height <= left and not paper.cramped:
            break
    canvas = Canvas(width, top, "felt")
    canvas.centre(gap, [(won, GOLD)])
    _lay(canvas, 1, paper.drawn(look), gap=int(gap or paper.height < left))
    _lay(canvas, 2, hand, gap=min(hand.height, 1))
    if sheet.race:
        rows = min(room - canvas.height - 1, _RACE_HEIGHTS[-1])
        race = Canvas(width - 2, rows if rows in _RACE_HEIGHTS else _RACE_OUT_OF_VIEW)
        draw_race(race, sheet.race, side_names(scene.rules, scene.names), scene.rules.target, look)
        if rows not in _RACE_HEIGHTS:
            canvas.grow(room)  # A sliver of it at the foot would look like a fault.
        _lay(canvas, 1, race, gap=1)
    return canvas


def _lay(canvas: Canvas, x: int, part: Canvas, gap: int) -> None:
    y = canvas.height
    canvas.grow(y + part.height + gap)
    canvas.paste(x, y, part)
