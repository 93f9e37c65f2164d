"""Reading and writing the game's JSON files."""

import errno
import os
import re
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs

from .record import RecordError

LARGEST_FILE = 5 * 1024 * 1024
_TOO_LARGE = "it is larger than the limit of 5 MB"

T = TypeVar("T")


class TooLargeError(OSError):
    """A file would be past the game's own limit, in any folder."""


def data_folder() -> Path:
    home = os.environ.get("DOMINOES_HOME")
    return _absolute(home) if home else platformdirs.user_data_path("dominoes-tui", appauthor=False)


def typed_path(text: str) -> Path:
    """A path as it is typed or pasted, quotes and all."""
    return _absolute(text.replace("\0", "").strip().strip("\"'"))


def _absolute(path: str) -> Path:
    # Path.expanduser would raise for the name of a user who does not exist.
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111


def why(error: OSError) -> str:
    """The system's reason, without its error number."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def about(path: Path | str, problem: object) -> str:
    """A message that names a file. Control characters in the name never reach a terminal."""
    shown = "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(path))
    return f"{shown}: {problem}"


def read_limited(path: Path) -> bytes:
    """A file's bytes, up to just past the limit, which `decode` then refuses."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        # Windows calls a folder a matter of permission.
        raise RecordError("is a directory" if os.path.isdir(path) else why(error)) from None  # noqa: PTH112


def decode(data: bytes, shape: type[T]) -> T:
    if len(data) > LARGEST_FILE:
        raise RecordError(_TOO_LARGE)
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=shape)
    except UnicodeError:
        raise RecordError("it is not UTF-8 text; save it as UTF-8") from None
    except RecursionError:
        raise RecordError("it is nested too deeply") from None
    except msgspec.ValidationError as error:
        raise RecordError(wrong_shape(error)) from None
    except msgspec.DecodeError as error:
        raise RecordError(f"it is damaged or not JSON: {_by_line(error, data)}") from None


def _by_line(error: msgspec.DecodeError, data: bytes) -> str:
    """An editor shows lines and columns, not bytes."""

    def place(found: re.Match[str]) -> str:
        lines = data.removeprefix(BOM_UTF8)[: int(found[1])].decode(errors="replace").split("\n")
        return f"(line {len(lines)}, column {len(lines[-1]) + 1})"

    return re.sub(r"\(byte (\d+)\)", place, str(error))


def wrong_shape(error: msgspec.ValidationError) -> str:
    return f"it has the wrong shape: {str(error)[:200]}"


def within_limit(data: bytes) -> bytes:
    """The game never writes what it would refuse to open."""
    if len(data) > LARGEST_FILE:
        raise TooLargeError(errno.EFBIG, _TOO_LARGE)
    return data


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file whole or not at all, whenever the process or the power stops."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no file yet, or no modes on this disk.
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
