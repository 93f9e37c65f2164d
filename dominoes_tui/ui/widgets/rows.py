"""A list that draws only the rows in view, so its length costs nothing."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.geometry import Region, clamp
from textual.reactive import reactive

from ..art.canvas import Canvas, Spans
from ..art.look import GOLD, MUTED
from .painted import Painted

T = TypeVar("T")


class Rows(Painted, Generic[T], can_focus=True):
    """A click selects a row; a click on the selected row runs the screen's `open` action."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)", priority=True),
        Binding("down", "step(1)", priority=True),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
        Binding("home", "page(-1000000)", priority=True),
        Binding("end", "page(1000000)", priority=True),
    ]
    place = reactive(0)
    empty = reactive("")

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
        self.action_step(0)
        self.refresh()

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
            canvas.zones.append((row, f"focused.choose({self._top + y})"))

    def action_step(self, by: int) -> None:
        self.place = clamp(self.place + by, 0, max(len(self._items) - 1, 0))

    def action_page(self, by: int) -> None:
        self.action_step(by * self.size.height)

    async def action_choose(self, place: int) -> None:
        if place == self.place:
            await self.screen.run_action("open")
        self.place = place

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)
