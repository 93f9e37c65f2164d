"""Locks that keep a match to one running game.

They are a courtesy. One can be deleted, and some disks have none, so no move depends on them.
"""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from ..language import tr
from .files import about, data_folder
from .record import RecordError

if TYPE_CHECKING:
    from filelock import BaseFileLock

_SWEPT_AT_ONCE = 50


class InUseError(RecordError):
    """Another running game has this match open."""


class Lock:
    def __init__(self, match: Path) -> None:
        self._match = match
        self._path = data_folder() / "locks" / f"{match.name}.lock"
        self._held: tuple[BaseFileLock, os.stat_result] | None = None

    def take(self) -> None:
        """Take the lock, or take it again if its file was deleted. Raises InUseError."""
        import filelock  # Slow to import, and the setup screen does not need it.

        if self._is_ours():
            return
        self.release()
        # A soft lock would outlive a killed game.
        lock = filelock.FileLock(self._path, thread_local=False, fallback_to_soft=False)
        try:
            lock.acquire(blocking=False)
            self._held = lock, self._path.stat()
        except filelock.Timeout:
            problem = tr("this match is open in another copy of the game")
            raise InUseError(about(self._match, problem)) from None
        except OSError:
            self._remove_file()

    def release(self) -> None:
        if self._held:
            ours = self._is_ours()
            with suppress(OSError):
                self._held[0].release()
            self._held = None
            if ours:
                self._remove_file()

    def _is_ours(self) -> bool:
        with suppress(OSError):
            return bool(self._held and os.path.samestat(self._held[1], self._path.stat()))
        return False

    def _remove_file(self) -> None:
        with suppress(OSError):
            self._path.unlink()


def sweep_locks() -> None:
    """Remove the lock files that killed games left behind."""
    with suppress(OSError):
        for path in islice((data_folder() / "locks").glob("*.lock"), _SWEPT_AT_ONCE):
            lock = Lock(Path(path.stem))
            with suppress(InUseError):
                lock.take()
            lock.release()
