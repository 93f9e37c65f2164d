"""A note beside the rack, for when the felt has no room for it."""

from textual.message import Message
from textual.widgets import Static

from ...words.grammar import Note
from ..art.look import ACCENT, MUTED, PLAIN
from ..theme import content

_NARROWEST, _LEAST_FOR_THE_RACK, _MARGINS = 22, 22, 3


class Aside(Static):
    """It takes the corner's place, and as little of the rack's as will do. A click puts it away."""

    class Clicked(Message):
        pass

    def on_click(self) -> None:
        self.post_message(self.Clicked())

    def show(self, note: Note, width: int, height: int) -> None:
        parts = zip(note, (ACCENT, PLAIN, MUTED), ("  ", " ", ""), strict=True)
        words = content([(text + gap, ink) for text, ink, gap in parts if text]).rstrip()
        widths = range(_NARROWEST, width - _LEAST_FOR_THE_RACK + 1, 2)
        fitting = (each for each in widths if len(words.wrap(each - _MARGINS)) <= height)
        self.styles.width = next(fitting, widths[-1])
        self.update(words)
