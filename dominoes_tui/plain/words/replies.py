"""What the typed game says about itself: its help, its questions and its refusals."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from ...engine import Action, IllegalMoveError, Move, Play, Rules, View
from ...engine.errors import Refusal, quoted
from ...engine.line import EndKind
from ...language import folded, marked, tr
from ...play.scene import Scene
from ...words.grammar import either, listed
from .commands import COMMANDS, command_named, command_word
from .vocabulary import ALL, means

FIRST_TIME = marked(
    "Dominoes. Type games to hear the games, or help at any time. "
    "Type speech to have tiles written as words."
)
REVIEWING = marked("Working out the review.")
REPLAY_HELP = marked("Press Enter for the next move.")
_PLACES = {
    # Translators: an end that a tile could be laid on. So are the next three.
    EndKind.SINGLE: marked("on the {number}"),
    EndKind.DOUBLE: marked("on the double {number}"),
    EndKind.SPINNER: marked("on the {spinner}"),
    EndKind.TIP: marked("on the {spinner}'s tip"),
}


def moves_help(rules: Rules) -> list[str]:
    lines = [tr("To lay a tile, type its numbers, such as 52. You may add an end: 52 on the 5.")]
    if rules.drawing != "never":
        lines.append(tr("Draw takes one tile. Dig draws until a tile fits."))
    if rules.claim:
        lines.append(
            tr("Call points as you lay: 52 call 10. Muggins takes the points just missed.")
        )
    return lines


def help_on(commands: Collection[str], topic: str, opening: Sequence[str]) -> Iterator[str]:
    """Of one command; or after the `opening`, of all of them, or else their names."""
    if name := command_named(topic, commands):
        yield tr(COMMANDS[name].help)
        return
    yield from opening
    if means(topic, ALL):
        yield from (tr(COMMANDS[name].help) for name in commands)
    else:
        yield tr("Commands: {commands}.", commands=listed(map(command_word, commands)))
        yield tr("Type help and a command to hear what it does, or help all.")


def not_understood(line: str, commands: Collection[str]) -> str:
    words = {folded(word): word for word in map(command_word, commands)}
    if near := get_close_matches(folded(line[:20]), words, n=1, cutoff=0.7):
        return tr(
            "{line} is not understood. Did you mean {command}?",
            line=quoted(line),
            command=words[near[0]],
        )
    return tr("{line} is not understood. Type help for the commands.", line=quoted(line))


def not_among(text: str, allowed: range) -> str:
    if len(allowed) == 1:
        return tr(
            "{text} is not a choice here: there is only {first}",
            text=quoted(text),
            first=allowed[0],
        )
    return tr(
        "{text} is not a choice here: choose from {first} to {last}",
        text=quoted(text),
        first=allowed[0],
        last=allowed[-1],
    )


def turned_off(setting: str) -> str:
    return {
        "tracker": tr("that is turned off: type settings tracker on"),
        "hints": tr("that is turned off: type settings hints on"),
        "review": tr("that is turned off: type settings review on"),
    }[setting]


def which_end(view: View, plays: Sequence[Play]) -> str:
    line, spinner = view.line, tr(view.rules.game.spinner_word)
    places = dict.fromkeys(
        tr(_PLACES[line.kind_of(end)], number=end.number, spinner=spinner)
        for play in plays
        if (end := line.open_end(play.end))
    )
    # Translators: asks which end, as in "5-2 on the 5 or on the double 2?"
    return tr("{tile} {places}?", tile=plays[0].tile, places=either(places))


def check_place(scene: Scene, move: Move) -> None:
    """Refuse a tile of one's own that has no place where it was put, in the words of the table."""
    view, line = scene.view, scene.view.line
    if not (scene.choosing and isinstance(move, Play) and move.tile in view.rack and line.laid):
        return
    if not line.plays_for(move.tile):
        raise IllegalMoveError(
            tr(
                "{tile} does not fit: you need a {numbers}",
                tile=move.tile,
                numbers=either(line.numbers),
            )
        )
    if move.end is None:
        raise IllegalMoveError(tr("no such end is open"))


def check_legal(view: View, move: Move) -> None:
    """Refuse a move that is not among a view's own, where there is no match to ask."""
    if isinstance(move, Play):
        if move.tile not in view.rack:
            raise Refusal.NOT_IN_RACK.error(tile=move.tile)
        if move.call is not None and not view.rules.claim:
            raise Refusal.CALL_WITHOUT_CLAIM.error()
        if not view.allows(move):
            raise IllegalMoveError(tr("{tile} cannot go there", tile=move.tile))
    elif move not in view.legal:
        raise _why_not(view, move)


def _why_not(view: View, action: Action) -> IllegalMoveError:
    if action is Action.MUGGINS:
        return Refusal.MUGGINS_TOO_LATE.error()
    if action is Action.PASS:
        return (Refusal.PASS_WHILE_TILE_FITS if view.plays else Refusal.PASS_WHILE_CAN_DRAW).error()
    if view.plays:
        return IllegalMoveError(tr("you cannot draw: you have a tile that fits"))
    return IllegalMoveError(tr("you cannot draw: you must pass"))
