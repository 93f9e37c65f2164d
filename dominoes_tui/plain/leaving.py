"""The last chance to keep a match that the data folder will not take."""

from ..language import marked, tr
from ..play.session import Session
from ..records.files import typed_path
from ..words import saving
from ..words.spoken.commands import command_named
from .console import Console

_ASK_FOR_FOLDER = marked(
    "Type a folder to save it in (a tilde is your home), back to play on, or quit"
)
_ASK_TO_LEAVE = marked("No folder can take it. Type back to play on, or quit")


def may_leave(console: Console, session: Session) -> bool:
    """False if the players would rather play on. Raises Quit if the input ends."""
    if not session.make_sure_saved():
        console.say(saving.would_be_lost(session))
    while not session.make_sure_saved():
        answer = console.ask(tr(_ASK_TO_LEAVE if session.too_large else _ASK_FOR_FOLDER))
        if command := command_named(answer, ("back", "quit")):
            return command == "quit"
        folder = typed_path(answer)
        if session.too_large or not answer:
            continue
        try:
            return bool(session.save_in(folder))
        except OSError as error:
            console.say(saving.refused(folder, error))
    return True
