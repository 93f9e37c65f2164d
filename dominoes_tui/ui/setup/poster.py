"""The chosen game on a piece of felt: what is special about it, and a few of its tiles."""

from textwrap import wrap

from textual.geometry import Offset
from textual.reactive import var

from ...engine import Rules
from ...words.rulebook import rulebook
from ...words.ways import ABOUT, offer_title
from ..art.canvas import Canvas
from ..art.look import Ink
from ..art.sample import draw_sample, sample_size
from ..widgets.painted import Painted

_TITLE, _SPECIAL, _TEXT = Ink("on_ghost", bold=True), Ink("on_ghost"), Ink("on_felt")
_WIDEST = 86


class Poster(Painted):
    GROUND = "felt"
    offer_name = var("")
    rules: var[Rules | None] = var(None)
    """As many of these are written out as there is room for."""
    watch_offer_name = watch_rules = Painted.redraw

    def paint(self, canvas: Canvas) -> None:
        about = ABOUT[self.offer_name]
        width = min(canvas.width - 4, _WIDEST)
        left = (canvas.width - width) // 2
        roomy = canvas.height >= 17 and width >= 66
        size, gap = ("large", 1) if roomy else ("medium", 0)
        numbers, caption, point = about.example
        tiles = sample_size(numbers, size)
        special = wrap(about.special, min(width, 60))
        needed = 5 + 2 * gap + tiles.height
        book = self._rulebook(width, canvas.height - needed - 1)
        y = (canvas.height - needed - len(book) + 1) // 2

        canvas.text(left, y, offer_title(self.offer_name).upper(), _TITLE)
        canvas.text(left + width - len(about.length), y, about.length, _TEXT)
        for row, words in enumerate(special, y + 1 + gap):
            canvas.text(left, row, words, _SPECIAL)
        y += 4 + gap

        x = left + (width - tiles.width - 21) // 2
        draw_sample(canvas, Offset(x, y), numbers, size, self.look)
        middle = y + tiles.height // 2
        canvas.text(x + tiles.width + 3, middle - 1, caption, _TEXT)
        canvas.text(x + tiles.width + 3, middle, f" {point} ", Ink("on_felt", "marker", bold=True))

        for row, (words, ink) in enumerate(book, y + tiles.height):
            canvas.text(left, row, words, ink)

    def _rulebook(self, width: int, room: int) -> list[tuple[str, Ink]]:
        rows: list[tuple[str, Ink]] = []
        for heading, text in rulebook(self.rules) if self.rules and room > 2 else ():
            section = [("", _TEXT), (heading.upper(), _TITLE)]
            section += [(words, _TEXT) for words in wrap(text, width)]
            if len(rows) + len(section) > room:
                break
            rows += section
        return rows
