"""Finding the match that `dominoes resume` goes on with."""

from pathlib import Path

from ..language import tr
from ..records.history import match_to_resume
from .waiting import progress_shown, warn


def file_to_resume(file: str | None, warnings: list[str]) -> Path:
    """FILE, or the latest unfinished match. Each bad file on the way to it is warned of."""
    if file is not None:
        return Path(file)
    problems: list[str] = []
    try:
        with progress_shown():
            return match_to_resume(problems.extend, begun=False)
    finally:
        # Translators: {problem} is a file's name and what is wrong with it.
        warnings += warn(*(tr("skipped {problem}", problem=problem) for problem in problems))
