"""Calling off a search from another thread."""

from collections.abc import Callable

Stop = Callable[[], bool] | None


class Stopped(Exception):
    """The caller's `stop` said that the answer is no longer wanted."""


def poll(stop: Stop) -> None:
    if stop is not None and stop():
        raise Stopped
