"""The table in short sentences, for someone who hears it and cannot see it."""

from collections.abc import Iterator, Sequence

from ...engine import Action, End, Play, Tile, View
from ...engine.line import EndKind, OpenEnd
from ...engine.tiles import pips_in
from ...language import Sign, marked, said, tr, trc, trn, usual_spelling
from ...play.rack import Sort
from ...play.scene import Phase, Scene
from ...words.count import shows_count
from ...words.grammar import either, listed, named_figure, series
from ...words.moves import move_words, opening, sorted_by, stuck, turns
from ...words.results import by_side
from .vocabulary import ACTIONS

_NOTHING_LAID = marked("Nothing is laid yet.")
_ENDS = {
    # Translators: {place} is a number, or such as "double 5". So too in the next three.
    End.LEFT: marked("Left {place}."),
    End.RIGHT: marked("Right {place}."),
    End.UP: marked("Up {place}."),
    End.DOWN: marked("Down {place}."),
}
_TIP_ARMS = {
    End.UP: marked("Up from the {spinner}: {tiles}."),
    End.DOWN: marked("Down from the {spinner}: {tiles}."),
}
_NO_MOVE = {
    Phase.COVERED: marked("Type show to hear your tiles."),
    Phase.COMPUTER: marked("It is the computer's turn."),
    Phase.LAST_CALL: marked("Your moves: muggins, pass."),
    Phase.HAND_ENDED: marked("The hand is over."),
    Phase.MATCH_ENDED: marked("The match is over."),
    Phase.WATCHING: marked("Press Enter for the next move."),
}


def prompt(scene: Scene) -> str:
    waited_for = "" if scene.waiting_for is None else scene.names[scene.waiting_for]
    match scene.phase:
        case Phase.COVERED:
            return tr("{name}'s turn. Type show", name=waited_for)
        case Phase.LAST_CALL:
            return tr("{name}: any points missed? Type muggins or pass", name=waited_for)
        case Phase.HAND_ENDED:
            return tr("Type next")
        case Phase.MATCH_ENDED:
            return tr("Type rematch, review or quit")
    seat = scene.view.seat
    if scene.one_person or seat is None:
        return tr("Your move")
    return tr("{name} to play", name=scene.names[seat])


def score(scene: Scene) -> str:
    return tr("Score: {scores}.", scores=by_side(scene, scene.view.scores))


def _each(names: Sequence[str], figures: Sequence[int]) -> str:
    return series(named_figure(name, figure) for name, figure in zip(names, figures, strict=True))


def target(scene: Scene) -> str:
    if scene.rules.game.exact_finish:
        return tr("The target is exactly {target}.", target=scene.rules.target)
    return tr("The target is {target}.", target=scene.rules.target)


def rack(scene: Scene) -> str:
    tiles = scene.rack
    if not tiles:
        return tr("No tiles.")
    return trn(
        "You have {n} tile: {tiles}.",
        "You have {n} tiles: {tiles}.",
        len(tiles),
        tiles=listed(tiles),
    )


def others_racks(scene: Scene) -> Iterator[str]:
    """The other players' tiles, under the house rule that has them face up."""
    for seat, tiles in enumerate(scene.open_racks or ()):
        if tiles and seat != scene.view.seat:
            yield tr("{name} has {tiles}.", name=scene.names[seat], tiles=_highest_first(tiles))


def _highest_first(tiles: Sequence[Tile]) -> str:
    return listed(sorted(tiles, reverse=True))


def sorted_rack(scene: Scene, sort: Sort) -> str:
    return f"{sorted_by(sort)} {rack(scene)}"


def rack_with(scene: Scene, number: int) -> str:
    if tiles := [tile for tile in scene.rack if number in tile]:
        return tr("You have {tiles}.", tiles=listed(tiles))
    return tr("You have no {number}.", number=number)


def open_racks(scene: Scene) -> Iterator[str]:
    if scene.racks is None:
        yield tr("The racks stay covered until the hand ends.")
        return
    for name, tiles in zip(scene.names, scene.racks, strict=True):
        if tiles:
            yield trn(
                "{name}: {tiles}. {n} pip.",
                "{name}: {tiles}. {n} pips.",
                pips_in(tiles),
                name=name,
                tiles=_highest_first(tiles),
            )
        else:
            yield tr("{name}: no tiles left.", name=name)


def tile_counts(scene: Scene) -> str:
    held, left = _each(scene.names, scene.view.rack_sizes), scene.view.boneyard_size
    if left and scene.rules.drawing == "never":
        return trc("nobody may draw", "Tiles: {held}, boneyard {left}.", held=held, left=left)
    if left:
        return tr("Tiles: {held}, boneyard {left}.", held=held, left=left)
    return tr("Tiles: {held}.", held=held)


