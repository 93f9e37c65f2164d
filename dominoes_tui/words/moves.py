"""Moves and turns in a player's words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ..engine import (
    Action,
    CalledMuggins,
    Dealt,
    Drew,
    End,
    Event,
    Move,
    Passed,
    Play,
    Played,
    Rules,
    Scored,
    View,
)
from ..language import marked, said, tr, trc, trn
from ..play.rack import Sort
from ..play.scene import Scene
from .grammar import neither
from .house_rules import BONUSES
from .ways import is_jamaican

# Each pair is said of a named player, and to the player themselves.
_PLAYS = {  # By whether it is the lead, was called, and scored.
    (True, False, False): (marked("{name} led {tile}"), marked("You led {tile}")),
    (True, False, True): (
        marked("{name} led {tile} and scored {points}"),
        marked("You led {tile} and scored {points}"),
    ),
    (True, True, False): (
        marked("{name} led {tile} and called {call}"),
        marked("You led {tile} and called {call}"),
    ),
    (True, True, True): (
        marked("{name} led {tile}, called {call} and scored {points}"),
        marked("You led {tile}, called {call} and scored {points}"),
    ),
    (False, False, False): (marked("{name} laid {tile}"), marked("You laid {tile}")),
    (False, False, True): (
        marked("{name} laid {tile} and scored {points}"),
        marked("You laid {tile} and scored {points}"),
    ),
    (False, True, False): (
        marked("{name} laid {tile} and called {call}"),
        marked("You laid {tile} and called {call}"),
    ),
    (False, True, True): (
        marked("{name} laid {tile}, called {call} and scored {points}"),
        marked("You laid {tile}, called {call} and scored {points}"),
    ),
}
_COVERS = {  # A partner needs to know which number has gone. By whether it scored.
    False: (
        marked("{name} covered the {number} with {tile}"),
        marked("You covered the {number} with {tile}"),
    ),
    True: (
        marked("{name} covered the {number} with {tile} and scored {points}"),
        marked("You covered the {number} with {tile} and scored {points}"),
    ),
}
# Translators: Jamaicans say "pose" for "lead".
_POSE = marked("{name} posed {tile}"), marked("You posed {tile}")
_PASS = marked("{name} passed (no {numbers})"), marked("You passed (no {numbers})")
_MUGGINS = {  # By whether the call was right, and scored.
    (False, False): (
        marked("{name} called Muggins for nothing"),
        marked("You called Muggins for nothing"),
    ),
    (True, False): (marked("{name} called Muggins"), marked("You called Muggins")),
    (True, True): (
        marked("{name} called Muggins and scored {points}"),
        marked("You called Muggins and scored {points}"),
    ),
}
# Translators: {points} is a figure, or such as "25 for the first pass".
_SCORES = marked("{name} scored {points}"), marked("You scored {points}")


class TurnSummary(NamedTuple):
    seat: int
    sentences: tuple[str, ...]

    @property
    def words(self) -> str:
        return ". ".join(self.sentences)


def uncalled(move: Move) -> Move:
    return replace(move, call=None) if isinstance(move, Play) else move


def move_words(view: View, move: Move) -> str:
    """`5-2 on the 5`, `5-2 on the 5, calling 10`, or `draw`."""
    if not isinstance(move, Play):
        return {
            Action.DRAW: trc("a move, named in a list or a sentence", "draw"),
            Action.PASS: trc("a move, named in a list or a sentence", "pass"),
            Action.MUGGINS: trc("a move, named in a list or a sentence", "calling Muggins"),
        }[move]
    if move.call is not None:
        # Translators: {move} is a tile and its place, such as "5-2 on the 5".
        return tr("{move}, calling {call}", move=move_words(view, uncalled(move)), call=move.call)
    end = view.line.open_end(move.end)
    if end is None:
        return said(move.tile)
    laid, sniff = view.line.laid[end.at], view.rules.game.name == "sniff"
    if laid.spinner and end.end in (End.UP, End.DOWN):
        words = (
            marked("{tile} on the sniff's tip") if sniff else marked("{tile} on the spinner's tip")
        )
    elif laid.spinner:
        words = marked("{tile} on the sniff") if sniff else marked("{tile} on the spinner")
    elif laid.tile.is_double:
        words = marked("{tile} on the double {number}")
    else:
        words = marked("{tile} on the {number}")
    return tr(words, tile=move.tile, number=end.number)


def turns(
    log: Sequence[Event], names: Sequence[str], rules: Rules, you: int | None = None
) -> list[TurnSummary]:
    """A hand so far, one entry a turn, with no last full stop. The seat `you` is spoken to."""
    moves = (e for e in log if isinstance(e, Played | Drew | Passed | Scored | CalledMuggins))
    return [
        TurnSummary(seat, tuple(_sentences(list(events), names[seat], seat == you, rules)))
        for seat, events in groupby(moves, key=lambda event: event.seat)
    ]


def opening(dealt: Event, names: Sequence[str], rules: Rules) -> str:
    assert isinstance(dealt, Dealt)
    name = names[dealt.leader]
    if is_jamaican(rules):
        # Translators: Jamaicans say "pose" for "lead".
        return tr("{name} poses", name=name)
    if dealt.highest:
        return tr("{name} holds the opening tile and leads", name=name)
    return tr("{name} leads", name=name)


def _sentences(turn: list[Event], name: str, you: bool, rules: Rules) -> Iterator[str]:
    """One for each move, with the draws before it and the points that it scored."""
    while turn:
        drawn = 0
        while turn and isinstance(turn[0], Drew):
            drawn, turn = drawn + 1, turn[1:]
        move, turn, points = turn[0] if turn else None, turn[1:], 0
        if turn and isinstance(turn[0], Scored) and not turn[0].bonus:
            points, turn = turn[0].points, turn[1:]
        covers = rules.teams and isinstance(move, Played) and move.end and not move.tile.is_double
        if drawn and not (you or covers) and (both := _after_drawing(move, name, drawn, points)):
            yield both
            continue
        if drawn and you:
            yield trn("You drew {n} tile", "You drew {n} tiles", drawn)
        elif drawn:
            yield trn("{name} drew {n} tile", "{name} drew {n} tiles", drawn, name=name)
        match move:
            case Played(tile=tile, end=None, call=None) if not points and is_jamaican(rules):
                yield tr(_POSE[you], name=name, tile=tile)
            case Played(tile=tile, on=on, call=call) if covers:
                words = _COVERS[points > 0]
                yield tr(words[you], name=name, number=on, tile=tile, points=points)
                if call is not None:
                    yield tr("The call was {call}", call=call)
            case Played(tile=tile, end=end, call=call):
                words = _PLAYS[end is None, call is not None, points > 0]
                yield tr(words[you], name=name, tile=tile, call=call, points=points)
            case Passed(numbers=numbers):
                yield tr(_PASS[you], name=name, numbers=neither(numbers))
            case CalledMuggins(right=right):
                yield tr(_MUGGINS[right, points > 0][you], name=name, points=points)
            case Scored(bonus=str(key)):
                paid = tr(BONUSES[key].paid, points=move.points)
                yield f"{tr(BONUSES[key].shout)} {tr(_SCORES[you], name=name, points=paid)}"
            case Scored():
                yield tr(_SCORES[you], name=name, points=move.points)


def _after_drawing(move: Event | None, name: str, drawn: int, points: int) -> str:
    """The draws and the move in one sentence, for a pass or a tile laid on an end."""
    if isinstance(move, Passed):
        return trn(
            "{name} drew {n} tile and passed (no {numbers})",
            "{name} drew {n} tiles and passed (no {numbers})",
            drawn,
            name=name,
            numbers=neither(move.numbers),
        )
    if not isinstance(move, Played) or move.end is None:
        return ""
    values = {"name": name, "tile": move.tile, "call": move.call, "points": points}
    if move.call is not None and points:
        return trn(
            "{name} drew {n} tile, laid {tile}, called {call} and scored {points}",
            "{name} drew {n} tiles, laid {tile}, called {call} and scored {points}",
            drawn,
            **values,
        )
    if move.call is not None:
        return trn(
            "{name} drew {n} tile, laid {tile} and called {call}",
            "{name} drew {n} tiles, laid {tile} and called {call}",
            drawn,
            **values,
        )
    if points:
        return trn(
            "{name} drew {n} tile, laid {tile} and scored {points}",
            "{name} drew {n} tiles, laid {tile} and scored {points}",
            drawn,
            **values,
        )
    return trn(
        "{name} drew {n} tile and laid {tile}",
        "{name} drew {n} tiles and laid {tile}",
        drawn,
        **values,
    )


def stuck(scene: Scene) -> str:
    view = scene.view
    if not scene.choosing or view.plays or scene.asks_what_fits or scene.for_another:
        return ""
    if Action.DRAW in view.legal:
        return tr("You have no {numbers}, so you must draw.", numbers=neither(view.line.numbers))
    return tr("You have no {numbers}, so you must pass.", numbers=neither(view.line.numbers))


def sorted_by(sort: Sort) -> str:
    return {
        Sort.NUMBER: tr("Sorted by number."),
        Sort.WEIGHT: tr("Sorted by weight."),
        Sort.DEALT: tr("Sorted as dealt."),
    }[sort]
