"""The side panel of a wide terminal."""

from ..art.canvas import Canvas
from ..art.writer import Writer
from ..text.tracker import write_ends, write_moves, write_tracker
from .at_table import AtTable


class Panel(AtTable):
    def paint(self, canvas: Canvas) -> None:
        page = Writer(canvas.width, self.look, margin=1)
        write_ends(page, self.view)
        if self.app.settings.tracker:
            write_tracker(page, self.view, self.names)
        write_moves(page, self.view, self.names)
        canvas.paste(0, 1, page.canvas)