def _place(view: View, end: OpenEnd) -> str:
    """An open end as `5`, `double 5`, `spinner 5` or `tip 5`."""
    match view.line.kind_of(end):
        case EndKind.TIP:
            # Translators: a short end of the spinner, and the number that it takes.
            return tr("tip {number}", number=end.number)
        case EndKind.SPINNER:
            # Translators: an open end, such as "spinner 5".
            return tr(
                "{spinner} {number}", spinner=tr(view.rules.game.spinner_word), number=end.number
            )
        case EndKind.DOUBLE if view.rules.game.points_for:  # Only there does it count twice.
            return tr("double {number}", number=end.number)
    return str(end.number)


def ends(view: View) -> str:
    """`Ends 5, double 2 and tip 4. Count 9.`"""
    line = view.line
    if not line.ends:
        return ""
    # The two sides of one double, or its two tips, are said once.
    places = {(end.at, line.kind_of(end), end.number): _place(view, end) for end in line.ends}
    told = trn("End {places}.", "Ends {places}.", len(places), places=listed(places.values()))
    return f"{told} {_count(view)}" if shows_count(view.rules) else told


def _count(view: View) -> str:
    # Translators: what the open ends add up to.
    return tr("Count {count}.", count=view.line.count)


def ends_in_full(view: View) -> Iterator[str]:
    line = view.line
    if not line.ends:
        yield tr(_NOTHING_LAID)
        return
    yield " ".join(tr(_ENDS[end.end], place=_place(view, end)) for end in line.ends)
    if not shows_count(view.rules):
        return
    halves = [str(number) for term in line.terms for number in term.numbers]
    if len(halves) == 1:
        yield _count(view)
    else:
        yield tr(
            "Count {sum} = {count}.", sum=f" {said(Sign.PLUS)} ".join(halves), count=line.count
        )


def whole_table(scene: Scene) -> list[str]:
    return [next(history(scene)), ends(scene.view), tile_counts(scene), score(scene)]


def line_of_play(view: View) -> Iterator[str]:
    """The line of play from end to end, each tile turned the way it lies."""

    def arm(end: End | None) -> list[Tile]:
        return [Tile(laid.inner, laid.outer) for laid in view.line.laid if laid.end is end]

    leftwards = [Tile(outer, inner) for inner, outer in reversed(arm(End.LEFT))]
    across = [*leftwards, *arm(None), *arm(End.RIGHT)]
    yield tr("From the left: {tiles}.", tiles=series(across)) if across else tr(_NOTHING_LAID)
    for tip in filter(arm, _TIP_ARMS):
        yield tr(_TIP_ARMS[tip], spinner=tr(view.rules.game.spinner_word), tiles=series(arm(tip)))


def fits(scene: Scene) -> str:
    """The tiles that the person to move could lay."""
    playable = {play.tile for play in scene.view.plays}
    if not playable:
        return tr("Nothing fits yet.") if scene.drawn else stuck(scene)
    tiles = [tile for tile in scene.rack if tile in playable]
    if scene.view.line.laid:
        return tr("You can lay {tiles}.", tiles=either(tiles))
    return tr("Lead any tile.") if len(tiles) > 1 else tr("You must lead {tile}.", tile=tiles[0])


def extra_draws(scene: Scene) -> str:
    if (left := scene.extra_draws_left) is None or not (scene.view.line.laid and scene.view.plays):
        return ""
    if not left:
        return tr("You have no extra draw left.")
    return trn("You have {n} extra draw left.", "You have {n} extra draws left.", left)


def legal_moves(scene: Scene, preview: bool = False) -> str:
    """Each move in words that can be typed back, or what to type when there is none."""
    view = scene.view
    if not scene.choosing:
        return tr(_NO_MOVE[scene.phase])
    plays = (play for tile in scene.rack for play in view.plays if play.tile == tile)
    moves = [_with_points(view, play) if preview else move_words(view, play) for play in plays]
    moves += [usual_spelling(ACTIONS[move]) for move in view.legal if isinstance(move, Action)]
    return tr("Your moves: {moves}.", moves=series(dict.fromkeys(moves)))


def _with_points(view: View, play: Play) -> str:
    move, points = move_words(view, play), 0 if view.rules.claim else view.points(play)
    # Translators: such as "5-2 on the 5 for 10". A player may type it back, so use a word of "for".
    return tr("{move} for {points}", move=move, points=points) if points else move


def history(scene: Scene, most: int | None = None) -> Iterator[str]:
    """This hand's turns, the latest first."""
    told = [f"{it.words}." for it in reversed(turns(scene.view.log, scene.names, scene.rules))]
    yield from told[:most] or [f"{opening(scene.view.log[0], scene.names, scene.rules)}."]


def lead(scene: Scene) -> str:
    """Who led this hand and with what, or who is to."""
    *_, first = history(scene)
    return first
