"""Moves and turns in a player's words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ..engine import (
    Action,
    CalledMuggins,
    Dealt,
    Drew,
    Event,
    Move,
    Passed,
    Play,
    Played,
    Scored,
    View,
)
from .bonuses import BONUS_NAMES, shout
from .grammar import counted, listed


class TurnSummary(NamedTuple):
    seat: int
    words: str


def uncalled(move: Move) -> Move:
    return replace(move, call=None) if isinstance(move, Play) else move


def move_words(view: View, move: Move) -> str:
    """`5-2 on the 5`, `5-2 on the 5, calling 10`, or `draw`."""
    if not isinstance(move, Play):
        return "calling Muggins" if move is Action.MUGGINS else str(move)
    if move.call is not None:
        return f"{move_words(view, uncalled(move))}, calling {move.call}"
    end = view.line.open_end(move.end)
    if end is None:
        return str(move.tile)
    place = f"the {end.number}"
    if view.line.laid[end.at].spinner:
        tip = "'s tip" if end.end in ("up", "down") else ""
        place = f"the {view.rules.game.spinner_word}{tip}"
    elif view.line.laid[end.at].tile.is_double:
        place = f"the double {end.number}"
    return f"{move.tile} on {place}"


def turns(log: Sequence[Event], names: Sequence[str]) -> list[TurnSummary]:
    """A hand so far, one entry a turn: `Ann drew 2, laid 5-2 and scored 10`."""
    moves = (e for e in log if isinstance(e, Played | Drew | Passed | Scored | CalledMuggins))
    return [
        TurnSummary(seat, f"{names[seat]} {listed(_phrases(list(events)))}")
        for seat, events in groupby(moves, key=lambda event: event.seat)
    ]


def turns_since(seat: int | None, log: Sequence[Event], names: Sequence[str]) -> list[TurnSummary]:
    """The turns since this seat last finished one, and at least the latest."""
    told = turns(log, names)
    under_way = isinstance(log[-1], Drew | CalledMuggins)
    finished = told[:-1] if under_way else told
    own = [place for place, turn in enumerate(finished) if turn.seat == seat]
    return (told[own[-1] + 1 :] if own else told) or told[-1:]


def opening(dealt: Event, names: Sequence[str]) -> str:
    assert isinstance(dealt, Dealt)
    why = "holds the opening tile and leads" if dealt.highest else "leads"
    return f"{names[dealt.leader]} {why}"


def _phrases(events: Sequence[Event]) -> Iterable[str]:
    for drawing, run in groupby(events, key=lambda event: isinstance(event, Drew)):
        if drawing:
            yield f"drew {counted(len(list(run)), 'tile')}"
            continue
        for event in run:
            match event:
                case Played(tile=tile, end=end, call=call):
                    yield f"{'laid' if end else 'led'} {tile}"
                    if call is not None:
                        yield f"called {call}"
                case Passed(numbers=numbers):
                    yield f"passed (no {listed(numbers, 'or')})"
                case CalledMuggins(right=right):
                    yield "called Muggins" + ("" if right else " for nothing")
                case Scored(points=points, bonus=bonus) if bonus:
                    yield f"scored {points} for the {BONUS_NAMES[bonus]} ({shout([event])})"
                case Scored(points=points):
                    yield f"scored {points}"
