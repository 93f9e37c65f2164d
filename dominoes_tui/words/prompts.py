"""What the table says to the person who is next to act."""

from ..engine import Action, View
from ..language import tr
from ..play.cursor import Cursor, Snag
from ..play.rack import Sort
from ..play.scene import Phase, Scene
from .grammar import listed

_DRAWS_LISTED = 5


def waiting(scene: Scene) -> str:
    """What the table is waiting for while no rack is shown."""
    if scene.phase is Phase.WATCHING:
        return "This hand is unfinished, so its racks stay covered"
    if scene.waiting_for is None:
        return ""
    name = scene.names[scene.waiting_for]
    if scene.phase is Phase.LAST_CALL:
        return f"{name}: any points missed?"
    return f"Pass to {name}" if scene.phase is Phase.COVERED else f"{name} is thinking…"


def prompt(scene: Scene, cursor: Cursor) -> str:
    """The question that the cursor has come to, or what has been drawn or must be."""
    if len(cursor.typed) == 1:
        return f"{cursor.typed[0]}-…  Type the tile's other number."
    if cursor.asking:
        return f"Which end for {cursor.tile}?"
    return drew(scene) or stuck(scene)


def childs_prompt(scene: Scene, cursor: Cursor) -> str:
    """What to do next, with no figures."""
    if not scene.choosing or scene.to_act is None:
        return "" if scene.phase is Phase.WATCHING else waiting(scene)
    name = scene.names[scene.to_act]
    if not scene.view.plays:
        way_out = "Draw a new one" if Action.DRAW in scene.view.legal else "Pass"
        return f"No tile fits, {name}. {way_out}."
    if cursor.snag:
        return "Not that one. Pick a bright tile."
    return "Which end?" if cursor.asking else f"Your turn, {name}. Pick a bright tile."


def drew(scene: Scene) -> str:
    drawn = scene.drawn
    if len(drawn) > _DRAWS_LISTED:
        return f"You drew {len(drawn)} tiles. The last is {drawn[-1]}."
    return f"You drew {listed(drawn)}." if drawn else ""


def stuck(scene: Scene) -> str:
    view = scene.view
    if not scene.choosing or view.plays:
        return ""
    way_out = "draw" if Action.DRAW in view.legal else "pass"
    return f"You have no {listed(view.line.numbers, 'or')}, so you must {way_out}."


def snag(view: View, cursor: Cursor) -> str:
    """Why the cursor's last step led nowhere, if it did."""
    match cursor.snag:
        case Snag.NO_TILE:
            return "Choose a tile first."
        case Snag.NOT_HELD:
            return f"You have no {'-'.join(map(str, cursor.typed))}."
        case Snag.MISFIT if view.line.laid:
            return f"{cursor.tile} does not fit: you need a {listed(view.line.numbers, 'or')}."
        case Snag.MISFIT:
            lead = view.plays[0].tile
            return (
                f"The lead must be your highest {'double' if lead.is_double else 'tile'}, {lead}."
            )
    return ""


def sorted_by(sort: Sort) -> str:
    return {
        Sort.NUMBER: tr("Sorted by number."),
        Sort.WEIGHT: tr("Sorted by weight."),
        Sort.DEALT: tr("Sorted as dealt."),
    }[sort]
