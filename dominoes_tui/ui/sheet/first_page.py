"""Shares the rows in view between the paper, the hand just played and the race."""

from ...play.scene import Scene
from ...records.ledger import Ledger
from ...words.results import result, side_names
from ..art.canvas import Canvas
from ..art.look import GOLD, Look
from .columns import TwoColumns
from .last_hand import last_hand
from .paper import Paper
from .race import draw_race

_ROOMY = 28
_RACE_HEIGHTS, _RACE_OUT_OF_VIEW = range(5, 17), 8


def first_page(
    scene: Scene, sheet: Ledger, width: int, room: int, look: Look, *, more: bool = False
) -> Canvas:
    """With `more` it has the boneyard too, and the race even if that is out of view."""
    make_paper = TwoColumns if scene.rules.teams else Paper
    won = "" if scene.view.winner is None else f" ★ {result(scene)} ★ "
    gap = int(room >= _ROOMY)
    top = gap + (1 + gap if won else 0)
    # The paper takes what the hand leaves it, and the hand is drawn smaller before it is cut.
    for hand, needed in last_hand(scene, width - 4, look, boneyard=more):  # noqa: B007
        left = room - top - gap - needed
        paper = make_paper(sheet, scene.names, scene.view.winner, width - 2, left)
        if paper.height <= left and not paper.cramped:
            break
    canvas = Canvas(width, top, "felt")
    canvas.centre(gap, [(won, GOLD)])
    _lay(canvas, 1, paper.drawn(look), gap=int(gap or paper.height < left))
    _lay(canvas, 2, hand, gap=int(more or 0 < hand.height < room - canvas.height))
    rows = min(room - canvas.height - 1, _RACE_HEIGHTS[-1])
    worth_seeing = rows in _RACE_HEIGHTS and len(sheet.race) > 2 and not scene.for_a_child
    if sheet.race and (more or worth_seeing):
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
