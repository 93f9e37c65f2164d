"""Watching how a match is being saved, so that each change is told once."""

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

from .session import Session


class SaveChange(Enum):
    FAILING = auto()
    WORKING_AGAIN = auto()
    MOVED = auto()
    """Another game took the file over, and this one goes on in a new file."""


class SaveWatcher:
    def __init__(self, session: Session) -> None:
        self.session, self._failing = session, False
        self._moved_from: Path | None = None

    def changes(self) -> Iterator[SaveChange]:
        """What has changed about saving since this was last asked."""
        if bool(self.session.save_problem) != self._failing:
            self._failing = not self._failing
            yield SaveChange.FAILING if self._failing else SaveChange.WORKING_AGAIN
        if self.session.moved_from != self._moved_from:
            self._moved_from = self.session.moved_from
            yield SaveChange.MOVED
