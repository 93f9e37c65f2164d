"""Moves, counts and results in a player's words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ...engine import (
    Action,
    CalledMuggins,
    Dealt,
    Drew,
    Event,
    HandEnded,
    Move,
    Passed,
    Play,
    Played,
    Rules,
    Scored,
    View,
)
from ...engine.line import Line


class Turn(NamedTuple):
    seat: int
    words: str


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def side_names(rules: Rules, names: Sequence[str]) -> list[str]:
    return [" & ".join(names[seat] for seat in rules.seats_of(side)) for side in range(rules.sides)]


def shows_count(rules: Rules) -> bool:
    """Under the claim rule, adding up the ends is the player's job."""
    return rules.game.points_for is not None and not rules.claim


def overshoots(rules: Rules, count: int, points: int) -> bool:
    """Whether a count that should score brought no points because the finish must be exact."""
    points_for = rules.game.points_for
    return bool(rules.game.exact_finish and points_for and points_for(count) and not points)


def count_sum(line: Line) -> str:
    """`5+5 + 2 + 3 = 15`."""
    return " + ".join("+".join(map(str, term.numbers)) for term in line.terms) + f" = {line.count}"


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


def turns(log: Sequence[Event], names: Sequence[str]) -> list[Turn]:
    """A hand so far, one entry a turn: `Ann drew 2, laid 5-2 and scored 10`."""
    moves = (e for e in log if isinstance(e, Played | Drew | Passed | Scored | CalledMuggins))
    return [
        Turn(seat, f"{names[seat]} {listed(_phrases(list(events)))}")
        for seat, events in groupby(moves, key=lambda event: event.seat)
    ]


def turns_since(seat: int | None, log: Sequence[Event], names: Sequence[str]) -> list[Turn]:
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


def hand_result(result: HandEnded, rules: Rules, names: Sequence[str]) -> str:
    """Who won a hand, and why."""
    sides, s = side_names(rules, names), "" if rules.teams else "s"
    if not rules.game.scores_leftovers:
        went_out = result.went_out
        return "Blocked: nobody can play" if went_out is None else f"{names[went_out]} went out"
    if result.winner is None:
        return "Blocked, with a tie for the fewest pips: nobody scores"
    scores = f"score{s} {result.points}"
    if result.went_out is None:
        return f"Blocked: {sides[result.winner]} hold{s} the fewest pips and {scores}"
    if rules.teams:
        return f"{names[result.went_out]} went out: {sides[result.winner]} {scores}"
    return f"{names[result.went_out]} went out and {scores}"


def match_result(winner: int, rules: Rules, names: Sequence[str]) -> str:
    return f"{side_names(rules, names)[winner]} {'win' if rules.teams else 'wins'} the match"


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
                case Scored(points=points):
                    yield f"scored {points}"
