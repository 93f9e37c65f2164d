"""What is said when a match is saved, cannot be, or has had to move."""

from collections.abc import Iterator
from pathlib import Path

from ..play.session import Session
from ..records.files import about, why

SAVING_AGAIN = "The match is being saved again."
ASK_FOR_FOLDER = "Type a folder to save it in (a tilde is your home), back to play on, or quit"
ASK_TO_LEAVE = "No folder can take it. Type back to play on, or quit"


class SaveNews:
    """Tells of each change in how a match is being saved, once."""

    def __init__(self, session: Session) -> None:
        self._session, self._failing = session, False
        self._moved_from: Path | None = None

    def latest(self) -> Iterator[str]:
        problem, moved_from = self._session.save_problem, self._session.moved_from
        if bool(problem) != self._failing:
            self._failing = bool(problem)
            yield cannot_save(problem) if problem else SAVING_AGAIN
        if moved_from != self._moved_from:
            self._moved_from = moved_from
            yield moved(self._session)


def cannot_save(problem: str) -> str:
    return f"The match cannot be saved: {problem}. Play on; every move will try again."


def moved(session: Session) -> str:
    assert session.path
    return (
        "Something else has opened or changed this match's file. Both are kept: "
        f"yours is now {session.path.name}."
    )


def would_be_lost(session: Session) -> str:
    assert session.path
    where = about(session.path.parent, session.save_problem)
    return f"This match is not saved. If you leave now, its latest moves are lost.\n{where}."


def refused(folder: Path, error: OSError) -> str:
    return f"It cannot be saved in {about(folder, why(error))}."


def refused_again(session: Session) -> str:
    return f"It still cannot be saved: {session.save_problem}."


def kept(copy: Path) -> str:
    return f'The match is saved in {copy}\nGo on with: dominoes resume "{copy}"'


def lost(session: Session) -> str:
    assert session.path
    return f"the match is not saved: cannot save {about(session.path, session.save_problem)}"
