"""The bars at the top and foot of a screen, and the notice for a small terminal."""

from typing import NamedTuple

from textual.reactive import reactive

from ..art.canvas import Canvas, Span, width_of
from ..art.look import ACCENT, GOLD, MUTED, PLAIN
from ..art.writer import wrapped
from .painted import Painted

SMALLEST = (80, 24)


class Key(NamedTuple):
    """A key, what it does, and the screen's action that a click on it runs."""

    key: str
    label: str
    action: str = ""
    main: bool = False

    @property
    def spans(self) -> list[Span]:
        label = (f" {self.label} ", GOLD) if self.main else (self.label, MUTED)
        return [(f"{self.key} " if self.key else "", ACCENT), label]


HELP = Key("?", "help", "help")
QUIT = Key("q", "quit", "app.quit")
BACK = Key("esc", "back", "back")


class KeyBar(Painted):
    """The keys that work now, each clickable. Later ones give way when room is short."""

    GROUND = "bar"
    keys: reactive[tuple[Key, ...]] = reactive(())

    def paint(self, canvas: Canvas) -> None:
        right = canvas.width - 1
        for key in reversed([key for key in self.keys if key in (HELP, QUIT)]):
            right -= width_of(key.spans)
            canvas.button(right, 0, key.spans, key.action)
            right -= 2
        x = 1
        for key in self.keys:
            if key not in (HELP, QUIT) and x + width_of(key.spans) <= right:
                x = canvas.button(x, 0, key.spans, key.action) + 2


class TitleBar(Painted):
    GROUND = "bar"
    heading = reactive("")
    note = reactive("")

    def __init__(self, heading: str = "", note: str = "") -> None:
        super().__init__()
        self.heading, self.note = heading, note

    def paint(self, canvas: Canvas) -> None:
        note = [(self.note, MUTED)]
        x = canvas.write(1, 0, [(self.heading, ACCENT)]) + 2
        canvas.write(max(x, canvas.width - 1 - width_of(note)), 0, note)


class TooSmall(Painted):
    """Covers the screen until the terminal is large enough."""

    def paint(self, canvas: Canvas) -> None:
        text = (
            f"Dominoes needs a terminal of {SMALLEST[0]}x{SMALLEST[1]}. "
            f"This one is {canvas.width}x{canvas.height}. Enlarge it to go on, or press q to quit."
        )
        lines = wrapped(text, min(canvas.width, 40))
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centre(y, [(line, PLAIN)])
