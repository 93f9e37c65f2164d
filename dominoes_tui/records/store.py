"""Saved matches on disk. A save replaces only what this game itself read or wrote."""

import errno
import os
import time
from pathlib import Path

from ..language import tr
from .files import about, data_folder, read_limited, why, within_limit, write_atomically
from .format import dump_record, parse_record
from .locks import InUseError, Lock, sweep_locks
from .record import Record, RecordError

__all__ = ["InUseError", "MatchFile", "delete_match", "matches_folder", "save_copy"]


def matches_folder() -> Path:
    return data_folder() / "matches"


class MatchFile:
    """Where one match is saved."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or matches_folder() / new_file_name()
        self.moved_from: Path | None = None
        """The file that was left to another game, which had opened or changed it."""
        self._lock = Lock(self.path)
        self._last_seen: bytes | None = None
        self._record: Record | None = None
        """What those bytes hold."""

    @staticmethod
    def open(path: Path, folder: Path | None = None) -> tuple["MatchFile", Record]:
        """Take up a saved match. One from outside the matches' folder goes on in a new file."""
        real, folder = Path(os.path.realpath(path)), folder or matches_folder()
        # Under any other suffix, the match would be missing from the list.
        listed = real.parent == Path(os.path.realpath(folder)) and real.suffix == ".json"
        file = MatchFile(real if listed else None)
        if listed:
            file._lock.take()
        try:
            file._last_seen = read_limited(path)
            file._record = parse_record(file._last_seen)
            return file, file._record
        except BaseException as error:  # A long record's reading may be cancelled.
            file._lock.release()
            if isinstance(error, RecordError):
                raise RecordError(about(path, error)) from None
            raise

    def save(self, record: Record) -> None:
        """Raises OSError if the disk refuses, and then the last good save stays."""
        data = within_limit(dump_record(record))
        if self._may_replace():
            write_atomically(self.path, data)
        else:
            new = MatchFile(self.path.with_name(new_file_name()))
            new._lock.take()
            try:
                write_atomically(new.path, data)
                self.moved_from, self.path = self.path, new.path
                self._lock, new._lock = new._lock, self._lock
            finally:
                new._lock.release()
        self._last_seen, self._record = data, record

    def holds(self, record: Record) -> bool:
        """Whether the file is on disk at this moment, with just this record in it."""
        try:
            return record == self._record and read_limited(self.path) == self._last_seen
        except RecordError:
            return False

    def close(self) -> None:
        self._lock.release()
        sweep_locks()

    def _may_replace(self) -> bool:
        try:
            self._lock.take()
            return not os.path.lexists(self.path) or read_limited(self.path) == self._last_seen
        except RecordError:
            return False


def save_copy(record: Record, folder: Path) -> Path:
    """Save a match outside the data folder, under a name of its own. Raises OSError."""
    if not folder.is_dir():  # A slip of the fingers must not make one.
        raise OSError(errno.ENOENT, tr("there is no such folder"))
    path = folder / f"dominoes-{new_file_name()}"
    write_atomically(path, within_limit(dump_record(record)))
    return path


def delete_match(path: Path) -> None:
    lock = Lock(path)
    lock.take()
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(about(path, why(error))) from None
    finally:
        lock.release()


def new_file_name() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.json"
