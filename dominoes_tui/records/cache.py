"""Files that hold only what can be worked out again. One is used whole or not at all."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec

from .. import __version__
from ..engine.ways import CHOICES
from .files import write_atomically

T = TypeVar("T")

# Another release, or other ways to play, may work out other names and figures from the same match.
_MAKER = crc32(
    msgspec.json.encode(
        [
            __version__,
            *([way.name, way.house, way.for_three] for way in CHOICES.values()),
        ]
    )
)


class _Sealed(msgspec.Struct):
    checksum: int
    entries: msgspec.Raw


def read_cache(path: Path, shape: type[list[T]]) -> list[T]:
    """The entries, if this release wrote them and not a byte has changed since; or else none."""
    with suppress(OSError, ValueError, RecursionError):
        sealed = msgspec.json.decode(path.read_bytes(), type=_Sealed)
        if sealed.checksum == crc32(sealed.entries, _MAKER):
            return msgspec.json.decode(sealed.entries, type=shape)
    return []


def write_cache(path: Path, entries: Sequence[msgspec.Struct]) -> None:
    """Failing to write a cache loses nothing, so it is no error."""
    data = msgspec.json.encode(entries)
    with suppress(OSError):
        write_atomically(path, msgspec.json.encode(_Sealed(crc32(data, _MAKER), msgspec.Raw(data))))
