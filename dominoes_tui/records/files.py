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

from ..engine.errors import quoted
from ..language import in_english, marked, tr
from .record import RecordError

LARGEST_FILE = 5 * 1024 * 1024
_TOO_LARGE = marked("it is larger than the limit of 5 MB")
# The system words these in English whatever the game's language, so the catalogue has them too.
_SYSTEM_CAUSES = (
    marked("bad file descriptor"),
    marked("device or resource busy"),
    marked("disk quota exceeded"),
    marked("file exists"),
    marked("file name too long"),
    marked("file too large"),
    marked("input/output error"),
    marked("invalid argument"),
    marked("is a directory"),
    marked("no space left on device"),
    marked("no such device or address"),
    marked("no such file or directory"),
    marked("not a directory"),
    marked("operation not permitted"),
    marked("permission denied"),
    marked("read-only file system"),
    marked("too many levels of symbolic links"),
    marked("too many open files"),
)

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
    return tr(reason[:1].lower() + reason[1:])


def printable(path: Path | str) -> str:
    """Control characters in a file's name never reach a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in str(path))


def about(path: Path | str, problem: object) -> str:
    return f"{printable(path)}: {problem}"


def read_limited(path: Path) -> bytes:
    """A file's bytes, up to just past the limit, which `decode` then refuses."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        # Windows calls a folder a matter of permission.
        is_folder = os.path.isdir(path)  # noqa: PTH112
        raise RecordError(tr("is a directory") if is_folder else why(error)) from None


def decode(data: bytes, shape: type[T]) -> T:
    if len(data) > LARGEST_FILE:
        raise RecordError(tr(_TOO_LARGE))
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=shape)
    except UnicodeError:
        raise RecordError(tr("it is not UTF-8 text; save it as UTF-8")) from None
    except RecursionError:
        raise RecordError(tr("it is nested too deeply")) from None
    except msgspec.ValidationError as error:
        raise RecordError(wrong_shape(error)) from None
    except msgspec.DecodeError as error:
        raise RecordError(_not_json(error, data)) from None


def check_format(found: int, known: int) -> None:
    if found > known:
        raise RecordError(
            tr(
                "format {found} needs a newer dominoes-tui; this reads {known}",
                found=quoted(found),
                known=known,
            )
        )
    if found != known:
        raise RecordError(tr("there is no format {found}", found=quoted(found)))


# The JSON library gives a fault's place only inside its message, and that only in English.
# Other languages are told the place alone.


def _not_json(error: msgspec.DecodeError, data: bytes) -> str:
    detail, place = str(error), ""
    if found := re.search(r" \(byte (\d+)\)$", detail):  # An editor shows lines and columns.
        lines = data.removeprefix(BOM_UTF8)[: int(found[1])].decode(errors="replace").split("\n")
        detail = detail[: found.start()]
        place = tr("(line {line}, column {column})", line=len(lines), column=len(lines[-1]) + 1)
    return _with_detail(tr("it is damaged or not JSON"), f"{detail} {place}".rstrip(), place)


def wrong_shape(error: msgspec.ValidationError) -> str:
    detail = str(error)[:200]
    places = re.findall(r"(?:at|field) (`.*?`)", detail)
    return _with_detail(tr("it has the wrong shape"), detail, ", ".join(places))


def _with_detail(fault: str, english: str, place: str) -> str:
    detail = english if in_english() else place
    return f"{fault}: {detail}" if detail else fault


def within_limit(data: bytes) -> bytes:
    """The game never writes what it would refuse to open."""
    if len(data) > LARGEST_FILE:
        raise TooLargeError(errno.EFBIG, tr(_TOO_LARGE))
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
