"""Standard input and output, and the one escape sequence that the typed game writes.

A screen reader speaks only what is still in the window, and may speak a line twice if more
arrives while it reads. So all that is said waits for the next prompt, and goes out a page a write.
"""

import os
import select
import signal
import sys
import time
from collections.abc import Iterable, Iterator
from io import TextIOWrapper

from ..jobs import JobStatus
from ..language import tr
from ..records.settings import Settings

CLEAR = "\x1b[H\x1b[2J\x1b[3J"
PAGE_BREAK = "\f"
"""Said as a line of its own, it starts a new page on a terminal."""
_LONGEST_LINE = 1000
_FIRST_PROGRESS, _LATER_PROGRESS = 0.4, 5  # Seconds. Each line takes a while to hear.


class Quit(Exception):
    """The player typed `quit`, or the input ended."""


class NewMatch(Exception):
    """The player typed `new`, to go from a match to the setup."""


class Suspended(Exception):
    """The game is back from Ctrl+Z, which cleared a rack. Someone else may have the keyboard."""


class Console:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.last_said: list[str] = []
        self.typed_ahead: str | None = None
        """A line that the next prompt takes as its answer."""
        self.typed_at_prompt = False
        """Whether the last answer was typed at its own prompt, and not carried over to it."""
        self.on_terminal = bool(sys.stdout and sys.stdout.isatty())
        self.shows_secret = False
        """Whether the screen holds a rack that the next player must not see."""
        self.match_lost = False
        self._unwritten: list[str] = []
        self._waiting_at: str | None = None
        self._answered = self._suspended = False
        self._progress_due: float | None = None
        if isinstance(sys.stdin, TextIOWrapper):
            sys.stdin.reconfigure(encoding=getattr(sys.stdout, "encoding", None), errors="replace")

    def say(self, *lines: str) -> None:
        self.say_all(lines)

    def say_all(self, lines: Iterable[str]) -> None:
        for line in filter(None, lines):
            if self._answered:
                self.last_said, self._answered = [], False
            self.last_said.append(line)
            self._unwritten.append(line)

    def flush(self) -> None:
        """Write what has been said without waiting for a prompt: before slow work, or leaving."""
        lines, self._unwritten = self._unwritten, []
        _write("".join(f"{line}\n" for line in lines if line != PAGE_BREAK))

    def ask(self, prompt: str) -> str:
        """The next line, trimmed. A line typed between two pages skips the rest, and is the answer.

        Raises Quit at the end of the input, and Suspended after Ctrl+Z.
        """
        self.typed_at_prompt = False
        if self.typed_ahead is not None:
            line, self.typed_ahead = self.typed_ahead, None
            return line
        prompt, more = f"{prompt}> ", tr("Press Enter for more") + "> "
        *earlier, last = self._pages(max(prompt, more, key=len))
        self._unwritten = []
        # An Enter that was pressed during the wait for a long answer must not skip its first page.
        while earlier and _input_waiting():
            if line := self._read_after("", ""):
                _write(earlier[0])
                return line
        for page in earlier:
            if line := self._read_after(page, more):
                return line
        line, self.typed_at_prompt = self._read_after(last, prompt), True
        return line

    def tell_progress(self, status: JobStatus) -> None:
        now = time.monotonic()
        self._progress_due = self._progress_due or now + _FIRST_PROGRESS
        if self.on_terminal and now >= self._progress_due:
            self._progress_due = now + _LATER_PROGRESS
            _write(tr("{status}. Control C quits.", status=status) + "\n")

    def clear_secret(self) -> None:
        """Leave no rack for the next player to read, scroll back to, or have repeated."""
        if self.shows_secret:
            self.shows_secret, self.last_said = False, []
            self.flush()
            _write(CLEAR if self.on_terminal else "")

    def ring(self) -> None:
        if self.settings.bell and self.on_terminal:
            _write("\a")

    def suspend(self, number: int, _frame: object) -> None:
        """The handler for Ctrl+Z."""
        if self.shows_secret and self.on_terminal:
            self._suspended = True
            os.write(sys.stdout.fileno(), CLEAR.encode())  # The signal may have cut into a print.
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        signal.signal(number, self.suspend)
        if self._waiting_at is not None:
            self._raise_if_suspended()
            _write(self._waiting_at if self.on_terminal else "")

    def _raise_if_suspended(self) -> None:
        if self._suspended:
            self._suspended, self._unwritten = False, []
            raise Suspended

    def _pages(self, prompt: str) -> Iterator[str]:
        """What is unwritten, in pieces that fit the window above this prompt."""
        paged = self.on_terminal and sys.stdin and sys.stdin.isatty()
        columns, rows = os.get_terminal_size(sys.stdout.fileno()) if paged else (0, 0)

        def height(line: str) -> int:
            return sum(len(row) // columns + 1 for row in line.split("\n")) if columns else 0

        page, used, at_break = "", 0, False
        for line in self._unwritten:
            if line == PAGE_BREAK:
                at_break = True
                continue
            # One row stays for the line that was just typed.
            if page and rows and (at_break or used + height(line) + height(prompt) >= rows):
                yield page
                page, used = "", 0
            page, used, at_break = f"{page}{line}\n", used + height(line), False
        yield page

    def _read_after(self, page: str, prompt: str) -> str:
        """`input` is not used: its history would keep a player's tiles."""
        self._raise_if_suspended()
        _write(page + prompt)
        self._waiting_at = prompt
        try:
            line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
            while rest and not rest.endswith("\n") and len(rest) == _LONGEST_LINE:
                rest = sys.stdin.readline(_LONGEST_LINE)
        finally:
            self._waiting_at = None
        if not line:
            _write("\n")
            raise Quit
        self._answered, self._progress_due = True, None
        return line.lstrip("\N{BYTE ORDER MARK}").strip()


def _write(text: str) -> None:
    print(text, end="", flush=True)


def _input_waiting() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], 0)[0])
