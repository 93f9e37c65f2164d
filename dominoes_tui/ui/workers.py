"""Slow jobs in Textual's thread workers."""

from textual.worker import get_current_worker

from ..records.progress import Cancelled


def stop_if_cancelled(*_: object) -> None:
    """A watcher that gives a job up with its worker, as when its screen has gone."""
    if get_current_worker().is_cancelled:
        raise Cancelled
