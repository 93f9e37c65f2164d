"""Files that hold only what can be worked out again. One is used whole or not at all."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec

from .. import __version__
from .files import write_atomically

T = TypeVar("T")

_WORKED_OUT_BY = ("engine", "records", "bots", "coach", "training")


@cache
def _maker() -> int:
    """A checksum of the code that fills the caches. Other code may find other names and figures."""
    package = Path(__file__).parents[1]
    sources = sorted(path for part in _WORKED_OUT_BY for path in (package / part).rglob("*.py"))
    return crc32(b"".join([__version__.encode(), *map(Path.read_bytes, sources)]))


class _Sealed(msgspec.Struct):
    checksum: int
    entries: msgspec.Raw


def read_cache(path: Path, shape: type[list[T]]) -> list[T]:
    """The entries, if this release wrote them and not a byte has changed since; or else none."""
    with suppress(OSError, ValueError, RecursionError):
        sealed = msgspec.json.decode(path.read_bytes(), type=_Sealed)
        if sealed.checksum == crc32(sealed.entries, _maker()):
            return msgspec.json.decode(sealed.entries, type=shape)
    return []


def write_cache(path: Path, entries: Sequence[msgspec.Struct]) -> None:
    """Failing to write a cache loses nothing, so it is no error."""
    data = msgspec.json.encode(entries)
    with suppress(OSError):
        write_atomically(
            path, msgspec.json.encode(_Sealed(crc32(data, _maker()), msgspec.Raw(data)))
        )
