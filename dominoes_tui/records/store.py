"""Saved matches on disk. A lock keeps each one to a single running game."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .files import about, data_folder, why, write_atomically
from .format import dump_record, load_record
from .record import Record, RecordError

if TYPE_CHECKING:
    from filelock import BaseFileLock


class InUseError(RecordError):
    """Another running game has this match open."""


def matches_folder() -> Path:
    return data_folder() / "matches"


class MatchFile:
    """Where one match is saved."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _new_path()
        self._lock: BaseFileLock | None = None
        self._opened: Record | None = None

    @staticmethod
    def open(path: Path) -> tuple["MatchFile", Record]:
        """Take up a saved match. One from outside the data folder goes on in a new file."""
        real = Path(os.path.realpath(path))
        # Under any other suffix, the match would be missing from the list.
        if real.parent != Path(os.path.realpath(matches_folder())) or real.suffix != ".json":
            return MatchFile(), load_record(path)
        file = MatchFile(real)
        with suppress(OSError):  # A read-only folder takes no lock; saving will say so.
            file._lock = _lock(file.path)
        try:
            file._opened = load_record(path)
        except RecordError:
            file.close()
            raise
        return file, file._opened

    def save(self, record: Record) -> None:
        """Raises OSError if the disk refuses, and then the last good save stays."""
        if self._lock is None:
            self._claim()
        write_atomically(self.path, dump_record(record))

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _claim(self) -> None:
        """Lock the file. If another game has it, or has moved it on, use a new one."""
        with suppress(RecordError):
            self._lock = _lock(self.path)
            if not self.path.exists() or load_record(self.path) == self._opened:
                return
        self.close()
        self.path = _new_path()
        self._lock = _lock(self.path)


def delete_match(path: Path) -> None:
    try:
        lock = _lock(path)
        try:
            path.unlink(missing_ok=True)
        finally:
            lock.release()
        Path(lock.lock_file).unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(about(path, why(error))) from None


def _new_path() -> Path:
    return matches_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"


def _lock(path: Path) -> "BaseFileLock":
    import filelock  # Slow to import, and the setup screen does not need it.

    lock = filelock.FileLock(data_folder() / "locks" / f"{path.name}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise InUseError(about(path, "this match is open in another copy of the game")) from None
    return lock
