"""Reports of an unexpected error. They hold no value or message, which could name a hidden tile."""

import traceback

from rich.console import RenderableType

from ...language import tr


def report_error(error: BaseException) -> str:
    error = getattr(error, "error", error)  # A failed worker wraps its own.
    return _report(type(error).__name__, traceback.format_tb(error.__traceback__))


def report_panic(*renderables: RenderableType) -> str:
    """An error in Textual's input thread arrives only as Rich's traceback of it."""
    from rich.traceback import Traceback  # Slow to import.

    for each in renderables:
        if isinstance(each, Traceback):
            error = each.trace.stacks[0]
            frames = [(it.filename, it.lineno, it.name, None) for it in error.frames]
            return _report(error.exc_type, traceback.format_list(frames))
    return _report(Exception.__name__, [])


def _report(kind: str, frames: list[str]) -> str:
    # Translators: {error} is the name of a Python exception.
    return "".join(frames) + tr("dominoes: unexpected {error}", error=kind)
