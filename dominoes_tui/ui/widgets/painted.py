"""The base of the widgets that are drawn cell by cell, and repainted only where they change."""

from dataclasses import dataclass, replace
from typing import Protocol, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ..art.canvas import Canvas, Spans
from ..art.look import TO_ASCII, Look, style_of
from ..input.guards import ClickGuard


@dataclass
class Gesture(Message):
    """What a click on a drawing means."""


class _HasLook(Protocol):
    look: Look


class Painted(Widget):
    """Subclasses draw in `paint`, and call `redraw` when what they show has changed."""

    GROUND = "backdrop"

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._due = False
        self._canvas = Canvas(0, 0)
        self._painted_look: Look | None = None
        self._strips: dict[int, Strip] = {}
        self._spots: list[tuple[Region, Gesture]] = []
        self._clicks = ClickGuard()

    @property
    def look(self) -> Look:
        return cast(_HasLook, self.app).look

    @property
    def pictures(self) -> set[int]:
        """The numbers of the picture tiles in this drawing."""
        return self._canvas.pictures

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def offer(self, area: Region, gesture: Gesture) -> None:
        """While painting: a click in this area posts this message."""
        self._spots.append((area, gesture))

    def button(self, canvas: Canvas, x: int, y: int, spans: Spans, gesture: Gesture) -> int:
        """Draw words that can be clicked, and return the column after them."""
        end = canvas.write(x, y, spans)
        self.offer(Region(x, y, end - x, 1), gesture)
        return end

    def redraw(self) -> None:
        """Paint again soon, once however many things change."""
        if not self._due:
            self._due = True
            self.call_next(self.catch_up)

    def forget(self) -> None:
        """Redraw and send every row, so that what is written owes nothing to what was shown."""
        self._painted_look = None
        self.redraw()

    def catch_up(self) -> None:
        """The one place where the canvas changes. Every row that differs is marked dirty."""
        (width, height), look, old = self.size, self.look, self._canvas
        comparable = look == self._painted_look and (old.width, old.height) == (width, height)
        if comparable and not self._due:
            return
        self._due, self._painted_look, self._spots = False, look, []
        self._canvas = new = Canvas(width, height, self.GROUND)
        if width and height:
            self.paint(new)
        changed = [
            y
            for y in range(height)
            if not comparable or new.chars[y] != old.chars[y] or new.inks[y] != old.inks[y]
        ]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        self.catch_up()
        rows = range(self._canvas.height)[crop.y : crop.bottom]
        return [self._strip(y).crop(crop.x, crop.right) for y in rows]

    def _strip(self, y: int) -> Strip:
        if y not in self._strips:
            look = self.look
            segments = [
                Segment(text.translate(TO_ASCII) if look.ascii else text, style_of(ink, look))
                for text, ink in self._canvas.runs(y)
            ]
            self._strips[y] = Strip(segments, self._canvas.width)
        return self._strips[y]

    def gesture_at(self, event: events.MouseEvent) -> Gesture | None:
        self.catch_up()
        return next(
            (it for area, it in reversed(self._spots) if area.contains(event.x, event.y)), None
        )

    def on_click(self, event: events.Click) -> None:
        gesture = self.gesture_at(event) if event.button == 1 else None
        if self._clicks.allows(gesture, event.chain, event.time) and gesture:
            self.post_message(replace(gesture))  # A message can be posted only once.

    def on_unmount(self) -> None:
        # A closed screen lingers until the next full collection; its cells need not.
        self._canvas, self._strips = Canvas(0, 0), {}
