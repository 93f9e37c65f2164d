"""The one way for a screen or widget to do slow work."""

import asyncio
from collections.abc import Callable, Generator
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

from textual.widget import Widget

from ..jobs import Job

P = ParamSpec("P")
T = TypeVar("T")


class BackgroundJob(Job, Generic[T]):
    """Starts at once, in a thread. Await it in a `@work` method: it is cancelled with that."""

    def __init__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> None:
        super().__init__()
        call = self.running()(partial(work, *args, **kwargs))
        self.outcome: asyncio.Future[T] = asyncio.get_running_loop().run_in_executor(None, call)
        self.outcome.add_done_callback(lambda outcome: self.cancel())

    def __await__(self) -> Generator[Any, None, T]:
        return self.outcome.__await__()


async def empty(widget: Widget) -> None:
    """Remove its children, from a worker. Unshielded, cancelling that would cancel their tasks."""
    await asyncio.shield(widget.remove_children())
