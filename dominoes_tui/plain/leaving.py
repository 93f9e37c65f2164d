"""The last chance to keep a match that the data folder will not take."""

from ..play.session import Session
from ..records.files import typed_path
from ..words import saving
from .console import Console


def may_leave(console: Console, session: Session) -> bool:
    """False if the players would rather play on. Raises Quit if the input ends."""
    if not session.make_sure_saved():
        console.say(*saving.would_be_lost(session).splitlines())
    while not session.make_sure_saved():
        answer = console.ask(saving.ASK_TO_LEAVE if session.too_large else saving.ASK_FOR_FOLDER)
        if answer.lower() in ("back", "b"):
            return False
        if answer.lower() in ("quit", "q", "exit"):
            return True
        folder = typed_path(answer)
        if session.too_large or not answer:
            continue
        try:
            return bool(session.save_in(folder))
        except OSError as error:
            console.say(saving.refused(folder, error))
    return True
