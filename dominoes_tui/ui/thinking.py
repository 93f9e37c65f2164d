"""Slow work, done beside the screen."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
Stop = Callable[[], bool]


async def think(work: Callable[[Stop], T]) -> T:
    """Run `work` in a thread. If the caller is cancelled, its `stop` turns true."""
    stop = threading.Event()
    try:
        return await asyncio.to_thread(work, stop.is_set)
    finally:
        stop.set()
