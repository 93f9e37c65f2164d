"""The base of every widget here: it paints a canvas and repaints only the rows that changed."""

from typing import TYPE_CHECKING, Self

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ..art.canvas import Canvas
from ..art.look import TO_ASCII, Look, style_of

if TYPE_CHECKING:
    from ..app import DominoesApp


class Painted(Widget):
    """Subclasses keep their state in reactives and draw it in `paint`."""

    GROUND = "room"
    app: "DominoesApp"

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        self._stale = True
        self._canvas = Canvas(0, 0)
        self._painted_look: Look | None = None
        self._strips: dict[int, Strip] = {}
        super().__init__(id=id, classes=classes)

    @property
    def look(self) -> Look:
        return self.app.look

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        if repaint and not regions:
            self._stale = True
            if self.is_mounted and not layout:
                self.call_next(self._repaint)
                return self
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def forget(self) -> None:
        """Repaint every row next time, so that what is written owes nothing to what was shown."""
        self._painted_look = None
        self.refresh()

    def on_unmount(self) -> None:
        # A closed screen lingers until the next full collection; its cells need not.
        self._canvas, self._strips = Canvas(0, 0), {}

    def render_lines(self, crop: Region) -> list[Strip]:
        self._repaint(being_drawn=crop)
        rows = range(self._canvas.height)[crop.y : crop.bottom]
        return [self._strip(y).crop(crop.x, crop.right) for y in rows]

    def _strip(self, y: int) -> Strip:
        """Made on demand, since most rows of a long page are never in view."""
        if y not in self._strips:
            look = self.look
            segments = [
                Segment(text.translate(TO_ASCII) if look.ascii else text, style_of(ink, look))
                for text, ink in self._canvas.runs(y)
            ]
            self._strips[y] = Strip(segments, self._canvas.width)
        return self._strips[y]

    def _repaint(self, being_drawn: Region | None = None) -> None:
        (width, height), look, old = self.size, self.look, self._canvas
        comparable = look == self._painted_look and (old.width, old.height) == (width, height)
        if comparable and not self._stale:
            return
        self._stale, self._painted_look = False, look
        self._canvas = canvas = Canvas(width, height, self.GROUND)
        if width and height:
            self.paint(canvas)
        changed = []
        for y in range(height):
            if not comparable or canvas.chars[y] != old.chars[y] or canvas.inks[y] != old.inks[y]:
                self._strips.pop(y, None)
                row = Region(0, y, width, 1)
                if being_drawn is None or not being_drawn.contains_region(row):
                    changed.append(row)
        if changed:
            super().refresh(*changed)

    def action_under(self, event: events.MouseEvent) -> str | None:
        self._repaint()
        return self._canvas.action_at(event.x, event.y)

    async def on_click(self, event: events.Click) -> None:
        action = self.action_under(event) if event.button == 1 else None
        if self.app.click_guard.allows(action, event.chain) and action:
            await self.act(action)

    async def act(self, action: str) -> None:
        """Run the screen's action now: the rest of a quick click would overtake a message."""
        if self.screen.is_active:
            await self.screen.run_action(action)
