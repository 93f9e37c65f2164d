"""What only the drawn table says: its prompts, the count, its cheers and a hand's sum."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...engine import (
    Action,
    CalledMuggins,
    Drew,
    Event,
    HandEnded,
    Play,
    Played,
    Rules,
    Scored,
    Tile,
    View,
)
from ...engine.tiles import pips_in
from ...language import marked, tr, trc, trn
from ...play.cursor import Cursor, Snag
from ...play.scene import Phase, Scene
from ...words.count import overshoots, short_of_entry
from ...words.grammar import either, listed
from ...words.house_rules import BONUSES
from ...words.moves import TurnSummary, stuck, turns
from ...words.results import shout
from ...words.ways import is_jamaican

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


def worth(view: View, play: Play) -> str:
    """`+15` for a play that scores its count, `=12` for one that does not, or `=9 +3`."""
    count, points = view.line.after(play).count, view.points(play)
    if points == count > 0:
        return f"+{points}"
    if overshoots(view.rules, count, points):
        # Translators: on the felt, beside a tile whose points would pass the target.
        return tr("={count} too many", count=count)
    if short_of_entry(view.rules, count, points):
        # Translators: on the felt, beside a tile whose points are too few for a first score.
        return tr("={count} too few", count=count)
    return f"={count} +{points}" if points else f"={count}"


def too_many(view: View, seat: int) -> str:
    needed = view.rules.target - view.scores[view.rules.side_of(seat)]
    return tr("too many: needs {points}", points=needed)


def too_few(rules: Rules) -> str:
    return tr("needs {points} to get in", points=rules.entry)


def cheer(log: Sequence[Event], rules: Rules) -> tuple[str, bool]:
    """`+15` or `¡Capicú! +25` for the latest tile, if it earned that; and whether it is a bonus."""
    since = list(takewhile(lambda event: not isinstance(event, Played), reversed(log)))[::-1]
    points = sum(event.points for event in since if isinstance(event, Scored))
    for event in since:
        if isinstance(event, HandEnded):
            points += sum(part.points for part in event.parts if part.kind in BONUSES)
    called = shout(since, rules)
    return f"{called} +{points}".strip() if points else "", bool(called)


def turns_since(seat: int | None, view: View, names: Sequence[str]) -> list[TurnSummary]:
    """The turns since this seat last finished one, and at least the latest."""
    told = turns(view.log, names, view.rules)
    under_way = isinstance(view.log[-1], Drew | CalledMuggins)
    finished = told[:-1] if under_way else told
    own = [place for place, turn in enumerate(finished) if turn.seat == seat]
    return (told[own[-1] + 1 :] if own else told) or told[-1:]


def lead_words(rules: Rules, tile: Tile, name: str) -> str:
    if is_jamaican(rules):
        return trc("in 15 letters, with a short name", "{name} posed {tile}", name=name, tile=tile)
    return trc("in 15 letters, with a short name", "{name} led {tile}", name=name, tile=tile)


_TERMS = {
    # Translators: after a figure, in a hand's sum. At most 12 letters, as are the next four.
    "own_pips": marked("own pips"),
    "floor": marked("up to 0"),
    "rounding": marked("rounding"),
    "hand": marked("for the hand"),
    "entry": marked("not yet in"),
}


def pips_left(scene: Scene, seat: int) -> str:
    """`12 pips`, of a rack that is turned up and that came into the result."""
    result = scene.result if scene.face_up else None
    if not result or scene.for_a_child or not scene.rules.game.scores_leftovers:
        return ""
    tiles = result.racks[seat]
    return trn("{n} pip", "{n} pips", pips_in(tiles)) if tiles else ""


def sum_terms(result: HandEnded, rules: Rules) -> Iterator[str]:
    """What makes up a hand's points, a short line each: `7 + 12 pips`, `+1 rounding`."""
    counted = {part.side for part in result.parts if part.kind == "pips"}
    racks = (rack for seat, rack in enumerate(result.racks) if rules.side_of(seat) in counted)
    if pips := [pips_in(rack) for rack in racks if rack]:
        plus = " + " if len(pips) < 3 else "+"
        yield trn("{sum} pip", "{sum} pips", sum(pips), sum=plus.join(map(str, pips)))
    for part in result.parts:
        if part.kind != "pips":
            yield f"{part.points:+} {tr(_TERMS.get(part.kind) or BONUSES[part.kind].name)}"
