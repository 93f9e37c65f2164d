"""When each puzzle comes back. It follows from the answers given, which are all that is stored.

Each sitting writes its answers to a new file and never touches another. So two running games
lose nothing without any lock, and a damaged or newer file is never written over.
"""

import os
import time
from collections import defaultdict
from contextlib import suppress
from datetime import date
from pathlib import Path

import msgspec

from ..records import RecordError
from ..records.files import (
    about,
    check_format,
    data_folder,
    decode,
    read_limited,
    why,
    within_limit,
    write_atomically,
)
from ..records.people import person_key

FORMAT = 1
INTERVALS = (1, 3, 7, 14, 30)
"""The days until a puzzle comes back after its first miss, its second, and so on."""


class _Version(msgspec.Struct):
    format: int


class _StoredAnswer(msgspec.Struct):
    puzzle: str
    day: date
    right: bool


class _Sitting(msgspec.Struct):
    format: int
    player: str
    answers: list[_StoredAnswer]


def answers_folder() -> Path:
    return data_folder() / "puzzles"


class Schedule:
    """One person's answers to puzzles, and when each missed puzzle is due again."""

    def __init__(self, name: str, today: date) -> None:
        self._today = today
        self.problems: list[str] = []
        """A message for each file that was passed over."""
        self.save_problem: str | None = None
        self._answers: dict[str, list[_StoredAnswer]] = defaultdict(list)
        self._sitting = _Sitting(FORMAT, name, [])
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(6).hex()}"
        self._path = answers_folder() / f"{stamp}.json"
        with suppress(OSError):  # Saving will say what is wrong with the folder.
            for path in sorted(answers_folder().glob("*.json")):
                self._read(path)

    def tried(self, puzzle: str) -> bool:
        return puzzle in self._answers

    def solved(self, puzzle: str) -> bool:
        return any(answer.right for answer in self._answers.get(puzzle, ()))

    def wait(self, puzzle: str) -> int | None:
        """The days until it is due: 0 for a new one, and None once it is solved."""
        if self.solved(puzzle):
            return None
        missed = {answer.day for answer in self._answers.get(puzzle, ())}
        if not missed:
            return 0
        interval = INTERVALS[min(len(missed), len(INTERVALS)) - 1]
        since = (self._today - max(missed)).days
        # An answer dated in the future came from a wrong clock, and must not bury the puzzle.
        return max(interval - since, 0) if since >= -1 else 0

    @property
    def solved_count(self) -> int:
        return sum(map(self.solved, self._answers))

    @property
    def tried_count(self) -> int:
        return len(self._answers)

    @property
    def next_due(self) -> int | None:
        """The days until the first puzzle that is waiting comes back."""
        return min(filter(None, map(self.wait, self._answers)), default=None)

    def note(self, puzzle: str, right: bool) -> None:
        answer = _StoredAnswer(puzzle, self._today, right)
        self._answers[puzzle].append(answer)
        self._sitting.answers.append(answer)
        self.save()

    def save(self) -> None:
        """Write all of this sitting's answers, so that one good save makes up for any failed."""
        if not self._sitting.answers:
            return
        try:
            write_atomically(self._path, within_limit(msgspec.json.encode(self._sitting) + b"\n"))
            self.save_problem = None
        except OSError as error:
            self.save_problem = about(self._path, why(error))

    def _read(self, path: Path) -> None:
        try:
            data = read_limited(path)
            # The version is read alone, because a newer format may have any shape.
            check_format(decode(data, _Version).format, FORMAT)
            sitting = decode(data, _Sitting)
        except RecordError as error:
            self.problems.append(about(path, error))
            return
        if person_key(sitting.player) == person_key(self._sitting.player):
            for answer in sitting.answers:
                self._answers[answer.puzzle].append(answer)
