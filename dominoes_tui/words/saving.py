"""What is said when a match is saved, cannot be, has had to move, or is left."""

from collections.abc import Iterator
from pathlib import Path

from ..engine import DominoesError
from ..language import tr
from ..play.saving import SaveChange
from ..play.session import Session
from ..records.files import about, why
from ..training.daily import Daily
from .daily import parting


def news(change: SaveChange, session: Session) -> str:
    match change:
        case SaveChange.FAILING:
            return tr(
                "The match cannot be saved: {cause}. Play on; every move will try again.",
                cause=session.save_problem,
            )
        case SaveChange.WORKING_AGAIN:
            return tr("The match is being saved again.")
        case SaveChange.MOVED:
            return moved(session)


def moved(session: Session) -> str:
    assert session.path
    return tr(
        "Something else has opened or changed this match's file. Both are kept: "
        "yours is now {file}.",
        file=session.path.name,
    )


def would_be_lost(session: Session) -> str:
    assert session.path
    warning = tr("This match is not saved. If you leave now, its latest moves are lost.")
    return f"{warning}\n{about(session.path.parent, session.save_problem)}."


def refused(folder: Path, error: OSError) -> str:
    # Translators: {problem} is a folder's name and what is wrong with it.
    return tr("It cannot be saved in {problem}.", problem=about(folder, why(error)))


def refused_again(session: Session) -> str:
    return tr("It still cannot be saved: {cause}.", cause=session.save_problem)


def kept(copy: Path, flags: str = "") -> str:
    return _saved_in(copy, f'dominoes resume "{copy}"{flags}')


def lost(session: Session) -> DominoesError:
    assert session.path
    problem = about(session.path, session.save_problem)
    # Translators: {problem} is a file's name and what is wrong with it.
    return DominoesError(tr("the match is not saved: cannot save {problem}", problem=problem))


def farewell(session: Session, *, typed: bool = False, crashed: bool = False) -> Iterator[str]:
    """What has become of a match that is closed, and how to go on with it."""
    flags = " --plain" if typed else ""
    if session.moved_from:
        yield moved(session)
    if session.copy:
        yield kept(session.copy, flags)
    elif session.lost:
        yield lost(session).sentence if typed else f"dominoes: {lost(session)}"
    elif isinstance(session, Daily):
        if not (typed and session.compared):  # The typed game has just read its result out.
            yield parting(session, flags)
    elif session.path and (crashed or session.scene.view.winner is None):
        command = f"dominoes resume{flags}"
        if typed:  # A path is slow to hear.
            yield tr("The match is saved. To go on with it, run {command}", command=command)
        else:
            yield _saved_in(session.path, command)


def _saved_in(path: Path, command: str) -> str:
    return tr("The match is saved in {path}\nGo on with: {command}", path=path, command=command)
