"""What the table says to the person who is next to act."""

from ..engine import Action, View
from ..language import tr, trn
from ..play.cursor import Cursor, Snag
from ..play.rack import Sort
from ..play.scene import Phase, Scene
from .grammar import either, listed, neither

_DRAWS_LISTED = 5


def waiting(scene: Scene) -> str:
    """What the table is waiting for while no rack is shown."""
    if scene.phase is Phase.WATCHING:
        return tr("This hand is unfinished, so its racks stay covered")
    if scene.waiting_for is None:
        return ""
    name = scene.names[scene.waiting_for]
    if scene.phase is Phase.LAST_CALL:
        return tr("{name}: any points missed?", name=name)
    if scene.phase is Phase.COVERED:
        return tr("{name}'s turn", name=name)
    return tr("{name} is thinking…", name=name)


def prompt(scene: Scene, cursor: Cursor) -> str:
    """The question that the cursor has come to, or what has been drawn or must be."""
    if len(cursor.typed) == 1:
        return tr("{number}-…  Type the tile's other number.", number=cursor.typed[0])
    if cursor.asking:
        return tr("Which end for {tile}?", tile=cursor.tile)
    return _drawn(scene) or stuck(scene)


def childs_prompt(scene: Scene, cursor: Cursor) -> str:
    """What to do next, with no figures."""
    if not scene.choosing or scene.to_act is None:
        return "" if scene.phase is Phase.WATCHING else waiting(scene)
    name = scene.names[scene.to_act]
    if not scene.view.plays and Action.DRAW in scene.view.legal:
        return tr("No tile matches the bright ends, {name}. Draw a new one.", name=name)
    if not scene.view.plays:
        return tr("No tile matches the bright ends, {name}. Pass.", name=name)
    if cursor.snag:
        return tr("Not that one. Pick a bright tile.")
    if cursor.asking:
        return tr("Which end?")
    return tr("Your turn, {name}. Pick a bright tile.", name=name)


def _drawn(scene: Scene) -> str:
    drawn = scene.drawn
    if len(drawn) > _DRAWS_LISTED:
        return trn(
            "You drew {n} tile. The last is {tile}.",
            "You drew {n} tiles. The last is {tile}.",
            len(drawn),
            tile=drawn[-1],
        )
    return tr("You drew {tiles}.", tiles=listed(drawn)) if drawn else ""


def stuck(scene: Scene) -> str:
    view = scene.view
    if not scene.choosing or view.plays or scene.asks_what_fits:
        return ""
    if Action.DRAW in view.legal:
        return tr("You have no {numbers}, so you must draw.", numbers=neither(view.line.numbers))
    return tr("You have no {numbers}, so you must pass.", numbers=neither(view.line.numbers))


def snag(view: View, cursor: Cursor) -> str:
    """Why the cursor's last step led nowhere, if it did."""
    match cursor.snag:
        case Snag.NO_TILE:
            return tr("Choose a tile first.")
        case Snag.NOT_HELD:
            return tr("You have no {tile}.", tile="-".join(map(str, cursor.typed)))
        case Snag.MISFIT if view.line.laid:
            numbers = either(view.line.numbers)
            return tr(
                "{tile} does not fit: you need a {numbers}.", tile=cursor.tile, numbers=numbers
            )
        case Snag.MISFIT if view.plays[0].tile.is_double:
            return tr("The lead must be your highest double, {tile}.", tile=view.plays[0].tile)
        case Snag.MISFIT:
            return tr("The lead must be your highest tile, {tile}.", tile=view.plays[0].tile)
    return ""


def sorted_by(sort: Sort) -> str:
    return {
        Sort.NUMBER: tr("Sorted by number."),
        Sort.WEIGHT: tr("Sorted by weight."),
        Sort.DEALT: tr("Sorted as dealt."),
    }[sort]
