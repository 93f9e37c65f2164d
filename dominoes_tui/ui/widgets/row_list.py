"""A list that draws only the rows in view, so its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from textual import on
from textual.binding import BindingType
from textual.geometry import Region, clamp
from textual.message import Message
from textual.reactive import var

from .. import keys
from ..art.canvas import Canvas, Spans
from ..art.look import GOLD, MUTED
from .painted import Gesture, Painted

T = TypeVar("T")


class RowList(Painted, Generic[T], can_focus=True):
    """A click selects a row, and a click on the selected row opens it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *map(keys.in_the_menu, (keys.UP, keys.DOWN)),
        keys.PAGE_UP,
        keys.PAGE_DOWN,
        keys.FIRST,
        keys.LAST,
    ]
    place = var(0, init=False)
    empty = var("")
    watch_empty = Painted.redraw

    class Moved(Message):
        pass

    class Opened(Message):
        pass

    @dataclass
    class Clicked(Gesture, bubble=False):
        place: int

    def __init__(self, describe: Callable[[T, int], Spans]) -> None:
        """`describe` gives one item's row for a width."""
        super().__init__()
        self._describe = describe
        self._items: Sequence[T] = ()
        self._top = 0

    @property
    def selected(self) -> T | None:
        return self._items[self.place] if self._items else None

    def show(self, items: Sequence[T]) -> None:
        self._items = items
        self.action_row(0)
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        if not self._items:
            canvas.centre(canvas.height // 3, [(self.empty, MUTED)])
        self._top = clamp(self._top, self.place - canvas.height + 1, self.place)
        for y, item in enumerate(self._items[self._top : self._top + canvas.height]):
            spans, row = self._describe(item, canvas.width - 4), Region(0, y, canvas.width, 1)
            if self._top + y == self.place:
                canvas.fill(row, GOLD)
                canvas.text(1, y, "▶", GOLD)
                spans = [(text, GOLD) for text, _ in spans]
            canvas.write(3, y, spans, canvas.width - 4)
            self.offer(row, self.Clicked(self._top + y))

    def action_row(self, by: int) -> None:
        self.place = clamp(self.place + by, 0, max(len(self._items) - 1, 0))

    def action_page(self, by: int) -> None:
        self.action_row(by * self.size.height)

    def action_first(self) -> None:
        self.place = 0

    def action_last(self) -> None:
        self.action_row(len(self._items))

    def watch_place(self) -> None:
        self.redraw()
        self.post_message(self.Moved())

    @on(Clicked)
    def _clicked(self, click: Clicked) -> None:
        if click.place == self.place:
            self.post_message(self.Opened())
        self.place = click.place

    def on_mouse_scroll_down(self) -> None:
        self.action_row(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_row(-1)
