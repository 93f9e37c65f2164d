"""The table in short sentences, for someone who hears it and cannot see it."""

from collections.abc import Iterator, Sequence

from ...engine import Action, End, Play, View
from ...engine.line import TIPS, OpenEnd
from ...play.rack import Sort
from ...play.scene import Phase, Scene
from ..count import count_sum, shows_count
from ..grammar import counted, listed, sentence
from ..moves import move_words, opening, turns
from ..prompts import stuck, waiting
from ..results import rack_pips, side_names
from .speech import NUMBER_WORDS

_NOTHING_LAID = "Nothing is laid yet."


def prompt(scene: Scene) -> str:
    match scene.phase:
        case Phase.COVERED:
            return f"{waiting(scene)}. Type show"
        case Phase.LAST_CALL:
            return f"{waiting(scene)} Type muggins or pass"
        case Phase.HAND_ENDED:
            return "Type next"
        case Phase.MATCH_ENDED:
            return "Type rematch, review or quit"
    alone = sum(not player.bot for player in scene.players) == 1
    seat = scene.view.seat
    return "Your move" if alone or seat is None else f"{scene.names[seat]} to play"


def closed(words: str) -> str:
    """With a full stop, unless it has its own mark."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def score(scene: Scene) -> str:
    return f"Score: {by_side(scene, scene.view.scores)}."


def by_side(scene: Scene, figures: Sequence[int]) -> str:
    sides = side_names(scene.rules, scene.names)
    return ", ".join(f"{side} {figure}" for side, figure in zip(sides, figures, strict=True))


def rack(scene: Scene) -> str:
    tiles = scene.rack
    return f"You have {counted(len(tiles), 'tile')}: {listed(tiles)}." if tiles else "No tiles."


def others_racks(scene: Scene) -> Iterator[str]:
    """The other players' tiles, under the house rule that has them face up."""
    for seat, tiles in enumerate(scene.open_racks or ()):
        if tiles and seat != scene.view.seat:
            yield f"{scene.names[seat]} has {listed(sorted(tiles, reverse=True))}."


def sorted_rack(scene: Scene, sort: Sort) -> str:
    return f"Sorted {sort}. {rack(scene)}"


def rack_with(scene: Scene, number: int) -> str:
    tiles = [tile for tile in scene.rack if number in tile]
    return f"You have {listed(tiles)}." if tiles else f"You have no {number}."


def open_racks(scene: Scene) -> Iterator[str]:
    if scene.racks is None:
        yield "The racks stay covered until the hand ends."
        return
    for name, tiles in zip(scene.names, scene.racks, strict=True):
        held = f"{listed(sorted(tiles, reverse=True))}. " if tiles else ""
        yield f"{name}: {held}{rack_pips(tiles).rpartition('= ')[2]}."
    if scene.face_up and scene.face_up.boneyard:
        yield f"Boneyard: {listed(scene.face_up.boneyard)}."


def tile_counts(scene: Scene) -> str:
    view = scene.view
    held = ", ".join(map("{} {}".format, scene.names, view.rack_sizes))
    return f"Tiles: {held}" + (f", boneyard {view.boneyard_size}." if view.boneyard_size else ".")


def place(view: View, end: OpenEnd) -> str:
    """An open end as `5`, `double 5`, `spinner 5` or `tip 5`."""
    laid = view.line.laid[end.at]
    if laid.spinner:
        return f"{'tip' if end.end in TIPS else view.rules.game.spinner_word} {end.number}"
    # A double lies crosswise, which matters only where it counts twice.
    doubled = laid.tile.is_double and view.rules.game.points_for
    return f"double {end.number}" if doubled else str(end.number)


def ends(view: View) -> str:
    """`Ends 5, double 2 and tip 4. Count 9.`"""
    if not view.line.ends:
        return ""
    # The two sides of one double, or its two tips, are said once.
    places = {(end.at, place(view, end)): place(view, end) for end in view.line.ends}
    count = f" Count {view.line.count}." if shows_count(view.rules) else ""
    return f"{'Ends' if len(places) > 1 else 'End'} {listed(places.values())}.{count}"


