"""Finding and opening the match that `dominoes resume` goes on with."""

from pathlib import Path

from ..engine import DominoesError
from ..records.files import about
from ..records.history import NO_UNFINISHED, latest_unfinished
from .waiting import progress_shown, warn


def match_to_resume(file: str | None, warnings: list[str]) -> Path:
    """FILE, or the latest unfinished match. Each bad file on the way to it is warned of."""
    if file is not None:
        return Path(file)
    with progress_shown():
        match, damaged = latest_unfinished()
    warnings += warn(*(f"skipped {about(each.path, each.problem)}" for each in damaged))
    if match is None:
        raise DominoesError(NO_UNFINISHED)
    return match.path
