"""Asks the terminal whether it can show picture tiles. Nothing waits for the answers."""

import threading
import time
from collections.abc import Callable

from textual.geometry import Size

from . import kitty
from .replies import CellSize, Finished, Graphics, Name, Reply

_ASK_NAME, _ASK_CELL_SIZE, _ASK_LAST = "\x1b[>0q", "\x1b[16t", "\x1b[c"
_SECONDS_TO_ANSWER = 1.0
_CELL_SIDES = range(2, 257)


class PictureQuery:
    """The name is asked first, and alone: some terminals print a graphics command as text."""

    def __init__(self, write: Callable[[str], None], said_yes: Callable[[Size], object]) -> None:
        self._write, self._said_yes = write, said_yes
        self._takes_images = self._named = self._open = False
        self._unanswered, self._asked_at = 0, 0.0
        self._answers = threading.Condition()

    def begin(self) -> None:
        self._takes_images = self._named = False
        self._open, self._unanswered = True, 0
        self._ask(_ASK_NAME)

    def measure_again(self) -> None:
        """A change of font size arrives as a change of the window's size."""
        if self._takes_images:
            self._ask(_ASK_CELL_SIZE)

    def end(self) -> None:
        """Give an answer on its way a moment to arrive, or it would be typed at the shell."""
        with self._answers:
            self._open = False
            left = self._asked_at + _SECONDS_TO_ANSWER - time.monotonic()
            self._answers.wait_for(lambda: self._unanswered <= 0, left)

    def hear(self, reply: Reply) -> None:
        match reply:
            case Name(text) if kitty.has_placeholders(text) and not self._named:
                self._named = True
                self._ask(kitty.TRY_AN_IMAGE + _ASK_CELL_SIZE)
            case Graphics(ok) if self._named:
                self._takes_images = ok
            case CellSize(cell) if self._takes_images and all(n in _CELL_SIDES for n in cell):
                self._said_yes(cell)
            case Finished():
                with self._answers:
                    self._unanswered -= 1
                    self._answers.notify()

    def _ask(self, questions: str) -> None:
        with self._answers:
            if self._open:
                self._unanswered += 1
                self._asked_at = time.monotonic()
                self._write(questions + _ASK_LAST)