def ends_in_full(view: View) -> Iterator[str]:
    line = view.line
    if not line.ends:
        yield _NOTHING_LAID
        return
    yield " ".join(sentence(f"{end.end} {place(view, end)}") for end in line.ends)
    if shows_count(view.rules):
        several = sum(len(term.numbers) for term in line.terms) > 1
        halves = count_sum(line).replace(" + ", "+").replace("+", " + ")
        yield f"Count {halves if several else line.count}."


def whole_table(scene: Scene) -> list[str]:
    return [next(history(scene)), ends(scene.view), tile_counts(scene), score(scene)]


def line_of_play(view: View) -> Iterator[str]:
    """As a hand would feel along it, each tile turned the way it lies."""

    def arm(end: End | None) -> list[str]:
        return [f"{laid.inner}-{laid.outer}" for laid in view.line.laid if laid.end is end]

    across = [*(tile[::-1] for tile in reversed(arm(End.LEFT))), *arm(None), *arm(End.RIGHT)]
    yield f"From the left: {', '.join(across)}." if across else _NOTHING_LAID
    for tip in filter(arm, TIPS):
        yield sentence(f"{tip} from the {view.rules.game.spinner_word}: {', '.join(arm(tip))}")


def fits(scene: Scene) -> str:
    """The tiles that the person to move could lay."""
    playable = {play.tile for play in scene.view.plays}
    if not playable:
        return "Nothing fits yet." if scene.drawn else stuck(scene)
    if not scene.view.line.laid and len(playable) > 1:
        return "Lead any tile."
    verb = "can lay" if scene.view.line.laid else "must lead"
    return f"You {verb} {listed((tile for tile in scene.rack if tile in playable), 'or')}."


def legal_moves(scene: Scene, preview: bool = False) -> str:
    """Each move in words that can be typed back, or what to type when there is none."""
    view = scene.view
    if not scene.choosing:
        return _NO_MOVE[scene.phase]
    moves = [
        move_words(view, play) + (_scoring(view, play) if preview else "")
        for tile in scene.rack
        for play in view.plays
        if play.tile == tile
    ]
    moves += [str(move) for move in view.legal if isinstance(move, Action)]
    return f"Your moves: {', '.join(dict.fromkeys(moves))}."


_NO_MOVE = {
    Phase.COVERED: "Type show to hear your tiles.",
    Phase.COMPUTER: "It is the computer's turn.",
    Phase.LAST_CALL: "Your moves: muggins, pass.",
    Phase.HAND_ENDED: "The hand is over.",
    Phase.MATCH_ENDED: "The match is over.",
    Phase.WATCHING: "Press Enter for the next move.",
}


def _scoring(view: View, play: Play) -> str:
    points = 0 if view.rules.claim else view.points(play)
    return f" for {points}" if points else ""


def history(scene: Scene, most: int | None = None) -> Iterator[str]:
    """This hand's turns, the latest first."""
    told = [closed(turn.words) for turn in reversed(turns(scene.view.log, scene.names))]
    yield from told[:most] or [f"{opening(scene.view.log[0], scene.names)}."]


def tracker(scene: Scene, number: int | None = None) -> Iterator[str]:
    """Who lacks what and how many of each number are unseen, or the unseen tiles of one."""
    from ...coach.tracker import track  # The first prompt does not wait for the bots.

    tracked = track(scene.view)
    for lack in tracked.lacks:
        if number is None or number in lack.numbers:
            yield f"{scene.names[lack.seat]} has no {listed(lack.numbers, 'or')}: {lack.why}."
    if number is not None:
        tiles = tracked.unseen[number]
        yield f"Unseen: {listed(tiles)}." if tiles else f"Every {number} has been seen."
        return
    unseen = [_so_many(len(tiles), each) for each, tiles in enumerate(tracked.unseen)]
    yield f"Unseen: {listed(unseen)}."


def _so_many(tiles: int, number: int) -> str:
    word = NUMBER_WORDS[number]
    plural = "sixes" if word == "six" else f"{word}s"
    return f"{tiles or 'no'} {word if tiles == 1 else plural}"


def target(scene: Scene) -> str:
    return (
        f"The target is {'exactly ' if scene.rules.game.exact_finish else ''}{scene.rules.target}."
    )
