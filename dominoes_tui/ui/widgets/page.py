"""A page of writing that is as tall as its words."""

from collections.abc import Callable

from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.scrollbar import ScrollBar, ScrollBarRender

from ..art.canvas import Canvas
from ..art.writer import Writer
from .painted import Painted

_WIDEST = 104


class Page(Painted):
    def __init__(self, write: Callable[[Writer], None]) -> None:
        super().__init__()
        self._write = write

    def _written(self, width: int) -> Canvas:
        page = Writer(width, self.look, margin=max(1, (width - _WIDEST) // 2))
        self._write(page)
        return page.canvas

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._written(width).height

    def paint(self, canvas: Canvas) -> None:
        canvas.paste(0, 0, self._written(canvas.width))


class _WholeCellBar(ScrollBarRender):
    """A thumb with no part-filled cells, which the ASCII look could not show."""

    VERTICAL_BARS = [" "] * 8


class Scroller(VerticalScroll):
    def on_mount(self) -> None:
        bar: ScrollBar = self.vertical_scrollbar
        bar.renderer = _WholeCellBar  # type: ignore[misc]
