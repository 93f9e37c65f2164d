"""The chosen game on a piece of felt: what is special about it, and a few of its tiles."""

from textwrap import wrap

from rich.cells import cell_len
from textual.geometry import Offset
from textual.reactive import var

from ...language import tr
from ...words.ways import about, offer_title
from ..art.canvas import Canvas, width_of
from ..art.look import GOLD, Ink
from ..art.sample import draw_sample, sample_size
from ..widgets.painted import Painted

_TITLE, _SPECIAL, _TEXT = Ink("on_ghost", bold=True), Ink("on_ghost"), Ink("on_felt")
_WIDEST = 86


class Poster(Painted):
    GROUND = "felt"
    offer_name = var("")
    watch_offer_name = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        game = about(self.offer_name)
        width = min(canvas.width - 4, _WIDEST)
        roomy = canvas.height >= 17 and width >= 66
        size, gap = ("large", 1) if roomy else ("medium", 0)
        tiles = sample_size(game.example, size)
        y = (canvas.height - 3 - gap - tiles.height) // 2

        heading = [(offer_title(self.offer_name), _TITLE), (f"  {tr(game.home)}", _TEXT)]
        canvas.write(2, y, heading)
        length = tr(game.length)
        if width_of(heading) + 2 + cell_len(length) <= width:
            canvas.text(2 + width - cell_len(length), y, length, _TEXT)
        for row, words in enumerate(wrap(tr(game.special), width), y + 1 + gap):
            canvas.text(2, row, words, _SPECIAL)
        y += 4 + gap

        caption, point = tr(game.caption), f" {tr(game.point)} "
        beside = 3 + max(18, cell_len(caption) + 1, cell_len(point))
        x = 2 + max(0, width - tiles.width - beside) // 2
        draw_sample(canvas, Offset(x, y), game.example, size, self.look)
        middle = y + tiles.height // 2
        canvas.text(x + tiles.width + 4, middle - 1, caption, _TEXT)
        canvas.text(x + tiles.width + 3, middle, point, GOLD)
