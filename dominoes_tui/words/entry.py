"""What is said while a hand from a real table is entered."""

from ..engine import Tile
from ..language import tr, trn
from ..records.files import printable
from ..training.entry import Entry
from .moves import move_words


def which_rack(tiles: int) -> str:
    return trn("Which {n} tile were you dealt?", "Which {n} tiles were you dealt?", tiles)


def entered_here(entry: Entry) -> str:
    """After stepping back: where the table is, and what was entered next."""
    scene, move = entry.known, entry.entered_here
    if move is None or scene.to_act is None:
        return ""
    drew = tr("draw {tile}", tile=move)
    return tr(
        "Move {n} of {of} was {name}'s: {move}. Enter another to correct it.",
        n=entry.place + 1,
        of=len(entry.position.moves),
        name=scene.names[scene.to_act],
        move=drew if isinstance(move, Tile) else move_words(scene.view, move),
    )


def dropped(moves: int) -> str:
    return trn(
        "{n} later move no longer fits and is left out. Undo brings it back.",
        "{n} later moves no longer fit and are left out. Undo brings them back.",
        moves,
    )


def where_saved(entry: Entry) -> str:
    if entry.save_problem or not entry.path:
        return tr("This hand cannot be saved: {problem}.", problem=entry.save_problem)
    return tr("This hand is saved as {file}", file=printable(entry.path))
