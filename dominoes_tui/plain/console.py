"""Standard input and output, and the one escape sequence that the typed game writes."""

import sys
import time
from collections.abc import Iterable, Sequence
from io import TextIOWrapper

from ..records.progress import progress_words
from ..records.settings import Settings
from ..words.speech import for_the_ear

CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_LONGEST_LINE = 1000
_FIRST_PROGRESS, _LATER_PROGRESS = 0.4, 5  # Seconds. Each line takes a while to hear.


class Quit(Exception):
    """The player typed `quit`, or the input ended."""


class NewMatch(Exception):
    """The player typed `new`, to go from a match to the setup."""


class Console:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.names: Sequence[str] = ()
        """The players' names, which are written just as they are."""
        self.last_said: list[str] = []
        self.typed_ahead: str | None = None
        """A line that the next prompt takes as its answer."""
        self.on_terminal = bool(sys.stdout and sys.stdout.isatty())
        self.match_lost = False
        self._answered = False
        self._progress_due: float | None = None
        if isinstance(sys.stdin, TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def say(self, *lines: str) -> None:
        self.say_all(lines)

    def say_all(self, lines: Iterable[str]) -> None:
        """Each line as soon as it is ready, since a review takes its time."""
        for line in filter(None, lines):
            if self._answered:
                self.last_said, self._answered = [], False
            self.last_said.append(line)
            print(self._spoken(line), flush=True)

    def ask(self, prompt: str) -> str:
        """The next line, trimmed. `input` is not used: its history would keep a player's tiles."""
        if self.typed_ahead is not None:
            line, self.typed_ahead = self.typed_ahead, None
            return line
        print(f"{self._spoken(prompt)}> ", end="", flush=True)
        line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        while rest and not rest.endswith("\n") and len(rest) == _LONGEST_LINE:
            rest = sys.stdin.readline(_LONGEST_LINE)
        if not line:
            print()
            raise Quit
        self._answered, self._progress_due = True, None
        return line.lstrip("\N{BYTE ORDER MARK}").strip()

    def tell_progress(self, job: str, done: int, total: int) -> None:
        now = time.monotonic()
        self._progress_due = self._progress_due or now + _FIRST_PROGRESS
        if self.on_terminal and now >= self._progress_due:
            self._progress_due = now + _LATER_PROGRESS
            print(f"{progress_words(job, done, total)}. Control C quits.", flush=True)

    def clear(self) -> None:
        """Leave nothing for the next player to read, scroll back to, or have repeated."""
        self.last_said = []
        if self.on_terminal:
            print(CLEAR, end="", flush=True)

    def ring(self) -> None:
        if self.settings.bell and self.on_terminal:
            print("\a", end="", flush=True)

    def _spoken(self, text: str) -> str:
        return for_the_ear(text, self.names, self.settings.tile_words)
